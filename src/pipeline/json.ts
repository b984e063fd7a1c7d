// The public JSON of a summary, which `docs/formats.md` describes. Fields may be added, never changed.

import type { Omission } from '../facts/understand.ts';
import type { Span } from '../generators/spans.ts';
import type { Triple } from '../rdf/types.ts';
import type { Hypothesis, Summary } from './summarise.ts';

export const RUN_FORMAT_VERSION = 1;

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

/** A downloaded run: the same, with where the facts came from and all that the views draw. */
export function toRunJson(summary: Summary, shown: Hypothesis, origin: object): SummaryJson & Record<string, unknown> {
  const { beam, lengthPenalty, opening, input, nodes, description } = summary;
  return {
    version: RUN_FORMAT_VERSION,
    ...toJson(summary, shown),
    origin,
    beam,
    lengthPenalty,
    opening,
    nodes: description.nodes,
    input: input.triples.map(({ tokens, statement }) => ({ tokens, fact: input.statements[statement]?.index })),
    substitutions: shown.substitutions,
    trace: nodes,
    ...(summary.passages && { traces: summary.passages.map((passage) => passage.nodes) }),
  };
}
