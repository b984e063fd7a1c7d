// The one beam search. It knows nothing of triples or of a model's family, and it records every
// branch that it weighed.

import type { Decoding } from '../networks/network.ts';
import type { Choices, Rules, Scored, ShortChoices } from './rules.ts';
import { type Shortlists, shortlistsOf } from './shortlists.ts';
import type { BeamNode, Finished } from './trace.ts';

export type { Choices, Rules };

export interface BeamOptions {
  width: number;
  /** A finished hypothesis scores its log-probability over its length to this power. */
  lengthPenalty: number;
  signal?: AbortSignal;
  /** With it, of two finished hypotheses that differ only in their tokens or their commas, the worse is pruned. */
  textOf?: (tokens: string[]) => string;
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
  const finished = new Map<string | number, Finished>();
  let live: Hypothesis[] = [{ node: null, row: 0, tokens: [], logProb: 0, penalty: 0 }];
  const shortlists = shortlistsOf(decoding, rules, options.width);

  for (let step = 0; live.length > 0; step++) {
    options.signal?.throwIfAborted();
    // As in the paper, each hypothesis that ends is set aside and narrows the beam by one.
    const room = options.width - finished.size;
    const candidates = await nextCandidates(decoding, shortlists, rules, live, room);

    const first = nodes.length;
    live = [];
    for (const [rank, candidate] of candidates.entries()) {
      const { parent, row, token, tokens, probability, logProb, penalty, rule } = candidate;
      const id = nodes.length;
      const isOut = rule || rank >= room;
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
      if (fate === 'kept') live.push({ node: id, row, tokens, logProb, penalty });
      if (fate !== 'finished') continue;
      const score = standing(candidate) / tokens.length ** options.lengthPenalty;
      const own = { node: id, tokens: tokens.slice(0, -1).map(rules.spell), logProb, score };
      const key = options.textOf?.(own.tokens).replaceAll(',', '') ?? id;
      const twin = finished.get(key);
      const [better, worse] = twin && twin.score >= score ? [twin, own] : [own, twin];
      finished.set(key, better);
      if (worse) Object.assign(nodes[worse.node] as BeamNode, { fate: 'pruned', rule: 'same text' });
    }
    await options.onStep?.(nodes.slice(first));
  }
  return { nodes, finished: [...finished.values()].sort((a, b) => b.score - a.score) };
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

/** The best first, and then those that a rule bars and that would otherwise have been kept. */
async function nextCandidates(
  decoding: Decoding,
  shortlists: Shortlists | undefined,
  rules: Rules,
  live: Hypothesis[],
  room: number,
): Promise<Candidate[]> {
  const weighed = (logits: Float32Array[]): Offer[] =>
    live.map((parent, row) => {
      const choices = rules.weigh(logits[row] as Float32Array, parent.tokens);
      return { ...choices, open: bestOf(choices, room + 1) };
    });
  const ranked = (offers: Offer[]): { candidates: Candidate[]; least: number } => {
    const all = live
      .flatMap((parent, row) => expand(parent, row, offers[row] as Offer))
      .sort((a, b) => standing(b) - standing(a));
    const allowed = all.filter(({ rule }) => !rule);
    const last = allowed.slice(0, room).at(-1);
    const removed = all.filter((one) => one.rule && last && standing(one) > standing(last));
    return { candidates: [...allowed, ...removed], least: last && allowed.length >= room ? standing(last) : -Infinity };
  };

  if (!shortlists) {
    const [parents, tokens] = [live.map(({ row }) => row), live.map((one) => one.tokens.at(-1) ?? rules.start)];
    return ranked(weighed(await decoding.advance(parents, tokens))).candidates;
  }
  const { choices, logits } = await shortlists(live);
  const { candidates, least } = ranked(
    choices.map((own) => ({ open: bestListed(own, room + 1), penalty: own.penalty, removed: own.removed })),
  );
  // Costs are charged after the shortlist is drawn up. If a token that missed it could still be kept, all are read.
  const isWhole = live.every((parent, row) => standing(parent) + (choices[row]?.rest ?? 0) <= least);
  return isWhole ? candidates : ranked(weighed(await logits())).candidates;
}

/** The few tokens that one hypothesis puts forward. */
type Offer = Omit<ShortChoices, 'rest'>;

/** After their penalties. Of two that are worth the same, the earlier token is the better. */
function bestOf({ logProbs, penalty }: Choices, count: number): Scored[] {
  const best: { token: number; value: number }[] = [];
  let floor = -Infinity;
  for (let token = 0; token < logProbs.length; token++) {
    if (!((logProbs[token] as number) > floor)) continue;
    const value = (logProbs[token] as number) - penalty(token);
    best.splice(best.findLastIndex((other) => other.value >= value) + 1, 0, { token, value });
    best.length = Math.min(best.length, count);
    floor = best[count - 1]?.value ?? -Infinity;
  }
  return best.map(({ token }) => ({ token, logProb: logProbs[token] as number }));
}

function bestListed({ open, penalty }: ShortChoices, count: number): Scored[] {
  return open
    .map(({ token, logProb }) => ({ token, logProb, value: logProb - penalty(token) }))
    .sort((a, b) => b.value - a.value || a.token - b.token)
    .slice(0, count);
}

function expand(parent: Hypothesis, row: number, { open, penalty, removed = [] }: Offer): Candidate[] {
  return [...open, ...removed].map(({ token, logProb, rule }: Scored & { rule?: string }) => ({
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
