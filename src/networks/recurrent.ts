// The forward pass of Triples2GRU and Triples2LSTM. It mirrors training/trainer/model.py.

import { CELLS, type Cell } from './cells.ts';
import { inLockstep, type Move } from './lockstep.ts';
import type { RecurrentFamily } from './manifest.ts';
import type { Decoding, Network } from './network.ts';
import type { Matrix, Operations, Tensor } from './operations.ts';
import { expanded, lookUp, type Stored, type Weights } from './weights.ts';

const LAYERS = {
  triple: ['encoder.triple', 'encoder.triple_bias'],
  set: ['encoder.set', 'encoder.set_bias'],
  input: ['decoder.input', 'decoder.input_bias'],
  projection: ['decoder.projection', 'decoder.projection_bias'],
  output: ['decoder.embedding', 'decoder.output_bias'],
} as const;

type Layers = Record<keyof typeof LAYERS, { matrix: Matrix; bias: Tensor }>;

export class Recurrent implements Network {
  readonly #ops: Operations;
  readonly #inputs: Stored;
  readonly #words: Stored;
  readonly #layers: Layers;
  readonly #cell: Cell;
  readonly #matrices: Matrix[];

  constructor(family: RecurrentFamily, weights: Pick<Weights, 'stored'>, operations: Operations) {
    const matrixOf = (name: string): Matrix => operations.matrix([weights.stored(name)]);
    this.#ops = operations;
    this.#cell = CELLS[family];
    this.#matrices = this.#cell.matrices.map((name) => matrixOf(`decoder.${name}`));
    this.#inputs = weights.stored('encoder.embedding');
    this.#words = weights.stored('decoder.embedding');
    const layers = Object.entries(LAYERS).map(([layer, [matrix, bias]]) => {
      const { values } = expanded(weights.stored(bias));
      return [layer, { matrix: matrixOf(matrix), bias: operations.upload(values, values.length) }];
    });
    this.#layers = Object.fromEntries(layers);
  }

  encode(input: readonly number[], rows: number): Decoding {
    return this.encodeAll([input], rows)[0] as Decoding;
  }

  encodeAll(inputs: readonly (readonly number[])[], rows: number): Decoding[] {
    const ops = this.#ops;
    let state = ops.scope(() => this.#cell.start(ops, this.#encoded(inputs)));
    /** Where each input's rows begin in the state. */
    let firsts = new Map(inputs.map((_, input) => [input, input]));
    const step = (moves: readonly Move[]): Tensor => {
      const parents = moves.flatMap(({ input, parents: own }) => own.map((row) => (firsts.get(input) ?? 0) + row));
      const tokens = moves.flatMap((move) => move.tokens);
      const [logits, ...next] = ops.scope(() => this.#step(state, parents, tokens));
      ops.free(...state);
      state = next;
      let row = 0;
      firsts = new Map();
      for (const { input, tokens: own } of moves) {
        firsts.set(input, row);
        row += own.length;
      }
      return logits as Tensor;
    };
    return inLockstep(inputs.length, rows, { step, dispose: () => ops.free(...state) }, ops);
  }

  represent(input: readonly number[]): Promise<Float32Array> {
    const encoded = this.#ops.scope(() => this.#encoded([input]));
    return this.#ops.read(encoded).finally(() => this.#ops.free(encoded));
  }

  dispose(): void {
    this.#ops.free(...this.#matrices, ...Object.values(this.#layers).flatMap(({ matrix, bias }) => [matrix, bias]));
  }

  /** An input holds the subject, predicate and object of each triple in turn. Gives [inputs, state]. */
  #encoded(inputs: readonly (readonly number[])[]): Tensor {
    const ops = this.#ops;
    const { triple, set } = this.#layers;
    const maxTriples = set.matrix.ins / triple.matrix.outs;
    const ids = inputs.flatMap((input) => Array.from({ length: 3 * maxTriples }, (_, at) => input[at] ?? 0));
    const present = inputs.flatMap((input, group) =>
      Array.from({ length: maxTriples }, (_, at) => (at * 3 < input.length ? group * maxTriples + at : -1)),
    );
    const embedded = ops.upload(lookUp(this.#inputs, ids), triple.matrix.ins);
    const order = ops.order(present, present.length);
    const triples = ops.linear(embedded, triple.matrix, { bias: triple.bias, isRectified: true });
    return this.#dense(ops.regroup(ops.gather(triples, order), inputs.length), 'set');
  }

  /** Gives the logits, and then the next state. */
  #step(previous: Tensor[], parents: readonly number[], tokens: readonly number[]): Tensor[] {
    const ops = this.#ops;
    const words = ops.upload(lookUp(this.#words, tokens), this.#layers.input.matrix.ins);
    const order = ops.order(parents, previous[0]?.rows ?? 0);
    const state = previous.map((part) => ops.gather(part, order));
    const next = this.#cell.step(ops, this.#dense(words, 'input'), state, this.#matrices);
    return [this.#dense(this.#dense(next[0] as Tensor, 'projection'), 'output'), ...next];
  }

  #dense(x: Tensor, layer: keyof Layers): Tensor {
    const { matrix, bias } = this.#layers[layer];
    return this.#ops.linear(x, matrix, { bias });
  }
}
