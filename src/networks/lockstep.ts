// Lets several searches share each step of a network, while each sees only a decoding of its own.

import { packedMasks, WATCHED_COUNT } from './masks.ts';
import type { Decoding, Shortlist } from './network.ts';
import type { Operations, Tensor } from './operations.ts';

export interface Move {
  /** Which of the batch's inputs it is for. */
  input: number;
  parents: readonly number[];
  tokens: readonly number[];
}

export interface Batch {
  /** Takes a move for every input that is not done, in their order. Gives a row of logits for each of their tokens. */
  step(moves: readonly Move[]): Tensor;
  dispose(): void;
}

interface Waiting extends Move {
  answer(logits: Promise<Float32Array[]>): void;
}

/** The most pairs of token and log-probability that a step reads back: 960 bytes. */
const READ_BACK = 120;
/** More for one row would seldom change what the beam keeps. */
const LONGEST_SHORTLIST = 24;

/** `rows` is the most hypotheses that an input has. */
export function inLockstep(count: number, rows: number, batch: Batch, operations: Operations): Decoding[] {
  const open = new Set(Array(count).keys());
  const waiting: Waiting[] = [];
  let last: Tensor[] = [];

  /** A backend that compiles for each shape gets the same number of rows however far the beam has narrowed. */
  const padded = (some: readonly number[]): readonly number[] =>
    operations.isShapeBound ? Array.from({ length: rows }, (_, row) => some[row] ?? some[0] ?? 0) : some;
  const step = (moves: readonly Move[]): Tensor => {
    operations.free(...last.splice(0));
    const logits = batch.step(
      moves.map(({ input, parents, tokens }) => ({ input, parents: padded(parents), tokens: padded(tokens) })),
    );
    last = [logits];
    return logits;
  };
  const rowsOf = async (logits: Tensor): Promise<Float32Array[]> => {
    const values = await operations.read(logits);
    return Array.from({ length: logits.rows }, (_, row) =>
      values.subarray(row * logits.width, (row + 1) * logits.width),
    );
  };

  const stepIfReady = (): void => {
    if (waiting.length === 0 || waiting.length < open.size) return;
    const moves = waiting.splice(0).sort((a, b) => a.input - b.input);
    const all = (async () => rowsOf(step(moves)))();
    let next = 0;
    for (const { answer, tokens } of moves) {
      const first = next;
      next += padded(tokens).length;
      answer(all.then((logits) => logits.slice(first, first + tokens.length)));
    }
  };

  const shortlist: Decoding['shortlist'] = async (parents, tokens, masks): Promise<Shortlist> => {
    const { values, width } = packedMasks(masks);
    const length = Math.max(WATCHED_COUNT + 1, Math.min(LONGEST_SHORTLIST, Math.floor(READ_BACK / tokens.length)));
    const packed = operations.upload(values, width);
    const logits = step([{ input: 0, parents, tokens }]);
    const best = operations.best?.(logits, packed, length) as Tensor;
    last.push(packed, best);
    const lists = await rowsOf(best);
    return {
      rows: lists.map((list) => {
        const logProbs = new Float32Array(logits.width).fill(-Infinity);
        for (let at = 0; at < list.length; at += 2)
          if ((list[at] as number) >= 0) logProbs[list[at] as number] = list[at + 1] as number;
        return logProbs;
      }),
      rest: lists.map((list) => ((list.at(-2) as number) < 0 ? -Infinity : (list.at(-1) as number))),
      logits: () => rowsOf(logits),
    };
  };

  return [...open].map((input) => ({
    advance: (parents, tokens) =>
      new Promise((answer) => {
        waiting.push({ input, parents, tokens, answer });
        stepIfReady();
      }),
    ...(count === 1 && operations.best && { shortlist }),
    dispose(): void {
      if (open.delete(input) && open.size === 0) {
        operations.free(...last.splice(0));
        batch.dispose();
      }
      stepIfReady();
    },
  }));
}
