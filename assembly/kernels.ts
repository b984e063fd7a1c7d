// The WASM kernels, in AssemblyScript. `npm run kernels` builds them. src/runtime/kernels/flat.ts names their
// arguments, whose addresses and strides count 32-bit numbers.

import { dot, get, get4, set, set4 } from './memory';

export { attend } from './attend';
export { linear, linearFloat, tile } from './linear';
export { shortlist } from './softmax';

export function normalise(rows: u32, width: u32, x: u32, xStride: u32, gain: u32, epsilon: u32, out: u32): void {
  for (let row: u32 = 0; row < rows; row++, x += xStride, out += width) {
    const factor: f32 = 1 / sqrt<f32>(dot(x, x, width) / <f32>width + reinterpret<f32>(epsilon));
    const factors = f32x4.splat(factor);
    let at: u32 = 0;
    for (; at + 4 <= width; at += 4) set4(out + at, f32x4.mul(f32x4.mul(get4(x + at), factors), get4(gain + at)));
    for (; at < width; at++) set(out + at, get(x + at) * factor * get(gain + at));
  }
}

function sigmoid(x: f32): f32 {
  return 1 / (1 + Mathf.exp(-x));
}

function tanh(x: f32): f32 {
  return 2 * sigmoid(2 * x) - 1;
}

/** In the order of `FORMULAS`. */
function mixed(formula: u32, a: f32, b: f32, c: f32, d: f32): f32 {
  if (formula === 0) return tanh(a);
  if (formula === 1) return sigmoid(a) * b;
  if (formula === 2) return sigmoid(a) * tanh(b);
  if (formula === 3) return a * sigmoid(1.5957691 * a * (1 + 0.044715 * a * a)) * b;
  if (formula === 4) return c + sigmoid(a) * (tanh(b) - c);
  return sigmoid(b) * d + sigmoid(a) * tanh(c);
}

export function mix(
  rows: u32,
  width: u32,
  formula: u32,
  a: u32,
  aStride: u32,
  b: u32,
  bStride: u32,
  c: u32,
  cStride: u32,
  d: u32,
  dStride: u32,
  out: u32,
): void {
  for (let row: u32 = 0; row < rows; row++, a += aStride, b += bStride, c += cStride, d += dStride, out += width) {
    for (let at: u32 = 0; at < width; at++)
      set(out + at, mixed(formula, get(a + at), get(b + at), get(c + at), get(d + at)));
  }
}

export function gather(rows: u32, width: u32, x: u32, xStride: u32, xWidth: u32, order: u32, out: u32): void {
  memory.fill(out << 2, 0, (rows * width) << 2);
  for (let row: u32 = 0; row < rows; row++) {
    const from = order ? <i32>get(order + row) : <i32>row;
    if (from >= 0) memory.copy((out + row * width) << 2, (x + from * xStride) << 2, xWidth << 2);
  }
}

/** Reads `size` numbers, a multiple of 16, and does next to nothing with them: the benchmark's limit for a step. */
export function stream(address: u32, size: u32): bool {
  let seen = i32x4.splat(0);
  for (let at: usize = address << 2, end: usize = (address + size) << 2; at < end; at += 64) {
    const low = v128.or(v128.load(at), v128.load(at, 16));
    seen = v128.or(seen, v128.or(low, v128.or(v128.load(at, 32), v128.load(at, 48))));
  }
  return v128.any_true(seen);
}
