// Attention: each query's softmax over the keys that it sees, and the mean of their values under those weights.

import { dot, get, get4, largest, set, set4, total } from './memory';

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** e to four powers, none above zero, each to about seven digits. Below -60 all count as that. */
function exp4(powers: v128): v128 {
  // eˣ = 2ⁿ · eʳ, where n is whole and r small enough for a short Taylor series.
  const x = f32x4.pmax(powers, f32x4.splat(-60));
  const shifted = horner(x, f32x4.splat(Mathf.LOG2E), 12582912);
  const n = f32x4.sub(shifted, f32x4.splat(12582912));
  const r = f32x4.sub(x, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
  let sum = horner(f32x4.splat(1.0 / 720), r, 1.0 / 120);
  sum = horner(horner(sum, r, 1.0 / 24), r, 1.0 / 6);
  sum = horner(horner(horner(sum, r, 0.5), r, 1), r, 1);
  // The low bits of `shifted` are n, which is added to the exponent.
  return i32x4.add(sum, i32x4.shl(shifted, 23));
}

/** Turns scores into weights in place, and gives their sum. It uses the four numbers after the last. */
function exponentiate(scores: u32, count: u32): f32 {
  const end = scores + count;
  let lanes = f32x4.splat(f32.NEGATIVE_INFINITY);
  set4(end, lanes);
  for (let at = scores; at < end; at += 4) lanes = f32x4.pmax(lanes, get4(at));
  const top = f32x4.splat(largest(lanes));
  lanes = f32x4.splat(0);
  for (let at = scores; at < end; at += 4) {
    const weights = exp4(f32x4.sub(get4(at), top));
    set4(at, weights);
    lanes = f32x4.add(lanes, weights);
  }
  return total(lanes);
}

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
      const factor: f32 = count ? 1 / exponentiate(scores, count) : 0;
      blend(count, scores, places, width + first, size, factor, out + row * width + first);
    }
  }
}
