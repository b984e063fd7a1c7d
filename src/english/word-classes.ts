// The classes of noun and adjective that decide how a label or a typed value is worded. The lists are model-written.

import { OCCUPATIONS } from './occupations.ts';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

const ADJECTIVES = words(`able absent adjacent afraid akin alive angry aware bad big blind busy certain cheap close cold
  complete concurrent confident consistent content current dead deaf dependent different distinct due east eager empty
  equal equivalent extinct faithful familiar fit fluent fond free friendly full good guilty halal happy hard healthy heavy
  high home hostile hot hungry identical ill immune important independent indoor innocent intolerant keen kind kosher
  large late legal liable local loyal married native near new next nice north northeast northwest obsolete offline old
  online open opposite outdoor parallel perpendicular poor popular present private proficient prone proud public ready
  relevant remote resistant rich safe short sick similar single small smart south southeast southwest subject subordinate
  superior inferior sure tall tolerant true unique unsafe upstream downstream valid vegan vegetarian visible warm weak west
  wild worth worthy young nocturnal optional mandatory urgent vacant pregnant portable`);
const ADJECTIVE_ENDING = /..(ous|[ai]ble|ful|less|[gxmtln]ic|ical|[st]ive|proof|-free|-friendly)$/;
const NOUN_IN_ADJECTIVE_ENDING =
  /(table|cable|variable|deliverable|mechanic|clinic|critic|public|characteristic|statistic|relative|executive|representative|objective|alternative|initiative|motive|detective|derivative|incentive|collective|cooperative|chemical|musical|periodical)$/;

export function isAdjective(word: string): boolean {
  const isNoun = NOUN_IN_ADJECTIVE_ENDING.test(word) && !/(sui|por|coun|accep|s|adjus|edi|wri|prin)table$/.test(word);
  return ADJECTIVES.has(word) || (ADJECTIVE_ENDING.test(word) && !isNoun);
}

/** A thing "has a length of" so much, but never "a postcode of". */
const MEASURES = words(`acceleration albedo altitude apoapsis area attendance balance beam bore budget capacity
  capitalization circulation circumference clearance cost density depth diameter discharge displacement distance dose
  draft draught duration eccentricity elevation endowment equity expectancy expenditure factor fee frequency gauge gravity
  half-life hardness height inclination income length lifespan limit load luminosity magnitude mass offset output runtime payload
  perimeter periapsis period population power pressure price profit prominence radius range rate rating ratio resolution
  revenue salary score size span speed temperature thickness tonnage torque turnover value velocity voltage volume wage
  wavelength weight wheelbase width wingspan worth yield`);

export function isMeasure(noun: string): boolean {
  return MEASURES.has(noun);
}

/** One is "the capital of" something, but "a member of" it. */
const UNIQUE_ROLES = words(`anthem architect author birthplace boss capital captain cause ceo chair chairman chairperson
  chairwoman chancellor coach composer creator currency dean designer developer director editor emperor father flag
  founder governor head headquarters heir home host husband inventor king landlord leader maker manager manufacturer
  mascot mayor mother mouth operator opposite owner predecessor prequel president principal publisher queen ruler same seat
  sequel setting source spouse successor widow widower wife winner`);

export function isUniqueRole(noun: string): boolean {
  return UNIQUE_ROLES.has(noun.toLowerCase());
}

/** Nouns for things that are always counted, so that one of them takes an article. */
const COUNTED = words(`aircraft airline amphibian animal ant antenna antibiotic app apple asteroid bag bakery balcony
  banana bank battery bear bed bee beetle bicycle bike bird boat bone book bottle box brand bus butterfly button cafe
  café camera car cat cell chair charity clinic clock club comet computer cow cup database desk device dish dog dolphin
  door drone drug eagle egg elephant engine enzyme factory farm feather festival flower fox frog galaxy garage garden
  goat guitar hammer handle hat helicopter herb hormone horse house insect instrument kettle key keyboard kitchen kitten
  knife ladder lamp laptop leaf leg lens letter library lid lion machine mammal map medal microscope mineral monkey
  motor motorcycle mouse museum novel organ owl parrot pen penguin pet phone pig planet plant pool printer probe
  processor protein pump puppy rabbit reptile robot rocket roof room router satellite school screen sensor server
  shark ship shop smartphone snake sofa spacecraft spice spider star startup sword table tablet tail telescope tent tiger
  tool tractor train tree truck turbine umbrella vaccine valve van vegetable vehicle violin virus wall watch whale wheel
  window wing wolf worm yacht account accident apartment article ball basket bell blanket board boot bowl brook cable
  cake candle cap card certificate coat coin contract cottage degree desert diploma document dress driveway drum fence ferry file flag fork fridge gate gift goal headache hill hive hole island jacket job lawsuit licence license lock loan
  meeting message mirror necklace nest office oven package passport patent picture pillow plate pond poem portrait prize
  project ring sandwich saddle scarf seat shirt shoe song spoon stove ticket toy trophy wallet`);

export function isCountedThing(noun: string): boolean {
  return COUNTED.has(noun);
}

const PEOPLE = words(`accountant adult analyst apprentice assistant baker barista boy butcher carpenter cashier child
  cleaner clerk cook customer dentist developer electrician employee firefighter florist gardener girl human intern
  librarian man mechanic nurse patient person pharmacist plumber programmer receptionist student tailor technician
  therapist vet veterinarian volunteer waiter waitress woman worker`);

export function isPersonNoun(noun: string): boolean {
  return PEOPLE.has(noun) || OCCUPATIONS.has(noun);
}

const UNIT =
  /^((kilo|centi|milli|micro|nano|mega|giga)?(met(re|er)|gram|lit(re|er)|watt|byte|volt|second)s?|(minute|hour|day|week|month|year|mile|yard|acre|hectare|tonne|ton|pound|ounce|kelvin|degree|dollar|euro|knot|calorie|inhabitant)s?|feet|foot|inch(es)?|[kcm]?m|[km]?g|ft|mph|kph|lbs?|usd|eur|gbp|percent|horsepower|celsius|fahrenheit|square|cubic|per|us)$/;

/** Whether lower-case words name a unit of measure: "square kilometres". */
export function isUnit(text: string): boolean {
  return text.split(' ').every((word) => UNIT.test(word)) && !/^(per|us|square|cubic)\b(?! \w)|^per /.test(text);
}
