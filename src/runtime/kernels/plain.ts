// The operations on stock TensorFlow.js kernels, on whichever of its backends is active. Float weights run on these,
// and the other kernels are tested and timed against them. Indexes stay out of textures: rows are picked by products.

import * as tf from '@tensorflow/tfjs';
import {
  BackendFailure,
  type Formula,
  type Matrix,
  type Operations,
  type Product,
  type Sight,
  type Tensor,
} from '../../networks/operations.ts';
import { expanded, type Stored } from '../../networks/weights.ts';

/** Low enough to bar a key, and safe in half precision. */
const BARRED = -1e4;

interface Plain extends Tensor {
  value: tf.Tensor2D;
}

type PlainMatrix = Matrix & { value: tf.Tensor2D };
type Four = [tf.Tensor2D, tf.Tensor2D, tf.Tensor2D, tf.Tensor2D];

const MIXES: Record<Formula, (...parts: Four) => tf.Tensor> = {
  tanh: (a) => a.tanh(),
  gated: (a, b) => a.sigmoid().mul(b),
  shown: (a, b) => a.sigmoid().mul(b.tanh()),
  // The tanh approximation, written as a sigmoid, which no GPU overflows.
  geglu: (a, b) => a.mul(tf.sigmoid(a.mul(a.square().mul(0.044715).add(1)).mul(2 * Math.sqrt(2 / Math.PI)))).mul(b),
  blended: (a, b, c) => c.add(a.sigmoid().mul(b.tanh().sub(c))),
  remembered: (a, b, c, d) => b.sigmoid().mul(d).add(a.sigmoid().mul(c.tanh())),
};

function failure(cause: unknown): BackendFailure {
  return new BackendFailure(`a kernel failed (${(cause as Error).message})`, { cause });
}

function wrapped(value: tf.Tensor): Plain {
  return { rows: value.shape[0] ?? 0, width: value.shape[1] ?? 0, value: value as tf.Tensor2D };
}

/** [rows, heads * size] to [heads, rows, size]. */
function byHead(x: tf.Tensor2D, heads: number): tf.Tensor3D {
  return x.reshape([x.shape[0], heads, -1]).transpose([1, 0, 2]);
}

/** [picks, among], with a one where each row is picked. */
function oneHot(picks: readonly number[], among: number): tf.Tensor2D {
  const values = new Float32Array(picks.length * among);
  for (const [at, row] of picks.entries()) if (row >= 0) values[at * among + row] = 1;
  return tf.tensor2d(values, [picks.length, among]);
}

export class PlainOperations implements Operations {
  readonly isShapeBound = true;

  /** `lost` is aborted when the GPU is gone, after which a read might never end. */
  constructor(readonly lost = new AbortController().signal) {}

  get alive(): number {
    return tf.memory().numTensors;
  }

  matrix(parts: readonly Stored[], scale = 1): PlainMatrix {
    const [outs, ins] = [parts.reduce((sum, { shape }) => sum + (shape[0] ?? 0), 0), parts[0]?.shape[1] ?? 0];
    const turned = new Float32Array(ins * outs);
    let out = 0;
    for (const { values } of parts.map(expanded)) {
      for (let first = 0; first < values.length; first += ins, out++) {
        for (let at = 0; at < ins; at++) turned[at * outs + out] = (values[first + at] as number) * scale;
      }
    }
    return { outs, ins, value: tf.tensor2d(turned, [ins, outs]) };
  }

  upload(values: Float32Array, width: number): Tensor {
    // The WASM backend takes a bias only if its numbers were first stored flat.
    return wrapped(tf.tidy(() => tf.tensor1d(values).reshape([-1, width])));
  }

  table(rows: number, width: number): Tensor {
    return wrapped(tf.zeros([rows, width]));
  }

  /** A bias of [heads, queries, capacity]. */
  sight({ keys, heads, nearness }: Sight, capacity: number): Tensor {
    const values = new Float32Array(heads * keys.length * capacity).fill(BARRED);
    for (let head = 0; head < heads; head++) {
      for (const [query, own] of keys.entries()) {
        for (const [place, row] of own.entries())
          values[(head * keys.length + query) * capacity + row] =
            nearness?.bias(head, place - (nearness.positions[query] ?? 0)) ?? 0;
      }
    }
    return wrapped(tf.tensor3d(values, [heads, keys.length, capacity]));
  }

  order(rows: readonly number[], among: number): Tensor {
    return wrapped(oneHot(rows, among));
  }

  linear(x: Plain, matrix: PlainMatrix, { norm, bias, isRectified, plus, into }: Product = {}): Tensor {
    const product = tf.fused.matMul({
      a: (norm ? (this.normalise(x, norm.gain as Plain, norm.epsilon) as Plain) : x).value,
      b: matrix.value,
      bias: (bias as Plain | undefined)?.value.reshape([-1]),
      activation: isRectified ? 'relu' : 'linear',
    });
    const result = plus ? product.add((plus as Plain).value) : product;
    if (into) {
      const table = into.table as Plain;
      const places = Array.from({ length: table.rows }, (_, row) => (row - into.row < x.rows ? row - into.row : -1));
      const filled = tf.keep(table.value.add<tf.Tensor2D>(oneHot(places, x.rows).matMul(result)));
      table.value.dispose();
      table.value = filled;
    }
    return wrapped(result);
  }

  /** Each row is first scaled by its largest number, so that no square overflows or vanishes in half precision. */
  normalise({ value }: Plain, gain: Plain, epsilon: number): Tensor {
    const largest = value.abs().max(1, true).maximum(1e-4);
    const scaled = value.div(largest);
    const least = tf.scalar(Math.sqrt(epsilon)).div(largest).square();
    return wrapped(scaled.mul(scaled.square().mean(1, true).add(least).rsqrt()).mul(gain.value));
  }

  attend({ value: queries, width }: Plain, table: Plain, { value: bias, rows: heads }: Plain): Tensor {
    const [keys, values] = [2, 1].map((back) =>
      byHead(table.value.slice([0, table.width - back * width], [-1, width]), heads),
    );
    const weights = tf.softmax(tf.matMul(byHead(queries, heads), keys as tf.Tensor3D, false, true).add(bias));
    return wrapped(
      tf
        .matMul(weights, values as tf.Tensor3D)
        .transpose([1, 0, 2])
        .reshape(queries.shape),
    );
  }

  mix(formula: Formula, ...parts: Plain[]): Tensor {
    return wrapped(MIXES[formula](...(parts.map(({ value }) => value) as Four)));
  }

  gather(x: Plain, order: Plain): Tensor {
    return wrapped(order.value.matMul(x.value));
  }

  columns({ value, width }: Plain, first: number, parts: number, count = 1): Tensor {
    return wrapped(value.slice([0, (first * width) / parts], [-1, (count * width) / parts]));
  }

  regroup({ value }: Plain, rows: number): Tensor {
    return wrapped(value.reshape([rows, -1]));
  }

  read({ value }: Plain): Promise<Float32Array> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new BackendFailure('its device was lost'));
      if (this.lost.aborted) return fail();
      this.lost.addEventListener('abort', fail);
      value
        .data<'float32'>()
        .then(resolve, (cause) => reject(failure(cause)))
        .finally(() => this.lost.removeEventListener('abort', fail));
    });
  }

  scope<T extends Tensor | Tensor[]>(work: () => T): T {
    try {
      return tf.tidy(work as () => never);
    } catch (cause) {
      throw failure(cause);
    }
  }

  free(...held: (Tensor | Matrix)[]): void {
    for (const one of held) (one as Plain).value.dispose();
  }
}
