// The operations that every forward pass is written in. Each backend supplies them, in `runtime/kernels/`.

import type { Listed } from './network.ts';
import type { Stored } from './weights.ts';

/** Rows of 32-bit numbers, wherever the backend keeps them. */
export interface Tensor {
  readonly rows: number;
  readonly width: number;
}

/** The weights of a product, as the backend holds them. */
export interface Matrix {
  readonly outs: number;
  readonly ins: number;
}

export interface Product {
  /** The input is first normalised, as by `normalise`. */
  norm?: { gain: Tensor; epsilon: number };
  /** One row, added to each. */
  bias?: Tensor;
  isRectified?: boolean;
  /** Added last. */
  plus?: Tensor;
  /** The result is also these rows of a table, from `row` on, which must not have been written yet. */
  into?: { table: Tensor; row: number };
}

/** Which keys each query attends to. It is made once, for all layers. */
export interface Sight {
  /** For each query, rows of the table, in the order of their positions. */
  keys: readonly (readonly number[])[];
  heads: number;
  /** T5's bias, by a key's position less the query's. */
  nearness?: { positions: readonly number[]; bias(head: number, offset: number): number };
}

/**
 * Applied to each number of some tensors of one shape:
 * - `tanh`: tanh(a)
 * - `gated`: σ(a) · b
 * - `shown`: σ(a) · tanh(b)
 * - `geglu`: gelu(a) · b
 * - `blended`, a GRU's next state: c + σ(a) · (tanh(b) − c)
 * - `remembered`, an LSTM's next memory: σ(b) · d + σ(a) · tanh(c)
 */
export const FORMULAS = ['tanh', 'gated', 'shown', 'geglu', 'blended', 'remembered'] as const;
export type Formula = (typeof FORMULAS)[number];

/** Within one step, everything is uploaded before anything is computed, so that a GPU gets one submission. */
export interface Operations {
  /** Whether it compiles a shader for each shape, so that padding to a few shapes pays. */
  readonly isShapeBound: boolean;
  /** How many tensors and matrices are alive. */
  readonly alive: number;

  /** The rows of several matrices as one, times `scale`. */
  matrix(parts: readonly Stored[], scale?: number): Matrix;
  upload(values: Float32Array, width: number): Tensor;
  /** For `into` to fill. */
  table(rows: number, width: number): Tensor;
  /** `capacity` is the number of rows in the tables that it is for. */
  sight(sight: Sight, capacity: number): Tensor;
  /** For `gather`: rows of a tensor that has `among` of them. A row of -1 is zeros. */
  order(rows: readonly number[], among: number): Tensor;

  linear(x: Tensor, matrix: Matrix, product?: Product): Tensor;
  /** Scales each row to a root mean square of one, and then by `gain`. */
  normalise(x: Tensor, gain: Tensor, epsilon: number): Tensor;
  /** The last two parts of `table`, each as wide as `queries`, are the keys and the values. */
  attend(queries: Tensor, table: Tensor, sight: Tensor): Tensor;
  mix(formula: Formula, ...parts: Tensor[]): Tensor;
  gather(x: Tensor, order: Tensor): Tensor;
  /** `count` equal parts, side by side, from the `first`, of `parts` in all. It lives no longer than `x`. */
  columns(x: Tensor, first: number, parts: number, count?: number): Tensor;
  /** The same numbers in fewer, longer rows. It lives no longer than `x`. */
  regroup(x: Tensor, rows: number): Tensor;

  /**
   * Only where reading back is dear. Log-softmax under a mask, which is `packedMasks` uploaded. Each row gets `count`
   * pairs of token and log-probability: the best two watched tokens, and then the best open ones. A missing token is -1.
   */
  best?(logits: Tensor, masks: Tensor, count: number): Tensor;
  /** Only where reading back is free. The same for one row that has been read, with no tensor in between. */
  listed?(logits: Float32Array, mask: Uint8Array): Listed;
  read(x: Tensor): Promise<Float32Array>;

  /** Frees what `work` made and did not return. */
  scope<T extends Tensor | Tensor[]>(work: () => T): T;
  free(...held: (Tensor | Matrix)[]): void;
}

/** The backend is of no more use, though another may be. */
export class BackendFailure extends Error {}
