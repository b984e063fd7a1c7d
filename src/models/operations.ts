// The few operations that the Transformer's forward pass is written in, on stock TensorFlow.js kernels.

import * as tf from '@tensorflow/tfjs';
import type { Weight } from './weights.ts';

const EPSILON = 1e-6;

/** A stored [out, in] matrix as [in, out]. `gain` is that of the norm before it, which is folded in. */
export function matrixOf({ shape: [outs = 0, ins = 0], values }: Weight, gain?: Float32Array): tf.Tensor2D {
  const turned = new Float32Array(values.length);
  for (let out = 0; out < outs; out++) {
    for (let at = 0; at < ins; at++) turned[at * outs + out] = (values[out * ins + at] as number) * (gain?.[at] ?? 1);
  }
  return tf.tensor2d(turned, [ins, outs]);
}

export function linear(
  x: tf.Tensor2D,
  matrix: tf.Tensor2D,
  activation: 'linear' | 'relu' = 'linear',
  bias?: tf.Tensor1D,
): tf.Tensor2D {
  return tf.fused.matMul({ a: x, b: matrix, bias, activation }) as tf.Tensor2D;
}

/** Scales each row to a root mean square of one. */
export function normalise(x: tf.Tensor2D): tf.Tensor2D {
  return x.mul(tf.rsqrt(x.square().mean(1, true).add(EPSILON)));
}

/** The tanh approximation, written as a sigmoid, which no GPU overflows. */
export function gelu(x: tf.Tensor2D): tf.Tensor2D {
  return x.mul(tf.sigmoid(x.mul(x.square().mul(0.044715).add(1)).mul(2 * Math.sqrt(2 / Math.PI))));
}

/** [groups * length, heads * size] to [groups * heads, length, size]. */
export function byHead(x: tf.Tensor2D, groups: number, heads: number): tf.Tensor3D {
  const [length, size] = [x.shape[0] / groups, x.shape[1] / heads];
  const split = x.reshape([groups, length, heads, size]);
  return (length === 1 ? split : split.transpose([0, 2, 1, 3])).reshape([groups * heads, length, size]);
}

export interface KeysAndValues {
  /** Both [groups * heads, keys, size]. */
  keys: tf.Tensor3D;
  values: tf.Tensor3D;
}

/**
 * `queries` is [groups * length, heads * size], and so is `mixed`. `bias` must broadcast to the shape of
 * `weights`, which is [groups, heads, length, keys].
 */
export function attend(
  queries: tf.Tensor2D,
  { keys, values }: KeysAndValues,
  bias: tf.Tensor4D,
): { mixed: tf.Tensor2D; weights: tf.Tensor4D } {
  const heads = queries.shape[1] / keys.shape[2];
  const groups = keys.shape[0] / heads;
  const length = queries.shape[0] / groups;
  const scores = tf.matMul(byHead(queries, groups, heads), keys, false, true);
  const weights = tf.softmax(scores.reshape([groups, heads, length, -1]).add<tf.Tensor4D>(bias));
  const mixed = tf.matMul(weights.reshape(scores.shape), values).reshape([groups, heads, length, -1]);
  return { mixed: (length === 1 ? mixed : mixed.transpose([0, 2, 1, 3])).reshape(queries.shape), weights };
}

/** The vectors of `parts`, taken as one list, that `places` name. `places` is [groups, length, 1]. */
export function pick(parts: readonly tf.Tensor3D[], places: tf.Tensor3D): tf.Tensor3D {
  return tf.gatherND(tf.concat(parts.map((part) => part.reshape([-1, part.shape[2]]))), places) as tf.Tensor3D;
}
