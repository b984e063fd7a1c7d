// What the rules for labels share: what is known of a label's use, and how its words are told apart.

import { PREPOSITION } from './noun-phrases.ts';
import { isIntransitive, type VerbForm, verbForm } from './verbs.ts';

/** What is known of the value, and of the side from which the predicate is read. */
export interface LabelUse {
  incoming?: boolean;
  isDate?: boolean;
  /** A time with no year, which may come round again. */
  isYearless?: boolean;
  /** A proper name, and one that is known to be a place's. */
  isName?: boolean;
  isPlace?: boolean;
  /** Whether the value starts with its own "the" or "a". */
  hasDeterminer?: boolean;
  /** Whether the value says when or how, and so is no object: "nightly", "3 times". */
  isAdverbial?: boolean;
  /** One common noun that is not counted: "heat". */
  isMass?: boolean;
  /** Whether it is an adjective, which is no object either: "cold". */
  isQuality?: boolean;
  /** A bare number. */
  isCount?: boolean;
  /** Two bare numbers, which may count things or number them: "3-4". */
  isRange?: boolean;
  /** A number with its unit. */
  isAmount?: boolean;
  /** Whether the subject is plural, so that a verb needs no ending. */
  isPluralSubject?: boolean;
  /** What the subject is, where that is known. It decides the voice of "signed in" or "paid with". */
  subject?: 'person' | 'thing';
  isOrganisation?: boolean;
  /** Whether the subject has other labels that are plainly verbs in the present. */
  isAmongVerbs?: boolean;
  /** Whether the subject is an event that has happened, or a class of which something is always so. "Now" is from an adverb. */
  time?: 'past' | 'always' | 'now';
}

const MORE_PREPOSITIONS =
  /^(than|via|like|onto|upon|towards?|beside|behind|below|beneath|beyond|inside|outside|per|every|past|alongside|throughout|underneath|despite|till|versus|vs|amongst)$/;
export const PARTICLE = /^(off|up|out|down|away|back)$/;
export const TAKES_DATE =
  /^(start|begin|end|open|close|expire|graduate|retire|renew|arrive|depart|launch|ship|finish)$/;
export const AUXILIARY = /^(does|do|did|can|cannot|could|may|might|must|shall|should|will|would|\w+n['’]t)$/;
export const ADVERB =
  /^(not|never|once|also|often|always|still|now|first|last|best|well|only|just|already|sometimes|later|then|again|ever|yet|soon|twice|almost|even|(?!(\w*family|supply|apply|reply|comply|imply|multiply|\w*fly|assembly|anomaly|monopoly|rally|tally|daily|hourly|weekly|monthly|quarterly|yearly|nightly|early|friendly|elderly|jelly|belly)$)\p{Ll}{3,}ly)$/u;

export function isPreposition(word = ''): boolean {
  return PREPOSITION.test(word) || MORE_PREPOSITIONS.test(word);
}

/** A preposition or a particle. */
export function isLink(word = ''): boolean {
  return isPreposition(word) || PARTICLE.test(word);
}

/** Whether a verb after a noun has that noun as its subject: "construction began", "lease expires". */
export function hasOwnVerb(word: string, { base, forms }: VerbForm, { isDate }: LabelUse): boolean {
  if (forms.includes('present'))
    return TAKES_DATE.test(base) && (isDate === true || !/^(end|start|ship|launch|finish)$/.test(base));
  return (
    forms.includes('past') &&
    word !== base &&
    (!forms.includes('participle') || (isIntransitive(base) && TAKES_DATE.test(base)))
  );
}

/** The noun that a phrase is about, and what stands on each side of it: "official", "place", " of birth". */
export function aroundHead(noun: string): [before: string, head: string, after: string] {
  const words = noun.split(' ');
  const end = words.findIndex((word, at) => at > 0 && (isPreposition(word) || word.startsWith('(')));
  const core = words.slice(0, end < 0 ? undefined : end);
  // In "languages spoken", the participle follows its noun.
  const last = core.at(-1) ?? '';
  const isTrailed =
    core.length > 1 &&
    (/^(remaining|missing|available|left|outstanding|due|overdue|absent|late)$/.test(last) ||
      (/(ed|en|wn|won|held|sold|built|made|kept|lost|paid|taught|read)$/.test(last) &&
        verbForm(last)?.forms.includes('participle')));
  const at = core.length - (isTrailed ? 2 : 1);
  const before = words.slice(0, at).map((word) => `${word} `);
  const after = words.slice(at + 1).map((word) => ` ${word}`);
  return [before.join(''), words[at] ?? '', after.join('')];
}

export function hasDeterminer([first = '']: readonly string[]): boolean {
  return /^(an?|the|its|his|her|their|no|some|any|all|each|every|this|my|our)$/.test(first);
}
