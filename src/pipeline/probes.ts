// Questions that can be put to a model about a text: what next, why not this, and on which fact it leans.

import { along, follow, type Step } from '../decoding/follow.ts';
import type { BeamNode } from '../decoding/trace.ts';
import type { Task } from '../generators/generator.ts';
import { END } from '../networks/tokens.ts';
import type { Summary } from './summarise.ts';

export interface TokenChance {
  token: string;
  /** What it is filled in as. */
  text: string;
  probability: number;
  cost: number;
}

const NEXT_TOKENS = 10;

/** The likeliest of the tokens that may follow. */
export async function nextTokens(task: Task, tokens: readonly string[]): Promise<TokenChance[]> {
  if (tokens.at(-1) === END) return [];
  const { next } = await follow(task.encode(1), task.rules, along(task.ids(tokens)));
  return Array.from(next.logProbs, (logProb, token) => ({ token, logProb }))
    .filter(({ logProb }) => logProb > -Infinity)
    .sort((a, b) => b.logProb - a.logProb)
    .slice(0, NEXT_TOKENS)
    .map((step) => chanceOf(task, tokens, { ...step, cost: next.penalty(step.token) }));
}

function chanceOf(task: Task, before: readonly string[], { token: id, logProb, cost }: Step): TokenChance {
  const token = task.rules.spell(id);
  const text = token === END ? '' : (task.write([...before, token]).substitutions.at(-1)?.text ?? '');
  return { token, text, probability: Math.exp(logProb), cost };
}

/** Of a whole text. With `hidden`, the encoder is not shown that fact. */
export async function logProbOf(task: Task, tokens: readonly string[], hidden?: number): Promise<number> {
  const { steps } = await follow(task.encode(1, hidden), task.rules, along(task.ids([...tokens, END])));
  return steps.reduce((total, { logProb }) => total + logProb, 0);
}

export type Fate =
  /** No token says this word. */
  | { kind: 'unknown'; word: string }
  /** The rules forbid the token of this step, counted from 1. */
  | { kind: 'forbidden'; step: number }
  /** It differs here from the opening that was forced. */
  | { kind: 'overruled'; step: number }
  /** `behind` is how far it was, in nats, from the last hypothesis that was kept. */
  | { kind: 'pruned'; step: number; behind: number }
  | { kind: 'finished'; rank: number };

export interface Explanation {
  tokens: TokenChance[];
  /** Absent when the model cannot write the text at all. */
  scores?: { logProb: number; score: number };
  fate: Fate;
}

export type Search = Pick<Summary, 'nodes' | 'hypotheses' | 'lengthPenalty' | 'opening'>;

/** What would have become of a typed text in a search that is over. */
export async function whyNot(task: Task, text: string, search: Search): Promise<Explanation> {
  // Several token sequences can give one text. Where the search found it, its own is the one meant.
  const found = search.hypotheses.find((hypothesis) => hypothesis.text === text.trim());
  const read = found ? undefined : await task.read(/\.$/.test(text.trim()) ? text : `${text}.`);
  const said = found?.tokens ?? read?.steps.map(({ token }) => task.rules.spell(token)) ?? [];
  // One full stop may end both an abbreviation and the sentence.
  const ending = read?.unread === undefined ? [...(said.at(-1) === '.' ? [] : ['.']), END] : [];
  const { steps } = await follow(task.encode(1), task.rules, along(task.ids([...said, ...ending])));
  const tokens = steps.map((step, at) => chanceOf(task, said.slice(0, at), step));

  const forbidden = steps.findIndex(({ logProb }) => logProb === -Infinity);
  if (forbidden >= 0)
    return { tokens: tokens.slice(0, forbidden + 1), fate: { kind: 'forbidden', step: forbidden + 1 } };
  if (read?.unread !== undefined) return { tokens, fate: { kind: 'unknown', word: read.unread } };
  const logProb = steps.reduce((total, step) => total + step.logProb, 0);
  const score = standing(steps) / steps.length ** search.lengthPenalty;
  return { tokens, scores: { logProb, score }, fate: fateIn(search, tokens, steps) };
}

function standing(steps: readonly Step[]): number {
  return steps.reduce((total, { logProb, cost }) => total + logProb - cost, 0);
}

function fateIn({ nodes, hypotheses, opening }: Search, tokens: TokenChance[], steps: Step[]): Fate {
  let reached: BeamNode | undefined;
  for (const [at, { token }] of tokens.entries()) {
    const kept = nodes.filter(({ step, fate }) => step === at && fate !== 'pruned');
    const parent = reached?.id ?? null;
    reached = kept.find((node) => node.parent === parent && node.token === token);
    if (reached) continue;
    if (at < opening.length) return { kind: 'overruled', step: at + 1 };
    const last = Math.min(...kept.map(({ logProb, cost }) => logProb - cost));
    return { kind: 'pruned', step: at + 1, behind: last - standing(steps.slice(0, at + 1)) };
  }
  return { kind: 'finished', rank: hypotheses.findIndex(({ node }) => node === reached?.id) + 1 };
}
