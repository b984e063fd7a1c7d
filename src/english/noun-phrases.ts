// Finds the head of a noun phrase, and the article that the phrase takes.

import { isCapitalised } from '../rdf/strings.ts';
import { isCommonWord } from './case.ts';
import { countryOf } from './demonyms.ts';
import { isParticiple, isPlural, isVerb } from './inflection.ts';
import { article } from './words.ts';

export const PREPOSITION =
  /^(of|in|at|on|by|for|from|with|without|to|into|near|between|during|since|until|about|above|after|against|along|around|as|across|among|before|off|over|through|under|within)$/;
const OPENS_CLAUSE = /^(that|which|who|whose|where|when|while|whereby|[-–—])$/;
const DETERMINER = /^(a|an|the|its|their|his|her|any|all|each|every|some|one|either|both|no)$/i;
const NOUN_IN_ING =
  /^(building|painting|drawing|recording|meeting|crossing|dwelling|spring|king|thing|ring|wing|string|setting|engraving|being)$/;
/** After a noun, these take an object: "a unit producing goods". */
const TRANSITIVE =
  /^(producing|providing|using|containing|involving|having|offering|serving|connecting|representing|forming|comprising|featuring|causing|affecting|displaying)$/;
const ADJECTIVE =
  /(al|ic|ive|ous|ary|ed|ing|ar|ble|ful|less|ish|ly|ern|-\w+)$|^(free|open|large|small|long|short|big|old|new|thin|soft|hard|flat|light|dense|white|black|red|blue|green|private|urban|human|ancient|independent|permanent)$/;

export interface NounPhrase {
  /** Up to and with the head: "public university". */
  core: string;
  head: string;
  /** The rest, with its leading space or comma: " in Oxford, England". */
  tail: string;
}

export function parseNounPhrase(text: string): NounPhrase {
  const words = text.split(' ');
  const isModifier = (word: string): boolean =>
    Boolean(countryOf(word)) || (ADJECTIVE.test(word.toLowerCase()) && !NOUN_IN_ING.test(word));
  const opensTail = (word: string, at: number): boolean => {
    const [before = '', after = ''] = [words[at - 1], words[at + 1]];
    if (PREPOSITION.test(word) || OPENS_CLAUSE.test(word) || word.startsWith('(')) return true;
    if (/[,;:]$/.test(before) || /^(and|or|and\/or)$/.test(word)) return !isModifier(before.replace(/,$/, ''));
    if (/^\p{Ll}+ly$|^(also|often|best|first|now)$/u.test(word) && isParticiple(after)) return !isModifier(before);
    // "An airport serving the city", but "a racing cyclist" and "an oil painting by".
    const isVerbal = isParticiple(word) || (/^\p{Ll}{2,}ing$/u.test(word) && !NOUN_IN_ING.test(word));
    const takesObject =
      TRANSITIVE.test(word) || (isVerbal && word.endsWith('ing') && at > 1 && (isPlural(after) || MASS.has(after)));
    if (takesObject && !isModifier(before)) return true;
    const hasObject = PREPOSITION.test(after) || DETERMINER.test(after) || /^[\p{Lu}\d]/u.test(after);
    return isVerbal && hasObject && !countryOf(before);
  };
  const end = words.findIndex((word, at) => at > 0 && opensTail(word, at));
  const core = words
    .slice(0, end < 0 ? undefined : end)
    .join(' ')
    .replace(/[,;:]$/, '');
  return { core, head: core.split(' ').at(-1) ?? '', tail: text.slice(core.length) };
}

/** Nouns that take no "a", even with an adjective before them. */
const MASS = new Set(
  `advice ammunition anatomy architecture art blood chaos chemistry clothing data decay electricity energy equipment
  evidence fiction furniture gravity grass heat ice information infrastructure jazz knowledge land legislation light
  literature luggage machinery magnetism malware matter money music philosophy poetry pottery prose precipitation radiation
  radioactivity rain relativity research sand software steam superconductivity terrain traffic transport vegetation
  water weather wildlife writing help hardware behaviour behavior damage transit control penicillin
  agriculture coverage commerce entertainment feedback healthcare housing livestock personnel poverty scenery
  spacetime freemasonry masonry sewage storage warfare welfare merchandise jewellery jewelry cutlery footwear firmware stationery`.split(
    /\s+/,
  ),
);
/** These take none when they are the subject of an article, though each can be counted: "Glass is", "a glass". */
const OFTEN_MASS = new Set(
  `air alcohol algebra anger astronomy beauty beer bread butter calculus cancer carbon charity cheese chess chocolate
  clay coal coffee concrete copper cotton cricket crime culture dance death democracy desire diabetes dust economy
  entropy faith fear fire flour food football freedom friendship fruit gas geometry glass gold golf health history honey
  hope hydrogen inertia influenza iron justice labour law lead leather liberty life logic love malaria marriage meat
  medicine memory milk nature nitrogen oil oxygen pain paper peace plastic power pressure rice rock rubber rugby salt
  science sex silk silver slavery sleep smoke snow soil sound space speech sport steel sugar tea technology temperature
  tennis theatre time tin trade truth violence war wealth wheat wind wine wisdom wood wool work zinc mass motion design
  analysis intelligence electrodynamics theory symmetry supersymmetry chromodynamics flow resonance spectroscopy radio radar television
  anime asphalt asthma bacon baggage biomass bronze brass cardboard care censorship chalk childhood cinema citizenship
  cocaine combat comedy conduct corn courage cream curiosity debt despair dew diesel disgust doubt drama electrolysis
  employment empathy envy fame fashion fat finance flesh fog folklore frost fuel fun garlic gasoline granite graphite
  grammar greed grief growth guilt hair harm hate hatred hockey honour honor horror humour humor hunger hygiene
  income ink insulin irony jealousy joy judo karate labor lava leadership leisure limestone luck maize
  management marble momentum mud murder mutton nylon ownership pasta petrol plankton pleasure polo pork prayer pride
  privacy punishment quartz rage reason reggae rhetoric rust safety sandstone shame skin soap soccer starch
  stress suicide syntax terror theft timber tobacco torque torture treason trust vinegar vodka voltage wax whisky
  worship yoga yogurt development pneumonia cholera dementia schizophrenia leukemia anxiety
  anarchy autonomy literacy piracy secrecy surgery therapy botany alchemy caffeine chlorine ozone`.split(/\s+/),
);
const ABSTRACT =
  /...(ness|ism|ology|onomy|graphy|metry|scopy|ics|[^a]sis|itis|ball|ium|istry|glement|cement|phate|lorate|bonate|oxide|oride)$/;
/** Such a noun may be a process or a thing: "evaporation", "plantation". */
const MAYBE_ABSTRACT = /...([^cs]ity|icity|ance|ence|[ts]ion|ing)$/;
const COUNTABLE =
  /(station|nation|organi[sz]ation|corporation|institution|association|federation|equation|function|region|mansion|election|constitution|edition|collection|foundation|division|section|position|distribution|transformation|approximation|construction|correction|relation|interpretation|formulation|junction|expansion|solution|criterion|quantity|entity|community|municipality|facility|authority|identity|inequality|commodity|stadium|aquarium|gymnasium|auditorium|sanatorium|crematorium|planetarium|consortium|symposium|medium|organism|mechanism|conference|sentence|sequence|province|substance|residence|alliance|distance|hypothesis|^thesis|ministry|registry|announcement)$/;

/** These are counted, though they end like an abstraction or are defined as one: "an expedition", "a hobby". */
const COUNTED = new Set(
  `abbreviation adaptation algorithm alloy ambulance anthology appliance application attribute audience autobiography
  bibliography biography boundary caption category city coalition collision combination competition compilation
  composition condition configuration congregation conjunction connection consequence constellation convention crisis
  custom decision declaration definition deity denomination description designation destination dimension discipline
  dominion donation dynasty element embedding entrance event exhibition expedition expression extension feeling
  field formation fortification fraction goal habit hobby illusion illustration infection inscription instance
  intersection invention job locality mapping medication minority mission mutation nationality noun
  notion oasis occupation operation opinion option organ partition pavilion pension permutation personality petition
  plantation population portion preposition prism principality procedure process profession projection proposition
  protein publication question reaction recession regulation representation reservation role sanction
  session setting situation skill specification state subdivision symptom task technique term tradition transaction
  union university utility variable verb version word`.split(/\s+/),
);

/** Whether a noun is counted, though it looks like an abstraction: "election". */
export function isCountable(noun: string): boolean {
  return COUNTED.has(noun) || COUNTABLE.exec(noun)?.[0] === noun;
}

/** Whether a noun names a substance or an abstraction when it stands alone. `isConcrete` says that it is defined as a thing. */
export function isUncountable(noun: string, isConcrete = false): boolean {
  const word = noun.toLowerCase();
  const hasEnding = ABSTRACT.test(word) || (!isConcrete && MAYBE_ABSTRACT.test(word));
  return (
    MASS.has(word) ||
    OFTEN_MASS.has(word) ||
    (hasEnding && !COUNTED.has(word) && !COUNTABLE.test(word) && !NOUN_IN_ING.test(word))
  );
}

const UNIQUE =
  /^(\d+(st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|only|sole|unique|main|most|least|best|official|premier|principal|central|capital|seat|(high|larg|bigg|small|long|old|tall|deep|low|earli|young|great|busi|fast|elde|short|bright|near|clos)e?st|\w+most|\w+-(larg|high|long)est)$/i;
/** "The study of", "the ability to". */
const UNIQUE_BEFORE_TAIL =
  /^(study|ability|capacity|act|practice|science|belief|absence|amount|use|art|tendency|successor|predecessor|daughter|son|wife|husband|mother|father|founder|flag|currency|anthem|government|legislature|parliament|arm|edition|chief|head|leader|ruler|inventor|totality|end|murder|killing|way|sum|whole|lack|loss|transfer|removal|spread)$/;
const THING_IN_MENT =
  /^(department|settlement|monument|instrument|document|fragment|segment|regiment|tournament|movement|statement|agreement|arrangement|compartment|parliament|arrondissement|installment|instalment|component|grouping|ranking|listing|retelling|reference|occurrence|appearance|performance|variation|subsection)$/;
/** An action or a quality is definite once "of" says whose it is: "the termination of a marriage". */
const ACTION = /...([ts]ion|ment|ness|ing|ance|ence)$/;

/** What goes before a phrase that follows "is": "a", "an", "the" or nothing. */
export function articleOf(text: string): string | undefined {
  const { core, head, tail } = parseNounPhrase(text);
  const words = core.split(/[ ,]+/);
  const [first = ''] = words;
  if (DETERMINER.test(first) || words.some((word) => /['’]s$/.test(word) && isCapitalised(word))) return undefined;
  if (first === 'part' && tail.startsWith(' of')) return undefined;
  const hasOwner = /^ (of|in|on|to|and) /.test(tail);
  if (hasOwner && words.some((word) => UNIQUE.test(word)) && !/^\d+\w\w century/.test(core)) return 'the';
  if (/^ (of|to|that|consisting) /.test(tail) && UNIQUE_BEFORE_TAIL.test(head)) return 'the';
  if (
    words.includes('national') &&
    /^ (of|representing) (the )?\p{Lu}/u.test(tail) &&
    /^(team|library|bank|airline)$/.test(head)
  )
    return 'the';
  const isAction = ACTION.test(head) && !isCountable(head) && !NOUN_IN_ING.test(head) && !THING_IN_MENT.test(head);
  if (isAction && words.length === 1 && /^( (and|or) \S+)? of /.test(tail)) return 'the';
  if (words.length === 1 && /^ of (being|\S+ing) /.test(tail) && /^(process|state|quality|action)$/.test(head))
    return 'the';
  if (/^(greatest|largest|highest|smallest|lowest)$/.test(first)) return 'the';
  if (/^(upper|lower) (house|chamber)$|^administrative cent(er|re)$|^supreme /.test(core) && tail.startsWith(' of '))
    return 'the';
  // "The air branch of the Army", but "a branch of the Army".
  if (/^ of (the )?\p{Lu}/u.test(tail) && words.length > 1 && /^(branch|system|wing)$/.test(head)) return 'the';
  if (isPlural(head) || isCapitalised(head)) {
    const isTitle = isCapitalised(head) && !isPlural(head) && words.length > 1 && !tail.startsWith(' of');
    if (isTitle && isCommonWord(head)) return article(first);
    return /^ of (the )?\p{Lu}/u.test(tail) && head !== 'people' ? 'the' : undefined;
  }
  return MASS.has(head) || /^((any|some|every)thing|learning|dust)$/.test(head) ? undefined : article(first);
}

/** Whether a text can follow "is" as a noun phrase, as far as its first word shows. */
export function isNounPhrase(text: string): boolean {
  const [first = '', second = ''] = text.toLowerCase().split(' ');
  if (isVerb(first) && !PREPOSITION.test(second) && second) return false;
  if (isPlural(first) && /^(an?|the)$/.test(second)) return false;
  const isVerbal =
    (isParticiple(first) || /^(refers|describes|means)$/.test(first)) &&
    ((PREPOSITION.test(second) && second !== 'of') || DETERMINER.test(second));
  return (
    /\p{L}{2}/u.test(text) &&
    !PREPOSITION.test(first) &&
    !OPENS_CLAUSE.test(first) &&
    !isVerbal &&
    !/^(is|was|this|it|he|she|we|see)$/.test(first)
  );
}
