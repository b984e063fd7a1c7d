// A text as spans, each tied to the triples that it says.

import type { Phrase } from '../facts/phrase.ts';

export type Support = 'fact' | 'wording' | 'unsupported';

export interface Verdict {
  support: Support;
  facts: number[];
  /** The entity that the text names, where it names one. */
  entity?: string;
}

/** One token of the raw output, and the text that it became. */
export interface Substitution extends Verdict {
  token: string;
  text: string;
  /** Whether a space comes before it, for a token that knows: a subword does. */
  spaced?: boolean;
  /** The "the" that code puts before a name. */
  article?: string;
}

export interface Span extends Verdict {
  text: string;
  /** Present where the text comes from a fixed pattern, and not from the model. */
  fallback?: true;
}

/** The spans join to the text. Neighbouring connecting words share a span. */
export function toSpans(pieces: readonly Substitution[]): Span[] {
  const spans: Span[] = [];
  const addWording = (text: string): void => {
    const last = spans.at(-1);
    if (last?.support === 'wording') last.text += text;
    else spans.push({ text, support: 'wording', facts: [] });
  };
  const said = pieces.filter(({ text }) => text);
  for (const [at, { token, spaced, article: the, ...span }] of said.entries()) {
    if (at > 0 && (spaced ?? spaceBetween(said, at))) addWording(' ');
    if (the) addWording(`${the} `);
    if (span.support === 'wording') addWording(span.text);
    else spans.push(span);
  }
  return spans;
}

function spaceBetween(pieces: readonly Substitution[], at: number): boolean {
  const [before, after] = [pieces[at - 1]?.token ?? '', pieces[at]?.token ?? ''];
  if (/^([.,;:!?)%/'-]|'s)$/.test(after) || /^[(/$#-]$/.test(before)) return false;
  // A range of bare years is closed up: "1815–1852", but "10 December 1815 – 27 November 1852".
  const dash = after === '–' ? at : before === '–' ? at - 1 : -1;
  return dash < 0 || ![dash - 1, dash + 1].every((side) => /^\d+$/.test(pieces[side]?.text ?? ''));
}

/** A phrase's pieces as spans. */
export function spansOf(words: Phrase): Span[] {
  return toSpans(
    words.map(({ text, triples = [], entity }) => ({
      token: text,
      text,
      spaced: false,
      support: triples.length > 0 ? 'fact' : 'wording',
      facts: triples,
      ...(entity && { entity }),
    })),
  );
}

/** The spans of several passages as one text. */
export function joinSpans(passages: readonly Pick<Written, 'spans'>[]): Span[] {
  return passages.flatMap(({ spans }, at): Span[] =>
    at > 0 ? [{ text: ' ', support: 'wording', facts: [] }, ...spans] : spans,
  );
}

export interface Written {
  text: string;
  spans: Span[];
  substitutions: Substitution[];
}
