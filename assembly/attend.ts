// Attention: each query's softmax over the keys that it sees, and the mean of their values under those weights.

import { dot, get, set, set4 } from './memory';
import { exponentiate, topOf } from './softmax';

/** The weighted sum, times `factor`, of the `size` numbers at `values` past each of `places`. */
function blend(count: u32, weights: u32, places: u32, values: u32, size: u32, factor: f32, out: u32): void {
  const factors = f32x4.splat(factor);
  let at: u32 = 0;
  for (; at + 16 <= size; at += 16) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let key: u32 = 0; key < count; key++) {
      const weight = v128.load32_splat((weights + key) << 2);
      const value: usize = (load<u32>((places + key) << 2) + values + at) << 2;
      a = f32x4.add(a, f32x4.mul(weight, v128.load(value)));
      b = f32x4.add(b, f32x4.mul(weight, v128.load(value, 16)));
      c = f32x4.add(c, f32x4.mul(weight, v128.load(value, 32)));
      d = f32x4.add(d, f32x4.mul(weight, v128.load(value, 48)));
    }
    set4(out + at, f32x4.mul(a, factors));
    set4(out + at + 4, f32x4.mul(b, factors));
    set4(out + at + 8, f32x4.mul(c, factors));
    set4(out + at + 12, f32x4.mul(d, factors));
  }
  for (; at < size; at++) {
    let sum: f32 = 0;
    for (let key: u32 = 0; key < count; key++)
      sum += get(weights + key) * get(load<u32>((places + key) << 2) + values + at);
    set(out + at, sum * factor);
  }
}

export function attend(
  rows: u32,
  heads: u32,
  size: u32,
  queries: u32,
  queryStride: u32,
  keys: u32,
  keyStride: u32,
  sight: u32,
  longest: u32,
  nearness: u32,
  out: u32,
  scratch: u32,
): void {
  const width = heads * size;
  // The address of each key that a row sees, and then one head's scores.
  const places = scratch;
  const scores = scratch + longest;
  for (let row: u32 = 0; row < rows; row++, sight += longest + 2) {
    const count = <u32>get(sight);
    for (let key: u32 = 0; key < count; key++)
      store<u32>((places + key) << 2, keys + <u32>get(sight + 2 + key) * keyStride);
    for (let head: u32 = 0; head < heads; head++) {
      const first = head * size;
      const query = queries + row * queryStride + first;
      const bias = nearness + head * (2 * longest + 1) + longest - <u32>get(sight + 1);
      for (let key: u32 = 0; key < count; key++) {
        const score = inline.always(dot(query, load<u32>((places + key) << 2) + first, size));
        set(scores + key, nearness ? score + get(bias + key) : score);
      }
      // A query that sees no key gives zeros.
      const factor: f32 = count ? 1 / exponentiate(scores, count, topOf(scores, count)) : 0;
      blend(count, scores, places, width + first, size, factor, out + row * width + first);
    }
  }
}
