// What an encyclopedia calls a class, whether a title is a common noun, and whether a name follows "the".

import { isA } from '../lexicon/ontology.ts';
import { countryOf, demonymOf, takesThe } from './demonyms.ts';
import { OCCUPATIONS, occupationWords } from './occupations.ts';

/** The class names that cannot follow "is a" as they are. */
const CLASS_NOUNS = new Map(
  Object.entries({
    'american football player': 'American football player',
    'american football team': 'American football team',
    'architectural structure': 'structure',
    'christian bishop': 'Christian bishop',
    'cultivated variety': 'cultivar',
    eudicots: 'plant',
    'formula one racer': 'Formula One driver',
    'golf player': 'golfer',
    'grand prix': 'Grand Prix',
    magnoliopsida: 'plant',
    'mean of transportation': 'means of transport',
    'member of parliament': 'Member of Parliament',
    'military person': 'member of the military',
    'musical artist': 'musician',
    'nascar driver': 'NASCAR driver',
    'office holder': 'officeholder',
    pinophyta: 'conifer',
    'route of transportation': 'transport route',
    royalty: 'royal',
    software: 'piece of software',
    stream: 'watercourse',
  }),
);

export function classNoun(name: string): string {
  return CLASS_NOUNS.get(name.toLowerCase()) ?? name;
}

const AGENT = /(er|or|ist|ian|man|person|ant|ent|eur|ee|ess|ary|ive|naut|crat|arch|ect|ete|ot|ic|wright|smith)$/;
const AGENTS = new Set(
  'aide chief clerk cook dean diva guide host mime monk nun nurse rabbi royal saint sovereign spy'.split(' '),
);
const ACTIVITIES = new Map(
  Object.entries({ rapping: 'rapper', songwriting: 'songwriter', politics: 'politician', law: 'lawyer' }),
);

/** What follows "is a" for an occupation. Undefined for the trade or the employer that is often given in its place. */
export function agentNoun(name: string): string | undefined {
  const lower = name.toLowerCase();
  const head =
    lower
      .replace(/ (of|for|in|at) .*/, '')
      .split(' ')
      .at(-1) ?? '';
  if (OCCUPATIONS.has(head) || AGENTS.has(head)) return name;
  const isTrade = /(music|ment|theater|soccer|public|military|library)$/.test(head);
  return ACTIVITIES.get(lower) ?? occupationWords(lower)[0] ?? (AGENT.test(head) && !isTrade ? name : undefined);
}

const NAMED = ['Person', 'Place', 'Organisation', 'Work', 'Event', 'Award'];

/**
 * A title has one capital whether it is "Black metal" or "Texas blues". `common` holds the first word of the one.
 * A single word may be a name all the same ("Apple"), unless `isKind` says that it is a kind of something.
 */
export function inRunningCase(
  title: string,
  classes: readonly string[],
  isKind: boolean,
  common: ReadonlySet<string>,
): string {
  const [first = '', ...rest] = title.toLowerCase().split(/[ -]/);
  if (!/^\p{Lu}[\p{Ll} '–-]+$/u.test(title) || demonymOf(title) || countryOf(title.split(/[ -]/)[0] ?? ''))
    return title;
  if (!isKind && (rest.length === 0 || NAMED.some((kind) => isA(classes, kind)))) return title;
  return common.has(first) || (isKind && rest.length === 0) ? title.toLowerCase() : title;
}

const heads = (words: string): string => words.trim().split(/\s+/).join('|');

/** "The University of Texas", but "Harvard University". */
const BEFORE_OF = heads(`University College Battle Siege Order Church Diocese Archdiocese House Bank Department Ministry
  Museum Gulf Bay Isle Strait Province Duchy Principality County City Treaty Council Academy Institute School Legion
  Society Army Library Cathedral Palace Tower Medal Congress Parliament Government Invasion District Territory Sea
  Island Association Federation Union Insurgency conquest theory law laws principle`);
const ALWAYS = heads(`Party League Army Navy Force Forces Corps Fleet Brigade Regiment Division War Wars Revolution
  Prize Award Awards Medal Cross Cup Championship Championships Conference Association Federation Society Academy
  Institute Foundation Council Committee Commission Assembly Congress Parliament Senate Authority Agency Administration
  Service Museum Orchestra Company Group Ocean Sea River Canal Mountains Alps Range Peninsula Desert Valley Basin Bridge
  Railway Railroad Line Zone Games Olympics Renaissance Confederation dynasty effect theorem equation equations
  principle conjecture Theatre Tunnel Delta Forest Region paradox constant campaign Archipelago Front Artillery System Union Islands`);
const WITH_THE = new RegExp(
  `^(?:[\\p{L}.-]+ )*(?:${BEFORE_OF}) of |^[^,]+ (?:${ALWAYS})(?: (?:of|for|in) .+)?$|^(?:River|École|Catholic Church$|Balkans$|(?:War|Insurgency) in )`,
  'u',
);

export function followsThe(name: string, classes: readonly string[]): boolean {
  if (/^the /i.test(name) || isA(classes, 'Person') || isA(classes, 'Work')) return false;
  if (demonymOf(name)) return takesThe(name);
  // Neither is well typed in DBpedia.
  if (/ Time Zone$|^\S+ language$/.test(name)) return true;
  if (isA(classes, 'Settlement') || isA(classes, 'Band')) return false;
  const isRiver = (isA(classes, 'River') || isA(classes, 'Sea')) && !/ (Creek|Brook|Run)$/.test(name);
  const isModel = ['Aircraft', 'Automobile', 'Locomotive', 'Weapon'].some((kind) => isA(classes, kind));
  return isRiver || isModel || (!isA(classes, 'Company') && WITH_THE.test(name));
}
