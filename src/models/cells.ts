// One step of each recurrent cell. They mirror training/trainer/families.py.

import * as tf from '@tensorflow/tfjs';

export interface Cell {
  /** Its own matrices, among the model's `decoder.` weights. */
  matrices: string[];
  /** The first state, from the encoder's vector. A state is one row, which may hold several vectors. */
  start(encoded: tf.Tensor2D): tf.Tensor2D;
  /** `fed` is the input's share of each gate. Gives the next state, and the vector that predicts from it. */
  step(fed: tf.Tensor2D, state: tf.Tensor2D, matrices: tf.Tensor2D[]): [state: tf.Tensor2D, output: tf.Tensor2D];
}

const gru: Cell = {
  matrices: ['gates', 'candidate'],
  start: (encoded) => encoded,
  step(fed, state, matrices) {
    const [gates, candidate] = matrices as [tf.Tensor2D, tf.Tensor2D];
    const [rows, width] = state.shape;
    const opened = tf.sigmoid(fed.slice([0, 0], [rows, 2 * width]).add<tf.Tensor2D>(state.matMul(gates)));
    const [reset, update] = columns(opened, 2) as [tf.Tensor2D, tf.Tensor2D];
    const proposed = tf.tanh(fed.slice([0, 2 * width]).add(state.mul(reset).matMul(candidate)));
    const next = state.add<tf.Tensor2D>(update.mul(proposed.sub(state)));
    return [next, next];
  },
};

type Four = [tf.Tensor2D, tf.Tensor2D, tf.Tensor2D, tf.Tensor2D];

const lstm: Cell = {
  matrices: ['gates'],
  start: (encoded) => tf.concat([tf.tanh(encoded), encoded], 1),
  step(fed, state, [gates]) {
    const [hidden, memory] = columns(state, 2) as [tf.Tensor2D, tf.Tensor2D];
    const [input, forget, candidate, output] = columns(fed.add(hidden.matMul(gates as tf.Tensor2D)), 4) as Four;
    const kept = tf
      .sigmoid(forget)
      .mul(memory)
      .add<tf.Tensor2D>(tf.sigmoid(input).mul(tf.tanh(candidate)));
    const shown = tf.sigmoid(output).mul<tf.Tensor2D>(tf.tanh(kept));
    return [tf.concat([shown, kept], 1), shown];
  },
};

export const CELLS = { triples2gru: gru, triples2lstm: lstm };

function columns(matrix: tf.Tensor2D, parts: number): tf.Tensor2D[] {
  return tf.split(matrix, parts, 1);
}
