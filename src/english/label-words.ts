// What the rules for labels share: what is known of a label's use, and how its words are told apart.

import { PREPOSITION } from './noun-phrases.ts';
import { verbForm } from './verbs.ts';

/** What is known of the value, and of the side from which the predicate is read. */
export interface LabelUse {
  incoming?: boolean;
  isDate?: boolean;
  /** A bare number. */
  isCount?: boolean;
  /** A number with its unit. */
  isAmount?: boolean;
  /** Whether the subject is plural, so that a verb needs no ending. */
  isPluralSubject?: boolean;
  /** What the subject is, where that is known. It decides the voice of "signed in" or "paid with". */
  subject?: 'person' | 'thing';
}

const MORE_PREPOSITIONS =
  /^(than|via|like|onto|upon|towards?|beside|behind|below|beneath|beyond|inside|outside|per|every)$/;
export const PARTICLE = /^(off|up|out|down|away|back)$/;
export const TAKES_DATE = /^(start|begin|end|open|close|expire|graduate|retire)$/;
export function isPreposition(word = ''): boolean {
  return PREPOSITION.test(word) || MORE_PREPOSITIONS.test(word);
}

/** The noun that a phrase is about, and what stands on each side of it: "official", "place", " of birth". */
export function aroundHead(noun: string): [before: string, head: string, after: string] {
  const words = noun.split(' ');
  const end = words.findIndex((word, at) => at > 0 && (isPreposition(word) || word.startsWith('(')));
  const core = words.slice(0, end < 0 ? undefined : end);
  // In "languages spoken", the participle follows its noun.
  const isTrailed = core.length > 1 && /(ed|en|won|held|sold|built|made|kept|lost)$/.test(core.at(-1) ?? '');
  const at = core.length - (isTrailed && verbForm(core.at(-1) ?? '') ? 2 : 1);
  const before = words.slice(0, at).map((word) => `${word} `);
  const after = words.slice(at + 1).map((word) => ` ${word}`);
  return [before.join(''), words[at] ?? '', after.join('')];
}

export function hasDeterminer([first = '']: readonly string[]): boolean {
  return /^(an?|the|its|his|her|their|no|some)$/.test(first);
}
