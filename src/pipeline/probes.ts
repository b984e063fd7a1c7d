// Questions that can be put to a model about a text: what next, why not this, and on which fact it leans.

import { along, follow, type Step } from '../decoding/follow.ts';
import { type BeamNode, branchTo } from '../decoding/trace.ts';
import type { Passage, Task } from '../generators/generator.ts';
import { inWords, piecesOf, textOfPieces } from '../generators/pieces.ts';
import type { Refusal } from '../generators/typed-reader.ts';
import { END } from '../networks/tokens.ts';
import { textOfOpening, withoutEnd } from './opening.ts';
import type { Summary } from './summarise.ts';
import { type PassageReading, TypedLead } from './typed-lead.ts';
import { pieceAfter, restOfWord } from './worded.ts';

/** A word or value that may come next. */
export interface Continuation {
  tokens: string[];
  /** Empty for the end of the text. */
  text: string;
  /** The whole text, up to and with it. */
  opening: string;
  probability: number;
  cost: number;
}

const CONTINUATIONS = 10;

/** The likeliest first. A token without text, as a lone space or a modifier is, is offered with the one after it. */
export async function nextWords(task: Task, before: readonly string[], mayLookOn = true): Promise<Continuation[]> {
  if (before.at(-1) === END) return [];
  const { next } = await follow(task.encode(1), task.rules, along(task.ids(before)));
  const likeliest = (all: Continuation[]): Continuation[] =>
    all.sort((a, b) => b.probability - a.probability).slice(0, CONTINUATIONS);
  const steps = Array.from(next.logProbs, (logProb, id) => ({ id, logProb }))
    .filter(({ logProb }) => logProb > -Infinity)
    .sort((a, b) => b.logProb - a.logProb)
    .slice(0, CONTINUATIONS);

  const found: Continuation[] = [];
  for (const { id, logProb } of steps) {
    const token = task.rules.spell(id);
    const tokens = [token, ...restOfWord(task, [...before, token])];
    const text = pieceAfter(task, before, tokens).text.trim() || (token === '.' ? token : '');
    const [probability, cost] = [Math.exp(logProb), next.penalty(id)];
    if (text || token === END) {
      found.push({ tokens, text, opening: textOfOpening(task, [...before, ...tokens]), probability, cost });
    } else if (mayLookOn) {
      for (const after of await nextWords(task, [...before, ...tokens], false)) {
        const both = { probability: probability * after.probability, cost: cost + after.cost };
        found.push({ ...after, ...both, tokens: [...tokens, ...after.tokens] });
      }
    }
  }
  return likeliest(found);
}

/** Of a whole text. With `hidden`, the encoder is not shown that fact. */
export async function logProbOf(task: Task, tokens: readonly string[], hidden?: number): Promise<number> {
  const { steps } = await follow(task.encode(1, hidden), task.rules, along(task.ids([...tokens, END])));
  return steps.reduce((total, { logProb }) => total + logProb, 0);
}

export type Fate =
  | ({ kind: 'refused' } & Refusal)
  /** It differs from the opening that was forced, at this step, counted from 1. */
  | { kind: 'overruled'; step: number }
  /** `behind` is how far it was, in nats, from the last hypothesis that was kept. */
  | { kind: 'pruned'; step: number; behind: number }
  | { kind: 'finished'; rank: number };

export interface Explanation {
  /** From 0. */
  passage: number;
  /** As the model writes them. The fatal one is where the text left the beam. */
  words: { text: string; probability: number; isFatal: boolean }[];
  /** Whether it was read with another article, pronoun or mark than was typed. */
  isReworded: boolean;
  /** Absent when the model cannot write the text at all, or a rule wrote it. */
  scores?: { logProb: number; score: number };
  fate: Fate;
}

export type Search = Pick<Summary, 'nodes' | 'hypotheses' | 'lengthPenalty' | 'opening'>;

/** What would have become of a typed text in searches that are over: one answer for each passage that it reaches. */
export async function whyNot(
  passages: readonly Passage[],
  text: string,
  searches: readonly Search[],
  focus = 0,
): Promise<Explanation[]> {
  const found = searches.map(({ hypotheses }) => hypotheses);
  const explanations: Explanation[] = [];
  for (const reading of await new TypedLead(passages, found).read(text, focus, true))
    explanations.push(await explained(reading, passages[reading.passage]?.task, searches[reading.passage] as Search));
  return explanations;
}

async function explained(reading: PassageReading, task: Task | undefined, search: Search): Promise<Explanation> {
  const { passage, tokens, cost, refusal } = reading;
  const common = { passage, isReworded: cost >= 1 };
  const { hypotheses, nodes } = search;
  const said = withoutEnd(tokens);
  const written = hypotheses.find((one) => one.tokens.join(' ') === said.join(' ')) ?? task?.write(said);
  const wordsWith = (probabilities: number[], fatal?: number): Explanation['words'] =>
    inWords((written ? piecesOf(written) : []).map((piece, at) => ({ ...piece, at }))).map((pieces) => ({
      text: textOfPieces(pieces).trim(),
      probability: pieces.reduce((product, { at }) => product * (probabilities[at] ?? 1), 1),
      isFatal: pieces.some(({ at }) => at + 1 === fatal),
    }));

  // The search keeps only the better of two texts that differ in their commas.
  const bare = (text = ''): string => text.replaceAll(',', '');
  const twin =
    hypotheses.find((one) => one === written) ?? hypotheses.find((one) => bare(one.text) === bare(written?.text));
  if (twin && !refusal) {
    const { logProb, score, node } = twin;
    const fate = { kind: 'finished', rank: hypotheses.indexOf(twin) + 1 } as const;
    if (node < 0) return { ...common, words: [], fate };
    if (twin !== written) return explained({ ...reading, tokens: twin.tokens }, task, search);
    const words = wordsWith(branchTo(nodes, node).map(({ probability }) => probability));
    return { ...common, words, scores: { logProb, score }, fate };
  }

  const { steps } = task ? await follow(task.encode(1), task.rules, along(task.ids(tokens))) : { steps: [] };
  const probabilities = steps.map(({ logProb }) => Math.exp(logProb));
  if (refusal) return { ...common, words: wordsWith(probabilities), fate: { kind: 'refused', ...refusal } };
  const logProb = steps.reduce((total, step) => total + step.logProb, 0);
  const score = standing(steps) / steps.length ** search.lengthPenalty;
  const fate = fateIn(search, tokens, steps);
  return { ...common, words: wordsWith(probabilities, fate.step), scores: { logProb, score }, fate };
}

function standing(steps: readonly Step[]): number {
  return steps.reduce((total, { logProb, cost }) => total + logProb - cost, 0);
}

/** Of a text that is not among the finished hypotheses. */
function fateIn({ nodes, opening }: Search, tokens: readonly string[], steps: Step[]): Fate & { step: number } {
  let parent: BeamNode['parent'] = null;
  for (const [at, token] of tokens.entries()) {
    const kept = nodes.filter(({ step, fate }) => step === at && fate !== 'pruned');
    const reached: BeamNode | undefined = kept.find((node) => node.parent === parent && node.token === token);
    if (reached) {
      parent = reached.id;
      continue;
    }
    if (at < opening.length) return { kind: 'overruled', step: at + 1 };
    const own = standing(steps.slice(0, at + 1));
    const last = kept.length > 0 ? Math.min(...kept.map(({ logProb, cost }) => logProb - cost)) : own;
    return { kind: 'pruned', step: at + 1, behind: last - own };
  }
  throw new Error('The search finished this text, and does not list it.');
}
