// The operations on WebGL 2, with our own programs. A program cannot read the texture that it draws to, so each tensor
// has a texture of its own, with four numbers in a texel and zeros after the last of a row.

import {
  BackendFailure,
  FORMULAS,
  type Formula,
  type Matrix,
  type Operations,
  type Product,
  type Sight,
  type Tensor,
} from '../../networks/operations.ts';
import type { Stored } from '../../networks/weights.ts';
import { WEIGHT_OFFSET } from './glsl.ts';
import { Scoped } from './scoped.ts';
import { type Region, type Texture, WebGlDevice } from './webgl-device.ts';

/** A tensor, or a part of one. `left` is in numbers. */
interface View extends Tensor {
  texture: Texture;
  left: number;
  top: number;
  /** Whether other numbers may follow a row's last, in place of zeros. */
  isCut?: boolean;
}

/** It has a row for each query, and then one for each head's bias, if there is one. `glsl.ts` gives their layout. */
interface SightView extends View {
  heads: number;
  longest: number;
}

export class WebGlOperations extends Scoped implements Operations {
  readonly isShapeBound = false;
  readonly #device: WebGlDevice;
  readonly #tensors = new Set<Tensor>();
  readonly #matrices = new Map<Matrix, Region>();

  /** On a context of its own. */
  constructor() {
    super();
    const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false, powerPreference: 'high-performance' });
    if (!gl) throw new BackendFailure('this browser does not offer it');
    this.#device = new WebGlDevice(gl as WebGL2RenderingContext);
  }

  close(): void {
    this.#device.close();
  }

  get alive(): number {
    return this.#tensors.size + this.#matrices.size;
  }

  matrix(parts: readonly Stored[], scale = 1): Matrix {
    const outs = parts.reduce((sum, { shape }) => sum + (shape[0] ?? 0), 0);
    const ins = parts[0]?.shape[1] ?? 0;
    const columns = texelsOf(ins) + 1;
    const rows = texelsOf(outs);
    const bytes = new Uint8Array(16 * columns * rows);
    const floats = new Float32Array(bytes.buffer);
    let out = 0;
    for (const { data, scales } of parts) {
      if (!scales) throw new Error('The WebGL kernels take only int8 weights.');
      for (let row = 0; row < scales.length; row++, out++) {
        const channel = 4 * columns * (out >> 2) + (out & 3);
        for (let at = 0; at < ins; at++)
          bytes[4 * channel + 16 * (at >> 2) + (at & 3)] = (data[row * ins + at] as number) + WEIGHT_OFFSET;
        floats[channel + 4 * (columns - 1)] = scale * (scales[row] as number);
      }
    }
    const weights = { texture: this.#device.create(columns, rows), left: 0, top: 0, columns, rows };
    this.#device.write(weights, bytes.buffer);
    const matrix = { outs, ins };
    this.#matrices.set(matrix, weights);
    return matrix;
  }

  upload(values: Float32Array, width: number): View {
    const tensor = this.table(values.length / width, width);
    this.#device.write(regionOf(tensor), restrided(values, width, 4 * texelsOf(width)).buffer);
    return tensor;
  }

  table(rows: number, width: number): View {
    const tensor = { rows, width, texture: this.#device.borrow(texelsOf(width), rows), left: 0, top: 0 };
    this.#tensors.add(tensor);
    this.track(tensor);
    return tensor;
  }

  sight({ keys, heads, nearness }: Sight): SightView {
    const longest = keys.reduce((most, { length }) => Math.max(most, length), 1);
    const span = nearness ? 2 * longest + 1 : 0;
    const width = 4 * Math.max(1 + texelsOf(longest), texelsOf(span));
    const values = new Float32Array((keys.length + (nearness ? heads : 0)) * width);
    for (const [row, own] of keys.entries()) {
      // Keys are read four at a time. The spare ones get no weight, but must be rows that have been written.
      values.fill(own[0] ?? 0, row * width, (row + 1) * width);
      values.set([own.length, nearness?.positions[row] ?? 0], row * width);
      values.set(own, row * width + 4);
    }
    for (let head = 0; nearness && head < heads; head++) {
      for (let at = 0; at < span; at++) values[(keys.length + head) * width + at] = nearness.bias(head, at - longest);
    }
    return Object.assign(this.upload(values, width), { heads, longest });
  }

  order(rows: readonly number[]): Tensor {
    return this.upload(Float32Array.from(rows), 1);
  }

  linear(x: View, matrix: Matrix, { norm, bias, isRectified, plus, into }: Product = {}): Tensor {
    return this.scope(() => {
      const out = into ? { ...(into.table as View), top: into.row, rows: x.rows } : this.table(x.rows, matrix.outs);
      const inputs = {
        x: norm ? regionOf(this.#norm('prenorm', x, norm.gain as View, norm.epsilon)) : this.#aligned(x),
        weights: this.#matrices.get(matrix),
        bias: bias && this.#aligned(bias as View),
        plus: plus && this.#aligned(plus as View),
      };
      const numbers = { texels: texelsOf(x.width), isNormed: norm ? 1 : 0, isRectified: isRectified ? 1 : 0 };
      this.#device.draw('linear', regionOf(out), inputs, numbers);
      return out;
    });
  }

  normalise(x: View, gain: View, epsilon: number): Tensor {
    return this.scope(() => this.#norm('normalise', x, gain, epsilon));
  }

  #norm(program: 'normalise' | 'prenorm', x: View, gain: View, epsilon: number): View {
    const texels = texelsOf(x.width);
    const out = this.table(x.rows, program === 'prenorm' ? 4 * (texels + 1) : x.width);
    const inputs = { x: this.#aligned(x), gain: this.#aligned(gain) };
    this.#device.draw(program, regionOf(out), inputs, { texels, width: x.width, epsilon });
    return out;
  }

  /** Two draws, since the fragments of one head cannot share its scores within a draw. */
  attend(queries: View, table: View, seen: SightView): Tensor {
    const { rows, width } = queries;
    const { heads, longest } = seen;
    const size = width / heads;
    const numbers = { texels: texelsOf(size), groups: texelsOf(longest), longest };
    const part = (fromEnd: number): Region =>
      this.#aligned({ ...table, left: table.left + table.width - fromEnd * width, width, isCut: true }, size);
    const sight = regionOf(seen);
    const nearness = seen.rows > rows ? { ...sight, top: rows } : undefined;

    return this.scope(() => {
      const scores = regionOf(this.table(rows, 4 * heads * numbers.groups));
      const inputs = { queries: this.#aligned(queries, size), keys: part(2), sight, nearness };
      this.#device.draw('score', scores, inputs, numbers);
      const out = this.table(rows, 4 * heads * numbers.texels);
      this.#device.draw('attend', regionOf(out), { scores, values: part(1), sight }, numbers);
      return out.width === width ? out : this.#repacked(out, rows, 4 * numbers.texels, size);
    });
  }

  mix(formula: Formula, ...parts: View[]): Tensor {
    const { rows, width } = parts[0] as View;
    return this.scope(() => {
      const out = this.table(rows, width);
      const [first, second = first, third = first, fourth = first] = parts.map((part) => this.#aligned(part));
      this.#device.draw('mix', regionOf(out), { first, second, third, fourth }, { formula: FORMULAS.indexOf(formula) });
      return out;
    });
  }

  gather(x: View, order: View): Tensor {
    return this.scope(() => {
      const out = this.table(order.rows, x.width);
      this.#device.draw('gather', regionOf(out), { x: this.#aligned(x), order: regionOf(order) });
      return out;
    });
  }

  columns(x: View, first: number, parts: number, count = 1): View {
    return { ...x, left: x.left + (first * x.width) / parts, width: (count * x.width) / parts, isCut: true };
  }

  /** A copy, which goes with the scope that it was made in. */
  regroup(x: View, rows: number): Tensor {
    return this.#repacked(x, rows, x.width, x.width);
  }

  async read(x: View): Promise<Float32Array> {
    const region = regionOf(x);
    const texels = await this.#device.read(region);
    return restrided(texels, 4 * region.columns, x.width, x.left % 4);
  }

  free(...held: (Tensor | Matrix)[]): void {
    for (const one of held) {
      if (this.#tensors.delete(one as Tensor)) this.#device.giveBack((one as View).texture);
      const weights = this.#matrices.get(one as Matrix);
      if (weights) this.#device.destroy(weights.texture);
      this.#matrices.delete(one as Matrix);
    }
    if (this.alive === 0) this.#device.dropSpares();
  }

  /**
   * `x` as the programs take it: each run of `size` numbers starts a texel, and is filled up with zeros. It is copied if
   * it is not so already, which no shipped model needs.
   */
  #aligned(x: View, size = x.width): Region {
    const endsWell = size % 4 === 0 || (size === x.width && !x.isCut);
    return regionOf(x.left % 4 === 0 && endsWell ? x : this.#repacked(x, x.rows, size, 4 * texelsOf(size)));
  }

  /** `x` in `rows` rows, with each run of `xRun` numbers cut or padded to `run`. */
  #repacked(x: View, rows: number, xRun: number, run: number): View {
    const runs = (x.rows * x.width) / rows / xRun;
    const out = this.table(rows, runs * run);
    const numbers = { xWidth: x.width, skip: x.left % 4, xRun, run, runs };
    this.#device.draw('repack', regionOf(out), { x: regionOf(x) }, numbers);
    return out;
  }
}

function texelsOf(numbers: number): number {
  return Math.ceil(numbers / 4);
}

/** The texels that hold any of its numbers. */
function regionOf({ texture, left, top, width, rows }: View): Region {
  return { texture, left: left >> 2, top, columns: texelsOf((left % 4) + width), rows };
}

/** A copy in which each row of `from` numbers, less its first `skip`, is cut or padded to `to`. */
function restrided(values: Float32Array, from: number, to: number, skip = 0): Float32Array {
  const rows = values.length / from;
  const copy = new Float32Array(rows * to);
  for (let row = 0; row < rows; row++) {
    const first = row * from + skip;
    copy.set(values.subarray(first, first + Math.min(from, to)), row * to);
  }
  return copy;
}
