// Leads the decoder down one given path, where the beam search finds its own.

import type { Decoding } from '../networks/network.ts';
import type { Choices, Rules } from './beam.ts';

export interface Step {
  token: number;
  /** Of this token alone, and -Infinity where the rules forbid it. */
  logProb: number;
  cost: number;
}

/** Gives the next token of the path, or undefined at its end. */
export type Guide = (path: readonly number[], choices: Choices) => number | undefined;

export function along(tokens: readonly number[]): Guide {
  return (path) => tokens[path.length];
}

/** `next` is what could follow the path. The decoding is disposed of. */
export async function follow(
  decoding: Decoding,
  rules: Rules,
  guide: Guide,
): Promise<{ steps: Step[]; next: Choices }> {
  const steps: Step[] = [];
  try {
    for (;;) {
      const path = steps.map(({ token }) => token);
      const [logits] = await decoding.advance([0], [path.at(-1) ?? rules.start]);
      const next = rules.weigh(logits as Float32Array, path);
      const token = guide(path, next);
      if (token === undefined) return { steps, next };
      const logProb = next.logProbs[token] ?? -Infinity;
      steps.push({ token, logProb, cost: logProb > -Infinity ? next.penalty(token) : 0 });
    }
  } finally {
    decoding.dispose();
  }
}

/** The same rules, with no choice until `opening` has been said. */
export function forcing(rules: Rules, opening: readonly number[]): Rules {
  if (opening.length === 0) return rules;
  return {
    ...rules,
    constrain: undefined,
    weigh(logits, prefix) {
      const choices = rules.weigh(logits, prefix);
      const forced = opening[prefix.length];
      if (forced === undefined) return choices;
      return {
        penalty: choices.penalty,
        logProbs: choices.logProbs.map((value, token) => (token === forced ? value : -Infinity)),
      };
    },
  };
}
