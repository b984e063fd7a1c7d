// Lets several searches share each step of a network, while each sees only a decoding of its own.

import { LONGEST_SHORTLIST, openTokens, packedMasks, WATCHED_COUNT } from './masks.ts';
import type { Decoding, Listed, Shortlist } from './network.ts';
import type { Operations, Tensor } from './operations.ts';

export interface Move {
  /** Which of the batch's inputs it is for. */
  input: number;
  parents: readonly number[];
  tokens: readonly number[];
  /** Whether `parents` are those of `shortlistTree`. */
  isTree?: boolean;
}

export interface Batch {
  /** Whether a move may be a tree. */
  takesTrees?: boolean;
  /** Takes a move for every input that is not done, in their order. Gives a row of logits for each of their tokens. */
  step(moves: readonly Move[]): Tensor;
  dispose(): void;
}

interface Waiting extends Move {
  answer(logits: Promise<Float32Array[]>): void;
}

/** The most pairs of token and log-probability that are read back for the hypotheses of one step: 960 bytes. */
const READ_BACK = 120;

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
      moves.map((move) => ({ ...move, parents: padded(move.parents), tokens: padded(move.tokens) })),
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

  const shortlist = async (move: Move, masks: readonly Uint8Array[]): Promise<Shortlist> => {
    const { values, width } = packedMasks(masks);
    // The list is as long as the most open row needs, within what a step may read.
    const hypotheses = Math.min(rows, masks.length);
    const most = Math.max(1, Math.min(LONGEST_SHORTLIST, Math.floor(READ_BACK / hypotheses)) - WATCHED_COUNT);
    const counts = masks.map((mask) => openTokens(mask, most + 1).length);
    const length = WATCHED_COUNT + Math.min(most, Math.max(1, ...counts));
    const packed = operations.upload(values, width);
    const logits = step([move]);
    const best = operations.best?.(logits, packed, length) as Tensor;
    last.push(packed, best);
    const listed = (await rowsOf(best)).map((list, row): Listed => {
      const logProbs = new Map<number, number>();
      for (let at = 0; at < list.length; at += 2)
        if ((list[at] as number) >= 0) logProbs.set(list[at] as number, list[at + 1] as number);
      return { logProbs, rest: (counts[row] as number) > most ? (list.at(-1) as number) : -Infinity };
    });
    return { rows: listed, logits: () => rowsOf(logits) };
  };
  const shortlists: Pick<Decoding, 'shortlist' | 'shortlistTree'> = {
    shortlist: (parents, tokens, masks) => shortlist({ input: 0, parents, tokens }, masks),
    ...(batch.takesTrees && {
      shortlistTree: (parents, tokens, masks) => shortlist({ input: 0, parents, tokens, isTree: true }, masks),
    }),
  };

  return [...open].map((input) => {
    const advance: Decoding['advance'] = (parents, tokens) =>
      new Promise((answer) => {
        waiting.push({ input, parents, tokens, answer });
        stepIfReady();
      });
    return {
      advance,
      ...(operations.listed && { shortlist: listing(advance, operations.listed.bind(operations)) }),
      ...(count === 1 && operations.best && shortlists),
      dispose(): void {
        if (open.delete(input) && open.size === 0) {
          operations.free(...last.splice(0));
          batch.dispose();
        }
        stepIfReady();
      },
    };
  });
}

/** Shortlists that are drawn from the logits once they have been read, each from its own row alone. */
export function listing(
  advance: Decoding['advance'],
  listed: NonNullable<Operations['listed']>,
): Decoding['shortlist'] {
  return async (parents, tokens, masks) => {
    const logits = await advance(parents, tokens);
    return { rows: logits.map((own, row) => listed(own, masks[row] as Uint8Array)), logits: async () => logits };
  };
}
