// The places in a text at which another hypothesis parts from it.

import type { Shown } from '../../pipeline/shown.ts';

/** Another wording, by what it puts in and takes out, between a few words that both have. */
export interface Alternative {
  rank: number;
  before: string;
  added: string;
  removed: string;
  after: string;
}

export interface Fork {
  /** In the characters of the whole text. It is never inside a name or value. */
  offset: number;
  passage: number;
  alternatives: Alternative[];
}

const CONTEXT_WORDS = 3;

/** Each with the space before it. */
const wordsOf = (text: string): string[] =>
  text.match(/\s*(?:[\p{L}\p{M}\p{N}]+(?:['-][\p{L}\p{M}\p{N}]+)*|\S)/gu) ?? [];

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const at = a.findIndex((word, place) => word !== b[place]);
  return at < 0 ? a.length : at;
}

export function forksOf(parts: readonly Shown[]): Fork[] {
  const forks: Fork[] = [];
  let start = 0;
  for (const [passage, { summary, shown }] of parts.entries()) {
    const own = wordsOf(shown.text);
    for (const [at, other] of summary.hypotheses.entries()) {
      if (other === shown || other.fault) continue;
      const theirs = wordsOf(other.text);
      const head = sharedStart(own, theirs);
      const tail = sharedStart(own.slice(head).reverse(), theirs.slice(head).reverse());
      const offset = start + outsideValues(shown.spans, own.slice(0, head).join('').length);
      const known = forks.find((one) => one.offset === offset);
      const fork = known ?? { offset, passage, alternatives: [] };
      if (!known) forks.push(fork);
      fork.alternatives.push({
        rank: at + 1,
        before: (head > CONTEXT_WORDS ? '…' : '') + own.slice(0, head).slice(-CONTEXT_WORDS).join(''),
        added: theirs.slice(head, theirs.length - tail).join(''),
        removed: own.slice(head, own.length - tail).join(''),
        after:
          own
            .slice(own.length - tail)
            .slice(0, CONTEXT_WORDS)
            .join('') + (tail > CONTEXT_WORDS ? ' …' : ''),
      });
    }
    start += shown.text.length + 1;
  }
  return forks.sort((a, b) => a.offset - b.offset);
}

function outsideValues(spans: Shown['shown']['spans'], offset: number): number {
  let start = 0;
  for (const { text, support } of spans) {
    if (offset < start + text.length) return support === 'wording' ? offset : start;
    start += text.length;
  }
  return offset;
}
