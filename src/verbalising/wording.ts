// Which words have a right to be in a text. A small model that meets a new predicate reaches for the
// words of an old one: an asteroid "was invented by" its discoverer.

import { wordsOf } from '../language/english.ts';
import { entry } from '../selection/knowledge.ts';

/** For each predicate, the words that training texts say it with. */
export type Wordings = Readonly<Record<string, readonly string[]>>;

export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `a an the of in on at by to for from with as and or but also both is was are were be been being has had have having
  it its they their them this that there which who whose where when while s one`.split(/\s+/),
);

const STEM = 4;

/** The words that the predicates call for. */
export function licensedWords(predicates: readonly string[], wordings: Wordings): string[] {
  const own = predicates.flatMap(wordsOf);
  const learnt = predicates.flatMap(
    (predicate) => entry(wordings, predicate) ?? wordsOf(predicate).flatMap((word) => entry(wordings, word) ?? []),
  );
  // "directed" and "directors" for "director", "starred" for "starring".
  const inflected = own.flatMap((word) => {
    const root = word.replace(/(ing|ion|ed|er|or|e|s)$/, '');
    return root.length < STEM ? [] : [`${word}s`, ...['ed', 'es', 'ing', 's'].map((ending) => root + ending)];
  });
  return [...new Set([...FUNCTION_WORDS, ...own, ...learnt, ...inflected])];
}
