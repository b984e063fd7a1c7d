// The JSON of a downloaded run, which `docs/formats.md` describes.

import { type Circumstances, creditOf } from './credit.ts';
import { type SummaryJson, toJson } from './json.ts';
import type { Hypothesis, Summary } from './summarise.ts';

export const RUN_FORMAT_VERSION = 1;

/** A downloaded run: a summary, with where the facts came from and all that the views draw. */
export function toRunJson(
  summary: Summary,
  shown: Hypothesis,
  origin: object,
  circumstances?: Circumstances,
): SummaryJson & Record<string, unknown> {
  const { beam, lengthPenalty, opening, input, nodes, description } = summary;
  return {
    version: RUN_FORMAT_VERSION,
    ...toJson(summary, shown),
    origin,
    credit: creditOf(summary, shown, circumstances),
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
