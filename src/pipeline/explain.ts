// One set of triples said, with all that the playground shows of how, as plain data.

import type { Attention, Author } from '../generators/generator.ts';
import type { Hypothesis } from '../generators/hypotheses.ts';
import type { WordedNode } from '../generators/pieces.ts';
import type { Span } from '../generators/spans.ts';
import type { Proposition } from '../generators/transformer/terms.ts';
import { type Verbalised, type VerbaliseOptions, verbalise } from './verbalise.ts';
import { addPieces } from './worded.ts';

export interface Explained {
  spans: Span[];
  warnings: string[];
  passages: {
    propositions: readonly Proposition[];
    nodes: WordedNode[];
    hypotheses: Hypothesis[];
    attention: Attention | undefined;
  }[];
}

export async function explain(
  propositions: readonly Proposition[],
  model: Author,
  options: VerbaliseOptions,
): Promise<Explained> {
  const { spans, passages, warnings } = (await verbalise([propositions], model, options))[0] as Verbalised;
  const explained: Explained['passages'] = [];
  for (const { task, ...passage } of passages) {
    if (task) addPieces(task, passage.nodes);
    explained.push({ ...passage, attention: await task?.attention?.(passage.hypotheses[0].tokens) });
  }
  return { spans, warnings, passages: explained };
}
