// What the training texts show of each predicate: how late it is said, and in which words.

import type { Lateness } from '../../../generators/transformer/plan.ts';
import type { Proposition } from '../../../generators/transformer/terms.ts';
import { FUNCTION_WORDS, type Wordings } from '../../../generators/transformer/wording.ts';
import { countsOf, wordsOf } from '../../../rdf/strings.ts';
import { mean } from '../../statistics.ts';

function add<T>(to: Map<string, T[]>, key: string, item: T): void {
  if (!to.has(key)) to.set(key, []);
  to.get(key)?.push(item);
}

const MIN_PLACES = 6;

/** Counts a predicate's place among the others of its subject. One that was seldom seen stays near the middle. */
export function latenessIn(texts: readonly (readonly Proposition[])[]): Lateness {
  const wholes = new Map<string, number[]>();
  const words = new Map<string, number[]>();
  const smoothed = (places: readonly number[]): number => mean([0.5, 0.5, ...places]);
  for (const propositions of texts) {
    for (const proposition of propositions) {
      const siblings = propositions.filter(({ subject }) => subject === proposition.subject);
      if (siblings.length > 1)
        add(wholes, proposition.predicate, siblings.indexOf(proposition) / (siblings.length - 1));
    }
  }
  const frequent = [...wholes].filter(([, places]) => places.length >= MIN_PLACES);
  for (const [predicate, places] of frequent)
    for (const word of predicate.split(' ')) add(words, word, smoothed(places));
  return Object.fromEntries([...words, ...frequent].map(([key, places]) => [key, Number(smoothed(places).toFixed(3))]));
}

/** A word belongs to a predicate if this share of its texts have it, counting the short texts most. */
const MIN_SHARE = 0.03;
const MIN_TEXTS = 2;

/** `target` is a text with slots. */
export function wordingsIn(pairs: readonly { propositions: readonly Proposition[]; target: string }[]): Wordings {
  const texts = new Map<string, { words: Set<string>; weight: number }[]>();
  for (const { propositions, target } of pairs) {
    const words = new Set(wordsOf(target.replace(/<\w+>/g, ' ')).filter((word) => !FUNCTION_WORDS.has(word)));
    for (const { predicate } of propositions) add(texts, predicate, { words, weight: propositions.length ** -2 });
  }
  const weigh = (some: readonly { weight: number }[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const wordings = [...texts].map(([predicate, all]): [string, string[]] => {
    const seen = [...countsOf(all.flatMap(({ words }) => [...words]))].filter(([, count]) => count >= MIN_TEXTS);
    const total = weigh(all);
    return [
      predicate,
      seen
        .map(([word]) => word)
        .filter((word) => weigh(all.filter(({ words }) => words.has(word))) >= MIN_SHARE * total),
    ];
  });
  return Object.fromEntries(wordings.filter(([, words]) => words.length > 0));
}
