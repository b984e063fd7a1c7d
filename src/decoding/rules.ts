// What a search is told of the text that it may write.

import { logSoftmax, OPEN, WATCHED, WATCHED_COUNT } from '../networks/masks.ts';
import type { Listed } from '../networks/network.ts';

export interface Rules {
  start: number;
  end: number;
  spell(token: number): string;
  weigh(logits: Float32Array, prefix: readonly number[]): Choices;
  /** What `weigh` goes by, for a backend to apply. */
  constrain?(prefix: readonly number[]): Masking;
}

export interface Masking {
  /** `OPEN`, `WATCHED`, `BARRED` or `CLOSED`, for each token. */
  mask: Uint8Array;
  /** What counts against a token, whatever its probability. */
  cost(token: number): number;
  /** The cost of each nat by which a token is less likely than the best watched one. */
  evasion?: number;
  /** The name of the rule that bars a watched token. */
  ruleOf?(token: number): string;
}

/** What may follow one prefix. */
export interface Choices {
  /** For each token, with -Infinity for one that may not follow. */
  logProbs: Float32Array;
  /** A cost, never negative, that counts against a token in the ranking and is no part of its probability. */
  penalty(token: number): number;
  /** The likeliest tokens that a named rule bars. */
  removed?: (Scored & { rule: string })[];
}

export interface Scored {
  token: number;
  logProb: number;
}

/** What may follow one prefix, as far as a shortlist tells. */
export interface ShortChoices extends Omit<Choices, 'logProbs'> {
  open: Scored[];
  /** The most that any other open token can be worth, after its penalty. */
  rest: number;
}

export function constrained(constrain: NonNullable<Rules['constrain']>): Pick<Rules, 'weigh' | 'constrain'> {
  return {
    constrain,
    weigh(logits, prefix) {
      const constraint = constrain(prefix);
      return choicesUnder(constraint, logSoftmax(logits, constraint.mask));
    },
  };
}

/** `logProbs` is changed in place. */
export function choicesUnder(masking: Masking, logProbs: Float32Array): Choices {
  const { mask } = masking;
  const watched: Scored[] = [];
  let floor = -Infinity;
  for (let token = 0; token < logProbs.length; token++) {
    if (mask[token] === OPEN) continue;
    const logProb = logProbs[token] as number;
    logProbs[token] = -Infinity;
    if (mask[token] !== WATCHED || !(logProb > floor)) continue;
    watched.push({ token, logProb });
    watched.sort((a, b) => b.logProb - a.logProb).splice(WATCHED_COUNT);
    floor = watched[WATCHED_COUNT - 1]?.logProb ?? -Infinity;
  }
  return { logProbs, ...charges(masking, watched, (token) => logProbs[token] as number) };
}

/** The same from a shortlist, at no cost for the tokens that are not on it. */
export function shortChoices(masking: Masking, { logProbs, rest }: Listed): ShortChoices {
  const open: Scored[] = [];
  const watched: Scored[] = [];
  for (const [token, logProb] of logProbs) {
    if (masking.mask[token] === OPEN) open.push({ token, logProb });
    if (masking.mask[token] === WATCHED) watched.push({ token, logProb });
  }
  const { ceiling, penalty, removed } = charges(masking, watched, (token) => logProbs.get(token) ?? -Infinity);
  return { open, penalty, removed, rest: ceiling(rest) };
}

/** `watched` are the best first. `ceiling` is the most that a token can be worth, after its penalty. */
function charges(
  { cost, evasion = 0, ruleOf }: Masking,
  watched: Scored[],
  logProbOf: (token: number) => number,
): Omit<Choices, 'logProbs'> & { ceiling(logProb: number): number } {
  const evaded = (logProb: number): number =>
    evasion && evasion * Math.max(0, (watched[0]?.logProb ?? -Infinity) - logProb);
  return {
    penalty: (token) => cost(token) + evaded(logProbOf(token)),
    ceiling: (logProb) => (logProb > -Infinity ? logProb - evaded(logProb) : logProb),
    removed: ruleOf && watched.map((one) => ({ ...one, rule: ruleOf(one.token) })),
  };
}
