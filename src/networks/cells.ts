// One step of each recurrent cell. They mirror training/trainer/families.py.

import type { Matrix, Operations, Tensor } from './operations.ts';

export interface Cell {
  /** Its own matrices, among the model's `decoder.` weights. */
  matrices: string[];
  /** The first state, from the encoder's vector. The first of a state's tensors is the one that predicts. */
  start(operations: Operations, encoded: Tensor): Tensor[];
  /** `fed` is the input's share of each gate. */
  step(operations: Operations, fed: Tensor, state: Tensor[], matrices: Matrix[]): Tensor[];
}

const gru: Cell = {
  matrices: ['gates', 'candidate'],
  start: (_, encoded) => [encoded],
  step(ops, fed, state, matrices) {
    const [[hidden], [gates, candidate]] = [state as [Tensor], matrices as [Matrix, Matrix]];
    const opened = ops.linear(hidden, gates, { plus: ops.columns(fed, 0, 3, 2) });
    const reset = ops.mix('gated', ops.columns(opened, 0, 2), hidden);
    const proposed = ops.linear(reset, candidate, { plus: ops.columns(fed, 2, 3) });
    return [ops.mix('blended', ops.columns(opened, 1, 2), proposed, hidden)];
  },
};

const lstm: Cell = {
  matrices: ['gates'],
  start: (ops, encoded) => [ops.mix('tanh', encoded), encoded],
  step(ops, fed, state, [gates]) {
    const [hidden, memory] = state as [Tensor, Tensor];
    // The input and forget gates, the candidate, and the output gate.
    const opened = ops.linear(hidden, gates as Matrix, { plus: fed });
    const kept = ops.mix('remembered', ...[0, 1, 2].map((gate) => ops.columns(opened, gate, 4)), memory);
    return [ops.mix('shown', ops.columns(opened, 3, 4), kept), kept];
  },
};

export const CELLS = { triples2gru: gru, triples2lstm: lstm };
