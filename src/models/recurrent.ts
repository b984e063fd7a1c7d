// The forward pass of Triples2GRU and Triples2LSTM, on whichever TensorFlow.js backend is active. It mirrors
// training/trainer/model.py. Embeddings are looked up on the CPU, which keeps ids out of textures.

import * as tf from '@tensorflow/tfjs';
import { CELLS, type Cell } from './cells.ts';
import type { RecurrentFamily } from './manifest.ts';
import type { Decoding, Network } from './network.ts';
import { rowOf, type Weight, type Weights } from './weights.ts';

interface Dense {
  matrix: tf.Tensor2D; // [in, out]
  bias: tf.Tensor1D;
}

const LAYERS = {
  triple: ['encoder.triple', 'encoder.triple_bias'],
  set: ['encoder.set', 'encoder.set_bias'],
  input: ['decoder.input', 'decoder.input_bias'],
  projection: ['decoder.projection', 'decoder.projection_bias'],
  output: ['decoder.embedding', 'decoder.output_bias'],
} as const;

type Layers = Record<keyof typeof LAYERS, Dense>;

export class Recurrent implements Network {
  readonly #inputs: Weight;
  readonly #words: Weight;
  readonly #layers: Layers;
  readonly #cell: Cell;
  readonly #matrices: tf.Tensor2D[];

  constructor(family: RecurrentFamily, weights: Pick<Weights, 'get'>) {
    const transposed = (name: string): tf.Tensor2D => {
      const { values, shape } = weights.get(name);
      return tf.transpose(tf.tensor2d(values, shape as [number, number]));
    };
    this.#cell = CELLS[family];
    this.#matrices = tf.tidy(() => this.#cell.matrices.map((name) => transposed(`decoder.${name}`)));
    this.#inputs = weights.get('encoder.embedding');
    this.#words = weights.get('decoder.embedding');
    this.#layers = tf.tidy(() => {
      const entries = Object.entries(LAYERS).map(([layer, [matrix, bias]]) => [
        layer,
        { matrix: transposed(matrix), bias: tf.tensor1d(weights.get(bias).values) },
      ]);
      return Object.fromEntries(entries);
    });
  }

  encode(input: readonly number[], rows: number): Decoding {
    let state = tf.tidy(() => tf.tile(this.#cell.start(this.#encoded(input)), [rows, 1]));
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

  represent(input: readonly number[]): Promise<Float32Array> {
    const encoded = tf.tidy(() => this.#encoded(input));
    return encoded.data<'float32'>().finally(() => encoded.dispose());
  }

  dispose(): void {
    tf.dispose([...this.#matrices, ...Object.values(this.#layers).flatMap(({ matrix, bias }) => [matrix, bias])]);
  }

  /** `input` holds the subject, predicate and object of each triple in turn. Gives [1, state]. */
  #encoded(input: readonly number[]): tf.Tensor2D {
    const { triple, set } = this.#layers;
    const maxTriples = set.matrix.shape[0] / triple.matrix.shape[1];
    const embedded = lookUp(this.#inputs, input, maxTriples * 3).reshape<tf.Tensor2D>([maxTriples, -1]);
    const present = Float32Array.from({ length: maxTriples }, (_, at) => Number(at * 3 < input.length));
    const encoded = tf.relu(dense(embedded, triple)).mul(tf.tensor2d(present, [maxTriples, 1]));
    return dense(encoded.reshape([1, -1]), set);
  }

  /** The batch keeps its size as the beam shrinks, since a GPU compiles shaders for each shape. */
  #step(previous: tf.Tensor2D, parents: readonly number[], tokens: readonly number[]): [tf.Tensor2D, tf.Tensor2D] {
    const { input, projection, output } = this.#layers;
    const [rows] = previous.shape;
    const choice = new Float32Array(rows * rows);
    for (const [row, parent] of parents.entries()) choice[row * rows + parent] = 1;

    const state = tf.matMul<tf.Tensor2D>(tf.tensor2d(choice, [rows, rows]), previous);
    const fed = dense(lookUp(this.#words, tokens, rows), input); // [rows, gates * width]
    const [next, shown] = this.#cell.step(fed, state, this.#matrices);
    return [next, dense(dense(shown, projection), output)]; // logits: [rows, outputs]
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
