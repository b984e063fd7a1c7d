// The finished hypotheses of a search, written out.

import type { Finished } from '../decoding/trace.ts';
import { BackendFailure } from '../networks/operations.ts';
import type { Task } from './generator.ts';
import type { Written } from './spans.ts';

export interface Hypothesis extends Finished, Written {
  /** Why the Writer's check refused it. */
  fault?: string;
  /** Present where the text is a fixed pattern's. It then has no node, and its `logProb` and `score` are zero. */
  fallback?: true;
}

export type Hypotheses = [Hypothesis, ...Hypothesis[]];

/** A text that no search wrote. */
export function fixed(written: Written, tokens: string[]): Hypothesis {
  return { ...written, tokens, node: -1, logProb: 0, score: 0 };
}

/** The same, where it stands in for a network's text. */
export function asFallback(hypothesis: Hypothesis): Hypothesis {
  return { ...hypothesis, spans: hypothesis.spans.map((span) => ({ ...span, fallback: true })), fallback: true };
}

/** There is always one, unless the network's numbers are broken. */
export function hypothesesOf(
  finished: readonly Finished[],
  task: Pick<Task, 'model' | 'write'>,
): [Hypothesis, ...Hypothesis[]] {
  const [best, ...others] = finished.map((hypothesis) => ({ ...hypothesis, ...task.write(hypothesis.tokens) }));
  if (!best) throw new BackendFailure(`the model “${task.model.id}” gave no usable numbers`);
  return [best, ...others];
}
