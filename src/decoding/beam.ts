// The one beam search. It knows nothing of triples or of a model's family, and it records every
// branch that it weighed.

import type { Decoding } from '../models/network.ts';
import type { BeamNode, Finished } from './trace.ts';

export interface Rules {
  start: number;
  end: number;
  /** A branch this many nats behind a finished hypothesis is pruned. */
  margin?: number;
  spell(token: number): string;
  weigh(logits: Float32Array, prefix: readonly number[]): Choices;
}

/** What may follow one prefix. */
export interface Choices {
  /** For each token, with -Infinity for one that may not follow. */
  logProbs: Float32Array;
  /** A cost, never negative, that counts against a token in the ranking and is no part of its probability. */
  penalty(token: number): number;
  /** The likeliest token that each rule bars. */
  removed?: { token: number; logProb: number; rule: string }[];
}

export interface BeamOptions {
  width: number;
  /** A finished hypothesis scores its log-probability over its length to this power. */
  lengthPenalty: number;
  signal?: AbortSignal;
  /** Called with each step's new nodes. */
  onStep?: (nodes: BeamNode[]) => void | Promise<void>;
}

export interface BeamResult {
  nodes: BeamNode[];
  /** The best first. */
  finished: Finished[];
}

interface Hypothesis {
  node: number | null;
  /** The row of the batch that holds the state from before its last token. */
  row: number;
  tokens: number[];
  logProb: number;
  penalty: number;
}

/** The rules must force the end token in time: the search runs until every hypothesis has ended. */
export async function beamSearch(decoding: Decoding, rules: Rules, options: BeamOptions): Promise<BeamResult> {
  const nodes: BeamNode[] = [];
  const finished: Finished[] = [];
  let live: Hypothesis[] = [{ node: null, row: 0, tokens: [], logProb: 0, penalty: 0 }];
  let floor = -Infinity;

  for (let step = 0; live.length > 0; step++) {
    options.signal?.throwIfAborted();
    const logits = await decoding.advance(
      live.map(({ row }) => row),
      live.map(({ tokens }) => tokens.at(-1) ?? rules.start),
    );
    // As in the paper, each hypothesis that ends is set aside and narrows the beam by one.
    const room = options.width - finished.length;
    const all = live
      .flatMap((parent, row) => expand(parent, row, logits[row] as Float32Array, rules, room + 1))
      .sort((a, b) => standing(b) - standing(a));
    const allowed = all.filter(({ rule }) => !rule);
    const last = allowed.slice(0, room).at(-1);
    // What a rule bars is recorded only where it would have been kept.
    const candidates = [...allowed, ...all.filter((one) => one.rule && last && standing(one) > standing(last))];

    const first = nodes.length;
    live = [];
    for (const [rank, { parent, token, probability, rule, ...hypothesis }] of candidates.entries()) {
      const { logProb, penalty, tokens } = hypothesis;
      const id = nodes.length;
      const isOut = rule || rank >= room || standing(hypothesis) < floor;
      const fate = isOut ? 'pruned' : token === rules.end ? 'finished' : 'kept';
      nodes.push({
        id,
        parent,
        step,
        token: rules.spell(token),
        probability,
        logProb,
        cost: penalty,
        fate,
        ...(rule && { rule }),
      });
      if (fate === 'kept') live.push({ ...hypothesis, node: id });
      if (fate !== 'finished') continue;
      floor = Math.max(floor, standing(hypothesis) - (rules.margin ?? Infinity));
      const score = standing(hypothesis) / tokens.length ** options.lengthPenalty;
      finished.push({ node: id, tokens: tokens.slice(0, -1).map(rules.spell), logProb, score });
    }
    await options.onStep?.(nodes.slice(first));
  }
  return { nodes, finished: finished.sort((a, b) => b.score - a.score) };
}

interface Candidate extends Omit<Hypothesis, 'node'> {
  parent: number | null;
  token: number;
  probability: number;
  rule?: string;
}

function standing({ logProb, penalty }: Pick<Hypothesis, 'logProb' | 'penalty'>): number {
  return logProb - penalty;
}

function expand(parent: Hypothesis, row: number, logits: Float32Array, rules: Rules, count: number): Candidate[] {
  const { logProbs, penalty, removed = [] } = rules.weigh(logits, parent.tokens);
  const best: { token: number; value: number }[] = [];
  let floor = -Infinity;
  for (let token = 0; token < logProbs.length; token++) {
    if (!((logProbs[token] as number) > floor)) continue;
    const value = (logProbs[token] as number) - penalty(token);
    best.splice(best.findLastIndex((other) => other.value >= value) + 1, 0, { token, value });
    best.length = Math.min(best.length, count);
    floor = best[count - 1]?.value ?? -Infinity;
  }
  const open = best.map(({ token }) => ({ token, logProb: logProbs[token] as number, rule: undefined }));
  return [...open, ...removed].map(({ token, logProb, rule }) => ({
    rule,
    parent: parent.node,
    row,
    token,
    tokens: [...parent.tokens, token],
    probability: Math.exp(logProb),
    logProb: parent.logProb + logProb,
    penalty: parent.penalty + (rule ? 0 : penalty(token)),
  }));
}
