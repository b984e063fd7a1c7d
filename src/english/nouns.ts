// What a common noun names: a person, or a thing that is counted. The lists are model-written, and add to the dictionary.

import { NOUNS } from './dictionary.ts';
import { isUncountable } from './noun-phrases.ts';
import { OCCUPATIONS } from './occupations.ts';
import { words } from './word-classes.ts';

/** Nouns for things that are always counted, so that one of them takes an article. */
const COUNTED = words(`accident account aircraft airline amphibian animal ant antenna antibiotic apartment app apple
  article asteroid backpack bag bakery balcony ball banana bank basket battery bear bed bee beetle bell bicycle bike
  bird blanket board boat bone book boot bottle bowl box brain brand brook bus butterfly button cable cafe café cake
  camera candle cap car card cat cell certificate chair charity clinic clock club coat coin comet computer contract
  cottage course cow cup database degree desert desk device diploma dish document dog dolphin door dress driveway
  drone drug drum eagle egg elephant engine enzyme essay exam factory farm feather fence ferry festival file flag
  flower fork fossil fox fridge frog galaxy garage garden gate gift goal goat guitar hammer handle hat headache heart
  helicopter herb hill hive hole hoodie hormone horse house insect instrument invoice island jacket jar job kettle key
  keyboard kidney kitchen kitten knife ladder lamp laptop lawsuit leaf lease leg lens leopard letter library licence
  license lid lion liver loan lock lung machine mammal map medal meeting message microscope mineral mirror module
  monkey motor motorcycle mouse mug museum necklace nest novel office order organ oven owl package parrot passport
  patent pen penguin pet phone picture pig pillow planet plant plate poem policy pond pool portrait printer prize
  probe processor project pump puppy rabbit recipe reptile ring robot rocket roof room router saddle sample sandwich
  satellite scarf school screen seat sensor server shark ship shirt shoe shop smartphone snake sofa song spacecraft
  specimen spice spider spoon star stove sword table tablet tail telescope tent ticket tiger tool toy tractor train
  tree trophy truck turbine umbrella vaccine valve van vegetable vehicle violin virus volcano wall wallet wasp watch
  whale wheel window wing wolf worm yacht`);

/** The dictionary counts these, but they as often go without an article: "comes in navy", "provides shelter". */
const OFTEN_BARE = words(`admin antelope ash assembly bamboo beech birch bison brick buffalo business camp canvas
  caribou carrion cattle cedar church code college congress copy coral court cover deer default ebony elk elm film
  fish game glass government heating home hospital housing industry krill lead lighting mahogany mail management maple
  marrow moose muscle navy net oak parking parliament payroll person pine plankton plumbing post prey print prison
  production protein reindeer rosewood sea service sheep shelter skin spruce squid staff standard startup stock
  support tape teak text tissue university video walnut web wire wiring`);

export function isCountedThing(noun: string): boolean {
  const isListed = /^(counted|animal)$/.test(NOUNS.get(noun) ?? '');
  return COUNTED.has(noun) || (isListed && !isUncountable(noun, true) && !OFTEN_BARE.has(noun));
}

export function isOftenBare(noun: string): boolean {
  return OFTEN_BARE.has(noun);
}

export function isAnimal(noun: string): boolean {
  return NOUNS.get(noun) === 'animal';
}

/** Food or a material. */
export function isStuff(noun: string): boolean {
  return NOUNS.get(noun) === 'stuff';
}

const PEOPLE = words(`accountant adult analyst apprentice assistant baker barista boy butcher carpenter cashier child
  cleaner clerk cook customer dentist developer electrician employee firefighter florist gardener girl human intern
  librarian man mechanic nurse patient person pharmacist plumber programmer receptionist smoker student subscriber
  tailor technician therapist vet veteran veterinarian volunteer waiter waitress woman worker`);

/** Whether a noun names nothing but a person. */
export function isOnlyPerson(noun: string): boolean {
  return PEOPLE.has(noun) || OCCUPATIONS.has(noun);
}

/** The dictionary's may name a thing too: "subsidiary". */
export function isPersonNoun(noun: string): boolean {
  return isOnlyPerson(noun) || NOUNS.get(noun) === 'person';
}
