// The operations over one flat memory, as calls of a few kernels that take addresses. WASM and WebGPU differ only in
// the kernels, which take the same arguments in the same order, and in how they hold a matrix.

import {
  FORMULAS,
  type Formula,
  type Matrix,
  type Operations,
  type Product,
  type Sight,
  type Tensor,
} from '../../networks/operations.ts';
import type { Stored } from '../../networks/weights.ts';
import type { Arena } from './arena.ts';
import { Scoped } from './scoped.ts';

/** The arguments of each kernel. An address of 0 is none, and `epsilon` is a float's bits. */
export const KERNELS = {
  linear: ['rows', 'outs', 'ins', 'x', 'xStride', 'scales', 'bias', 'isRectified', 'plus', 'plusStride', 'out'],
  normalise: ['rows', 'width', 'x', 'xStride', 'gain', 'epsilon', 'out'],
  attend: [
    'rows',
    'heads',
    'size',
    'queries',
    'queryStride',
    'keys',
    'keyStride',
    'sight',
    'longest',
    'nearness',
    'out',
  ],
  mix: ['rows', 'width', 'formula', 'a', 'aStride', 'b', 'bStride', 'c', 'cStride', 'd', 'dStride', 'out'],
  gather: ['rows', 'width', 'x', 'xStride', 'xWidth', 'order', 'out'],
  best: ['rows', 'width', 'logits', 'masks', 'maskStride', 'count', 'out'],
} as const;

export type Kernel = keyof typeof KERNELS;

/** A product's input is padded with zeros to a multiple of this. */
export const INS_MULTIPLE = 8;

export interface Flat extends Tensor {
  address: number;
  stride: number;
}

/**
 * Each row is its number of keys, its position, and its keys. After the rows comes the bias, if there is one: for each
 * head, one for each offset from `-longest` to `longest`.
 */
interface FlatSight extends Flat {
  heads: number;
  hasNearness: boolean;
}

export abstract class FlatOperations<Held extends { release(): void }> extends Scoped implements Operations {
  readonly isShapeBound = false;
  protected abstract readonly arena: Arena;
  /** The size of each tensor that has memory of its own. */
  readonly #owned = new Map<Tensor, number>();
  readonly #matrices = new Map<Matrix, { scales: Flat; held: Held }>();
  /** Whether `linear` takes two more arguments, `gain` and `epsilon`, and normalises its input itself. */
  protected readonly fusesNorms: boolean = false;

  protected abstract write(address: number, values: Float32Array): void;
  protected abstract fetch(address: number, length: number): Promise<Float32Array>;
  /** `data` is `outs` rows of `ins`, which is a multiple of `INS_MULTIPLE`. */
  protected abstract hold(data: Int8Array | Float32Array, outs: number, ins: number): Held;
  protected abstract run(kernel: Kernel, values: number[], held?: Held): void;

  get alive(): number {
    return this.#owned.size + this.#matrices.size;
  }

  matrix(parts: readonly Stored[], scale = 1): Matrix {
    const rowsOf = ({ shape }: Stored): number => shape[0] ?? 0;
    const [outs, ins] = [parts.reduce((sum, part) => sum + rowsOf(part), 0), parts[0]?.shape[1] ?? 0];
    const stride = paddedIns(ins);
    const data = new (parts.every((part) => part.scales) ? Int8Array : Float32Array)(outs * stride);
    const factors = new Float32Array(outs);
    let out = 0;
    for (const part of parts) {
      for (let row = 0; row < rowsOf(part); row++, out++) {
        data.set(part.data.subarray(row * ins, (row + 1) * ins), out * stride);
        factors[out] = scale * (part.scales?.[row] ?? 1);
      }
    }
    const matrix = { outs, ins };
    this.#matrices.set(matrix, { held: this.hold(data, outs, stride), scales: this.upload(factors, outs) });
    return matrix;
  }

  upload(values: Float32Array, width: number): Flat {
    const tensor = this.table(values.length / width, width);
    this.write(tensor.address, values);
    return tensor;
  }

  table(rows: number, width: number, size = rows * width): Flat {
    const tensor = { rows, width, stride: width, address: this.arena.take(size) };
    this.#owned.set(tensor, size);
    this.track(tensor);
    return tensor;
  }

  sight({ keys, heads, nearness }: Sight): Tensor {
    const longest = keys.reduce((most, { length }) => Math.max(most, length), 0);
    const [width, span] = [longest + 2, 2 * longest + 1];
    const values = new Float32Array(keys.length * width + (nearness ? heads * span : 0));
    for (const [row, own] of keys.entries())
      values.set([own.length, nearness?.positions[row] ?? 0, ...own], row * width);
    for (let at = 0; nearness && at < heads * span; at++)
      values[keys.length * width + at] = nearness.bias(Math.floor(at / span), (at % span) - longest);
    const tensor = this.table(keys.length, width, values.length);
    this.write(tensor.address, values);
    return Object.assign(tensor, { heads, hasNearness: Boolean(nearness) });
  }

  order(rows: readonly number[]): Tensor {
    return this.upload(Float32Array.from(rows), 1);
  }

  linear(given: Flat, matrix: Matrix, { norm, bias, isRectified, plus, into }: Product = {}): Tensor {
    const { scales, held } = this.#matrices.get(matrix) as { scales: Flat; held: Held };
    const [{ rows }, { outs }, ins] = [given, matrix, paddedIns(matrix.ins)];
    const fused = this.fusesNorms && ins === matrix.ins ? norm : undefined;
    const normal = norm && !fused ? this.normalise(given, norm.gain as Flat, norm.epsilon) : given;
    const x = ins === matrix.ins ? normal : this.#copy(normal, rows, ins);
    const [table, added] = [into?.table as Flat | undefined, plus as Flat | undefined];
    const out = table ? { ...table, rows, address: table.address + (into?.row ?? 0) * outs } : this.table(rows, outs);
    const extras = [
      (bias as Flat | undefined)?.address ?? 0,
      isRectified ? 1 : 0,
      added?.address ?? 0,
      added?.stride ?? 0,
    ];
    const values = [rows, outs, ins, x.address, x.stride, scales.address, ...extras, out.address];
    if (this.fusesNorms) values.push((fused?.gain as Flat | undefined)?.address ?? 0, bitsOf(fused?.epsilon ?? 0));
    this.run('linear', values, held);
    this.free(...[normal, x].filter((made) => made !== given));
    return out;
  }

  normalise({ rows, width, address, stride }: Flat, gain: Flat, epsilon: number): Flat {
    const out = this.table(rows, width);
    this.run('normalise', [rows, width, address, stride, gain.address, bitsOf(epsilon), out.address]);
    return out;
  }

  attend({ rows, width, address, stride }: Flat, table: Flat, sight: FlatSight): Tensor {
    const out = this.table(rows, width);
    const keys = table.address + table.width - 2 * width;
    const nearness = sight.hasNearness ? sight.address + rows * sight.width : 0;
    const seen = [sight.address, sight.width - 2, nearness];
    this.run('attend', [
      rows,
      sight.heads,
      width / sight.heads,
      address,
      stride,
      keys,
      table.stride,
      ...seen,
      out.address,
    ]);
    return out;
  }

  mix(formula: Formula, ...parts: Flat[]): Tensor {
    const [first] = parts as [Flat];
    const out = this.table(first.rows, first.width);
    const places = [0, 1, 2, 3].map((at) => parts[at] ?? first).flatMap(({ address, stride }) => [address, stride]);
    this.run('mix', [first.rows, first.width, FORMULAS.indexOf(formula), ...places, out.address]);
    return out;
  }

  gather(x: Flat, order: Flat): Tensor {
    return this.#copy(x, order.rows, x.width, order.address);
  }

  #copy(x: Flat, rows: number, width: number, order = 0): Flat {
    const out = this.table(rows, width);
    this.run('gather', [rows, width, x.address, x.stride, x.width, order, out.address]);
    return out;
  }

  columns({ rows, width, address, stride }: Flat, first: number, parts: number, count = 1): Flat {
    return { rows, width: (count * width) / parts, address: address + (first * width) / parts, stride };
  }

  regroup(x: Flat, rows: number): Flat {
    const width = (x.rows * x.width) / rows;
    return { rows, width, address: x.address, stride: width };
  }

  read({ address, rows, width }: Flat): Promise<Float32Array> {
    return this.fetch(address, rows * width);
  }

  free(...held: (Tensor | Matrix)[]): void {
    for (const one of held) {
      const [size, matrix] = [this.#owned.get(one as Tensor), this.#matrices.get(one as Matrix)];
      if (size !== undefined) this.arena.give((one as Flat).address, size);
      if (matrix) this.free(matrix.scales);
      matrix?.held.release();
      this.#owned.delete(one as Tensor);
      this.#matrices.delete(one as Matrix);
    }
  }
}

const FLOAT = new DataView(new ArrayBuffer(4));

function bitsOf(value: number): number {
  FLOAT.setFloat32(0, value);
  return FLOAT.getUint32(0);
}

function paddedIns(ins: number): number {
  return Math.ceil(ins / INS_MULTIPLE) * INS_MULTIPLE;
}
