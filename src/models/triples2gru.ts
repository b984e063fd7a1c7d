// The forward pass of Triples2GRU, on whichever TensorFlow.js backend is active. It mirrors
// training/trainer/model.py. Embeddings are looked up on the CPU, which keeps ids out of textures.

import * as tf from '@tensorflow/tfjs';
import type { Decoding, Network } from './network.ts';
import { rowOf, type Weight, type Weights } from './weights.ts';

interface Dense {
  matrix: tf.Tensor2D; // [in, out]
  bias?: tf.Tensor1D;
}

const LAYERS = {
  triple: ['encoder.triple', 'encoder.triple_bias'],
  set: ['encoder.set', 'encoder.set_bias'],
  input: ['decoder.input', 'decoder.input_bias'],
  gates: ['decoder.gates'],
  candidate: ['decoder.candidate'],
  projection: ['decoder.projection', 'decoder.projection_bias'],
  output: ['decoder.embedding', 'decoder.output_bias'],
} as const;

type Layers = Record<keyof typeof LAYERS, Dense>;

export class Triples2Gru implements Network {
  readonly #inputs: Weight;
  readonly #words: Weight;
  readonly #layers: Layers;

  constructor(weights: Pick<Weights, 'get'>) {
    this.#inputs = weights.get('encoder.embedding');
    this.#words = weights.get('decoder.embedding');
    this.#layers = tf.tidy(() => {
      const entries = Object.entries(LAYERS).map(([layer, [matrix, bias]]) => {
        const { values, shape } = weights.get(matrix);
        const transposed = tf.transpose(tf.tensor2d(values, shape as [number, number]));
        return [layer, { matrix: transposed, bias: bias && tf.tensor1d(weights.get(bias).values) }];
      });
      return Object.fromEntries(entries);
    });
  }

  encode(input: readonly number[], rows: number): Decoding {
    let state = tf.tidy(() => tf.tile(this.#firstState(input), [rows, 1]));
    return {
      advance: async (parents, tokens) => {
        const [next, logits] = tf.tidy(() => this.#step(state, parents, tokens));
        state.dispose();
        state = next;
        const values = await logits.data<'float32'>().finally(() => logits.dispose());
        return tokens.map((_, row) => rowOf({ shape: logits.shape, values }, row));
      },
      dispose: () => state.dispose(),
    };
  }

  dispose(): void {
    for (const { matrix, bias } of Object.values(this.#layers)) tf.dispose(bias ? [matrix, bias] : matrix);
  }

  /** `input` holds the subject, predicate and object of each triple in turn. Gives [1, state]. */
  #firstState(input: readonly number[]): tf.Tensor2D {
    const { triple, set } = this.#layers;
    const maxTriples = set.matrix.shape[0] / triple.matrix.shape[1];
    const embedded = lookUp(this.#inputs, input, maxTriples * 3).reshape<tf.Tensor2D>([maxTriples, -1]);
    const present = Float32Array.from({ length: maxTriples }, (_, at) => Number(at * 3 < input.length));
    const encoded = tf.relu(dense(embedded, triple)).mul(tf.tensor2d(present, [maxTriples, 1]));
    return dense(encoded.reshape([1, -1]), set);
  }

  /** The batch keeps its size as the beam shrinks, since a GPU compiles shaders for each shape. */
  #step(previous: tf.Tensor2D, parents: readonly number[], tokens: readonly number[]): [tf.Tensor2D, tf.Tensor2D] {
    const { input, gates, candidate, projection, output } = this.#layers;
    const [rows, width] = previous.shape;
    const choice = new Float32Array(rows * rows);
    for (const [row, parent] of parents.entries()) choice[row * rows + parent] = 1;

    const state = tf.matMul<tf.Tensor2D>(tf.tensor2d(choice, [rows, rows]), previous); // [rows, width]
    const fed = dense(lookUp(this.#words, tokens, rows), input); // [rows, 3 * width]
    const opened = tf.sigmoid(fed.slice([0, 0], [rows, 2 * width]).add(dense(state, gates)));
    const [reset, update] = [opened.slice([0, 0], [rows, width]), opened.slice([0, width])];
    const proposed = tf.tanh(fed.slice([0, 2 * width]).add(dense(state.mul(reset), candidate)));
    const next = state.add<tf.Tensor2D>(update.mul(proposed.sub(state)));
    return [next, dense(dense(next, projection), output)]; // logits: [rows, outputs]
  }
}

function dense(x: tf.Tensor2D, { matrix, bias }: Dense): tf.Tensor2D {
  return tf.fused.matMul({ a: x, b: matrix, bias }) as tf.Tensor2D;
}

/** The rows of `ids`, padded with zeros to [rows, width]. */
function lookUp(table: Weight, ids: readonly number[], rows: number): tf.Tensor2D {
  const width = table.shape[1] ?? 0;
  const values = new Float32Array(rows * width);
  for (const [at, id] of ids.entries()) values.set(rowOf(table, id), at * width);
  return tf.tensor2d(values, [rows, width]);
}
