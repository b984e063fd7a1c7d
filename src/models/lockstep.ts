// Lets several searches share each step of a network, while each sees only a decoding of its own.

import type { Decoding } from './network.ts';

export interface Move {
  /** Which of the batch's inputs it is for. */
  input: number;
  parents: readonly number[];
  tokens: readonly number[];
}

export interface Batch {
  /** Takes a move for every input that is not done, in their order, and gives each its rows of logits. */
  step(moves: readonly Move[]): Promise<Float32Array[][]>;
  dispose(): void;
}

interface Waiting extends Move {
  answer(logits: Promise<Float32Array[]>): void;
}

export function inLockstep(count: number, batch: Batch): Decoding[] {
  const open = new Set(Array(count).keys());
  const waiting: Waiting[] = [];
  const stepIfReady = (): void => {
    if (waiting.length === 0 || waiting.length < open.size) return;
    const moves = waiting.splice(0).sort((a, b) => a.input - b.input);
    const logits = batch.step(moves);
    for (const [at, { answer }] of moves.entries()) answer(logits.then((all) => all[at] ?? []));
  };
  return [...open].map((input) => ({
    advance: (parents, tokens) =>
      new Promise((answer) => {
        waiting.push({ input, parents, tokens, answer });
        stepIfReady();
      }),
    dispose(): void {
      if (open.delete(input) && open.size === 0) batch.dispose();
      stepIfReady();
    },
  }));
}
