// What the Writer's training leads show of each predicate: the words that lead up to its value.

import type { Proposition, Term } from '../transformer/terms.ts';

/** A word or a mark, or a term in one of its forms. */
export type Part = string | { term: Term; modifier?: string };

/** Marks a frame that opens its sentence. */
export const FIRST = '^';

/** One name for a predicate's date and its year. A `^` marks one that points at the entity. */
export function frameKey(predicate: string, incoming: boolean): string {
  return (incoming ? '^' : '') + predicate.replace(/ year$/, ' date');
}

export function keyOf({ predicate, object }: Proposition): string {
  return frameKey(predicate, isEntity(object));
}

/** Whether a term is what the lead is about. */
export function isEntity({ fact }: Term): boolean {
  return fact !== undefined;
}

export function valueIn({ subject, object }: Proposition): Term {
  return isEntity(object) ? subject : object;
}

/**
 * For each proposition, the words between its value and the value before, and those that close its clause:
 * "was born in", "has floors".
 */
export function framesIn(propositions: readonly Proposition[], parts: readonly Part[]): string[] {
  const places = parts.flatMap((part, at) => (typeof part !== 'string' && !isEntity(part.term) ? [at] : []));
  const left = [...places];
  const closing = (at: number): number => {
    const end = parts.findIndex(
      (part, other) => other > at && (typeof part !== 'string' || /^([.,)]|and)$/.test(part)),
    );
    return typeof parts[end] === 'string' ? end : at + 1;
  };
  return propositions.map((proposition) => {
    // A town may be both a birthplace and a place of death.
    const own = left.findIndex((place) => (parts[place] as { term: Term }).term === valueIn(proposition));
    const [at] = own < 0 ? [] : left.splice(own, 1);
    if (at === undefined) return '';
    const before = places.findLast((place) => place < at);
    const words = parts.slice(before === undefined ? 0 : closing(before), closing(at));
    return words.filter((part) => typeof part === 'string' && /^\p{L}/u.test(part)).join(' ');
  });
}
