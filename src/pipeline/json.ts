// The public JSON of a summary, which `docs/formats.md` describes. Fields may be added, never changed.

import type { Omission } from '../facts/understand.ts';
import type { Span } from '../generators/spans.ts';
import type { Triple } from '../rdf/types.ts';
import type { Summary } from './summarise.ts';

export interface SummaryJson {
  entity: string;
  model: string;
  text: string;
  spans: Span[];
  facts: (Triple & { selected: boolean })[];
  hypotheses: { text: string; template: string; logProb: number; score: number; fault?: string; fallback?: true }[];
  warnings: string[];
  /** Each fact that vetting refused, by its index. */
  omitted: Omission[];
  /** Why a person should look at the text. */
  review: string[];
  /** For all but a recurrent model: the facts of each passage, and its own hypotheses. */
  passages?: { facts: number[]; hypotheses: SummaryJson['hypotheses'] }[];
}

/** The indexes of the facts that the model was given. A defining phrase fills one slot, and may rest on several. */
export function selectedFacts({ input, hypotheses, passages }: Summary): Set<number> {
  const traced = passages ? hypotheses[0].spans.flatMap(({ facts }) => facts) : [];
  return new Set([input.subject.fact, ...input.statements.map(({ index }) => index), ...traced]);
}

export function toJson(summary: Summary, { text, spans } = summary.hypotheses[0]): SummaryJson {
  const selected = selectedFacts(summary);
  return {
    entity: summary.description.entity,
    model: summary.model,
    text,
    spans,
    facts: summary.description.facts.map((triple, fact) => ({ ...triple, selected: selected.has(fact) })),
    hypotheses: hypothesesJson(summary),
    warnings: summary.warnings,
    omitted: summary.omitted,
    review: summary.review,
    ...(summary.passages && {
      passages: summary.passages.map((passage) => ({
        facts: [...new Set(passage.input.statements.map(({ index }) => index))],
        hypotheses: hypothesesJson(passage),
      })),
    }),
  };
}

function hypothesesJson({ hypotheses }: Summary): SummaryJson['hypotheses'] {
  return hypotheses.map(({ text, tokens, logProb, score, fault, fallback }) => ({
    text,
    template: tokens.join(' '),
    logProb,
    score,
    ...(fault && { fault }),
    ...(fallback && { fallback }),
  }));
}
