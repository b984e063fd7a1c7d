// The public JSON of a set of triples said. Fields may be added, never changed.

import type { Span } from '../generators/spans.ts';
import type { RawTriple } from '../generators/transformer/terms.ts';
import type { Verbalised } from './verbalise.ts';

export interface VerbalisedJson {
  model: string;
  text: string;
  spans: Span[];
  facts: { subject: string; predicate: string; object: string }[];
  template: string;
  warnings: string[];
}

export function verbalisedJson(
  { text, spans, passages, warnings }: Verbalised,
  triples: readonly Readonly<RawTriple>[],
  model: string,
): VerbalisedJson {
  const best = passages.map(({ hypotheses }) => hypotheses[0]);
  return {
    model,
    text,
    spans,
    facts: triples.map(([subject, predicate, object]) => ({ subject, predicate, object })),
    template: best.flatMap(({ tokens }) => tokens).join(' '),
    warnings,
  };
}
