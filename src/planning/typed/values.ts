// What sort of value a typed term is, and the article that it takes. Its own words are never changed, but for the
// first capital of a common noun that follows "is a" or is spelt as a title.

import { isAdjective } from '../../english/adjectives.ts';
import { agentNoun } from '../../english/agents.ts';
import { inRunningCase } from '../../english/case.ts';
import { countryOf, demonymOf } from '../../english/demonyms.ts';
import { MONTHS } from '../../english/format.ts';
import { isPlural } from '../../english/inflection.ts';
import { isUncountable, parseNounPhrase } from '../../english/noun-phrases.ts';
import { isCountedThing, isOftenBare, isPersonNoun } from '../../english/nouns.ts';
import { isUniqueRole } from '../../english/word-classes.ts';
import { followsThe } from '../../facts/definite.ts';
import { isAnyOf } from '../../lexicon/kinds.ts';
import type { LabelValue } from '../../lexicon/labels.ts';
import { isCapitalised } from '../../rdf/strings.ts';
import { kindsOfNoun } from './kinds.ts';
import type { TypedTerm } from './triple.ts';

const MONTH = `(?:${MONTHS.map((month) => `${month}|${month.slice(0, 3)}\\.?`).join('|')})`;
const DAY = new RegExp(
  `^(\\d{4}-\\d\\d?-\\d\\d?(T\\S+)?|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\d\\d?(st|nd|rd|th)? ${MONTH}(,? \\d+)?|${MONTH} \\d\\d?(st|nd|rd|th)?(,? \\d+)?|\\p{Lu}\\p{Ll}+day)$`,
  'u',
);
const PERIOD = new RegExp(
  `^(${MONTH},? \\d{4}|\\d{4}-(0\\d|1[0-2])|\\d+ (BCE?|AD|CE)|AD \\d+|(the )?((early|mid|late)[ -])?(\\d{3}0s|\\d\\d?(st|nd|rd|th) [Cc]entury( BCE?)?)|(early|late|[Ss]pring|[Ss]ummer|[Aa]utumn|[Ww]inter|Q[1-4]) \\d{4}|1\\d{3} ?[-–] ?\\d{4}|20\\d\\d ?[-–] ?20\\d\\d|January|February|March|July|September|October|November|December)$`,
);

export function isDay({ kind, text }: TypedTerm): boolean {
  return kind === 'date' || (DAY.test(text) && !/^(?!Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)\p{L}+day$/u.test(text));
}

export function isTimeOfDay({ text }: TypedTerm): boolean {
  return /^(\d\d?:\d\d( ?[ap]m)?|\d\d? ?[ap]m|noon|midnight)$/i.test(text);
}

/** "About 1850" and "before 1900" need no "in". */
export function isRoughDate({ text }: TypedTerm): boolean {
  return /^(ca?\.? ?|(circa|about|abt\.?|around|before|after) )\d{4}$/.test(text);
}

export function isDate(term: TypedTerm): boolean {
  return term.kind === 'year' || isDay(term) || PERIOD.test(term.text) || isRoughDate(term);
}

export function isNumber({ kind }: TypedTerm): boolean {
  return kind === 'number' || kind === 'year';
}

/** A number, or one that is hedged: "about 750,000", "3 million". */
export function isCount(term: TypedTerm): boolean {
  const isRough =
    /^(?!\D+\d{4}$)((about|around|over|under|nearly|almost|roughly|approximately|up to|more than) )?\d[\d,.]*( (m|b|tr)illion)?\+?$/;
  const isSpelt = /^(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/.test(term.text);
  return (isNumber(term) || isSpelt || isRough.test(term.text)) && !/^0\d/.test(term.text);
}

/** "3-4" and "2 to 6", but not a span of years. */
export function isRange(term: TypedTerm): boolean {
  return /^\d[\d,]*( ?[-–] ?| to | or )\d[\d,]*\+?$/.test(term.text) && !isDate(term);
}

/** A number with its unit or its currency. */
export function isQuantity(term: TypedTerm): boolean {
  return (
    term.kind === 'quantity' ||
    (!isDate(term) &&
      /^[$€£¥]\d|^[−-]?\d[\d,.]*(%| ?[\p{Ll}°]|$)/u.test(term.text) &&
      !isNumber(term) &&
      !/^\d+(st|nd|rd|th)\b/.test(term.text))
  );
}

/** Undefined for any other value. */
export function truthOf({ text }: TypedTerm): boolean | undefined {
  return /^([Tt]rue|TRUE|[Yy]es)$/.test(text) ? true : /^([Ff]alse|FALSE|[Nn]o)$/.test(text) ? false : undefined;
}

/** Whether a value only says that there is none, so that "is married to" could not go before it. */
export function isMissing({ text }: TypedTerm): boolean {
  return /^(unknown|none|n\/a|null|nil|tba|tbd|not known|undisclosed|[-?–])$/i.test(text);
}

/** Whether a term is what an entry asks for. */
export function fits(term: TypedTerm, wanted: LabelValue | undefined): boolean {
  const { text } = term;
  const isWords = !isDate(term) && !isNumber(term) && term.kind !== 'quantity' && truthOf(term) === undefined;
  const { head } = parseNounPhrase(text.toLowerCase());
  switch (wanted) {
    case 'any':
      return true;
    case 'date':
      return isDate(term) || /^\d{3}$/.test(text);
    case 'number':
      return isNumber(term) || /^[\d.,]+ (m|b|tr)illion$/.test(text);
    case 'quantity':
      return isQuantity(term);
    case 'amount':
      return isNumber(term) || isQuantity(term);
    case 'proper':
      return isWords && /^(the )?[\p{Lu}\d]/u.test(text);
    case 'role':
      return (
        kindsOfNoun(text).includes('person') || isUniqueRole(head) || /^(member|chief|secretary|deputy)$/.test(head)
      );
    case 'country':
      return demonymOf(text) !== undefined && !/ (people|language)$|ns$/.test(text);
    case 'demonym':
      return countryOf(text) !== undefined && countryOf(text) !== text;
    case 'gender':
      return /^(male|female|non-?binary)$/i.test(text);
    case 'occupation':
      return isWords && (isPersonNoun(head) || (agentNoun(text) === text && !isAdjective(head))) && !isPlural(head);
    case 'class':
      return isWords;
    case 'knownClass':
      return isWords && !isPlural(head) && kindsOfNoun(text).length > 0;
    default:
      return isWords;
  }
}

const NO_NAMES: ReadonlySet<string> = new Set();

/** "Test pilot" as it is written after "is a". */
export function asCommonNoun(text: string): string {
  const isKnown = /^\p{Lu}\p{Ll}+$/u.test(text) && (kindsOfNoun(text).length > 0 || /^(Male|Female)$/.test(text));
  return isKnown ? text.toLowerCase() : inRunningCase(text, NO_NAMES);
}

/** Whether a noun that follows "is" goes without "a": "is software". */
export function isBareNoun(text: string): boolean {
  const { head } = parseNounPhrase(text);
  return isPlural(head) || (isUncountable(head, true) && /^(\w*ware|music|equipment|furniture|art)$/.test(head));
}

/** Whether a term is a common noun for one thing that can be counted, such as "red car". */
export function isOneThing(text: string): boolean {
  const { head, core, tail } = parseNounPhrase(text);
  const isBare =
    !/^(,| and )/.test(tail) &&
    /^[\p{Ll} -]+$/u.test(core) &&
    !/^(an?|the|my|his|her|its|their|our|no|one|some|each|every|any) /.test(core);
  const isConcrete = isAnyOf(kindsOfNoun(head), ['place', 'organisation', 'product']) && !isUncountable(head, true);
  const isOneOfMany = isPersonNoun(head) && !isAdjective(head) && !(isUniqueRole(head) && tail);
  return (
    isBare &&
    !isOftenBare(head) &&
    !/^(dai|week|month|quarter)ly$/.test(head) &&
    (isCountedThing(head) || isOneOfMany || isConcrete)
  );
}

/** These end or start names that take "the", and also the names of people. */
const ALSO_PERSONAL = /^\S+ (Cross|Church|Court|Forest|Tower)$|^River (?!Thames|Nile|Seine)\S+$/;

/** Whether a name follows "the". */
export function takesThe(name: string, kinds: readonly string[]): boolean {
  if (isAnyOf(kinds, ['person', 'living', 'work', 'character'])) return false;
  const bare = name.replace(/ \(.*\)$/, '');
  const { head, tail } = parseNounPhrase(bare);
  // "Ska punk" and "1097 Vicia" take none, though "Aarhus airport" and "1936 Olympics" might.
  const isDoubtful =
    /^\d+ \S+$/.test(bare) ||
    tail.startsWith(' in ') ||
    (!isCapitalised(head) && !tail.startsWith(' of ') && !/^(language|people)$/.test(head) && !isOneThing(head)) ||
    (kinds.length === 0 && ALSO_PERSONAL.test(bare));
  const isRelic =
    kinds.includes('thing') && /^(?!The )[\p{L} ]+ (Wall|Stone|Reef|Tapestry|Papers|Scrolls)$/u.test(bare);
  return isRelic || (/^[\p{Lu}\d]/u.test(bare) && !isDoubtful && followsThe(bare));
}
