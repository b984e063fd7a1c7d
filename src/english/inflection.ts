// The number of nouns, and the tense and number of a clause's verb.

import { entry } from '../rdf/strings.ts';

function pairs(text: string): Record<string, string> {
  return Object.fromEntries(text.split(/\s+/).map((pair) => pair.split(':')));
}

const PLURALS = pairs(`person:people man:men woman:women child:children genus:genera phenomenon:phenomena
  matrix:matrices alumnus:alumni fungus:fungi bacterium:bacteria movie:movies medium:media
  mitochondrion:mitochondria criterion:criteria alga:algae larva:larvae vertebra:vertebrae nucleus:nuclei cactus:cacti
  stimulus:stimuli alveolus:alveoli mouse:mice louse:lice goose:geese tooth:teeth ox:oxen wolf:wolves leaf:leaves
  knife:knives wife:wives calf:calves shelf:shelves loaf:loaves scarf:scarves potato:potatoes tomato:tomatoes
  volcano:volcanoes mosquito:mosquitoes cookie:cookies calorie:calories`);
const SINGULARS = Object.fromEntries(Object.entries(PLURALS).map(([one, many]) => [many, one]));
const SINGULAR_IN_S =
  /(ss|[^e]us|eus|[^k]is|ics|^(gas|lens|news|atlas|bias|canvas|chaos|cosmos|ethos|corps|means|series|miniseries|(sub)?species|headquarters|blues|diabetes|measles))$/i;

export function isPlural(noun: string): boolean {
  return Boolean(entry(SINGULARS, noun.toLowerCase())) || (/\p{L}{2}s$/u.test(noun) && !SINGULAR_IN_S.test(noun));
}

/** Of a phrase that ends in its head. */
export function singular(phrase: string): string {
  return phrase.replace(/\p{L}+$/u, (noun) => {
    if (/^(critic|mystic|academic|republic|comic|cleric|clinic)s$/i.test(noun)) return noun.slice(0, -1);
    if (/(sports|business|states)(wo)?men$/i.test(noun)) return noun.replace(/en$/, 'an');
    if (!isPlural(noun)) return noun;
    return (
      entry(SINGULARS, noun.toLowerCase()) ?? noun.replace(/ies$/, 'ys').replace(/(?<=ss|sh|[^r]ch|urch|x)es$|s$/, '')
    );
  });
}

export function plural(phrase: string): string {
  return phrase.replace(/\p{L}+$/u, (noun) => {
    if (/[^u]man$/.test(noun)) return noun.replace(/man$/, 'men');
    if (/[^aeiou]y$/.test(noun)) return noun.replace(/y$/, 'ies');
    if (/(shel|wol|hal)f$/.test(noun)) return noun.replace(/f$/, 'ves');
    return entry(PLURALS, noun) ?? noun + (/(s|sh|ch|x)$/.test(noun) ? 'es' : 's');
  });
}

const PAST = pairs(`is:was are:were has:had have:had lies:lay rises:rose runs:ran holds:held comes:came takes:took
  makes:made leads:led knows:knew sells:sold writes:wrote teaches:taught builds:built stands:stood speaks:spoke
  sings:sang eats:ate grows:grew keeps:kept pays:paid sends:sent meets:met flies:flew drives:drove wins:won goes:went
  stars:starred gives:gave sees:saw buys:bought include:included`);

const IRREGULAR_PAST = new Set([
  ...Object.values(PAST),
  ...'sank began fought found left lost fell became drew'.split(' '),
]);
const PARTICIPLES = new Set(
  `born been built made known written held sold won set run spoken found led drawn driven given grown seen shown taken
  worn kept sung bound spun ridden`.split(/\s+/),
);

const VERBS = new Set(
  `affects attends belongs borders carries causes cites connects consists contains covers crosses depends depicts
  describes eats employs features feeds flows follows governs hates holds hosts houses includes knows leads lies likes
  lives loves makes manages measures mentions offers operates orbits owes owns plays precedes produces provides publishes
  replaces reports represents requires runs sells serves shares shows speaks stars succeeds supervises supplies supports
  teaches treats uses weighs works writes`.split(/\s+/),
);

/** In the present tense, with "it" as its subject. */
export function isVerb(word: string): boolean {
  return VERBS.has(word);
}

export function isParticiple(word: string): boolean {
  return PARTICIPLES.has(word) || /^\p{Ll}+[^e]ed$/u.test(word);
}

export function isPastTense(word: string): boolean {
  return IRREGULAR_PAST.has(word) || /^\p{Ll}+[^e]ed$/u.test(word);
}

/** "carry" for "carries". */
export function baseOf(verb: string): string {
  return (
    entry(
      { has: 'have', is: 'are', was: 'were', lies: 'lie', goes: 'go', does: 'do', dies: 'die', leaves: 'leave' },
      verb,
    ) ?? singular(verb)
  );
}

function pastOf(verb: string): string {
  if (isPastTense(verb)) return verb;
  if (/^(read|put|set|cut|hit|cost|spread)s?$/.test(verb)) return verb.replace(/s$/, '');
  return (
    entry(PAST, verb) ??
    baseOf(verb)
      .replace(/(?<=[^aeiou])y$/, 'i')
      .replace(/e?$/, 'ed')
  );
}

/** Where a clause's finite verb is: first, or after an adverb, or after a subject that starts with "its". */
const VERB = /^(its .*? (?=(?:is|are|was|were|has|have|includes?|included|totalled) )|(?:first|last|also) |_ |)(\S+)/;

/** A clause in the past: "is" gives "was", and "has played" gives "played". */
export function inPast(clause: string): string {
  const simple = clause.replace(/\b(has|have) (also )?(\S+)/, (whole, have: string, also = '', next: string) => {
    if (next === 'been') return `${have === 'has' ? 'was' : 'were'} ${also}`.trim();
    return isParticiple(next) ? also + next : whole;
  });
  return simple.replace(VERB, (_, before: string, verb: string) => before + pastOf(verb));
}

/** A clause for a plural subject. One that has its own subject stays as it is. */
export function inPlural(clause: string): string {
  if (/^(its|_) /.test(clause)) return clause;
  return clause
    .replace(VERB, (_, before: string, verb: string) => before + (verb.endsWith('s') ? baseOf(verb) : verb))
    .replace(/^(are|were|have been) an? (\w+) of /, (_, verb: string, noun: string) => `${verb} ${plural(noun)} of `)
    .replace(' its ', ' their ');
}
