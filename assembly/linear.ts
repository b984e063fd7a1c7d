// The product of some rows with a matrix: int8 weights by 16-bit activations, summed exactly in integers.
//
// A matrix is held in tiles of eight outputs. A tile has 16 bytes for each pair of inputs: the first output's two
// weights, then the second's, and so on. So the weights are read once, in order, and each lane sums one whole output.

import { dot, get, get4, largest, set, set4, total } from './memory';

/** The outputs in a tile. src/runtime/kernels/wasm.ts has the same two numbers. */
const TILE: u32 = 8;
/** The most rows that go through a tile together. Their ten sums, with the operands, fill x86's registers. */
const BLOCK: u32 = 5;

/** Lays `outs` rows of `ins` weights out in tiles. The last tile's spare outputs are left as they were. */
export function tile(outs: u32, ins: u32, rows: u32, tiles: u32): void {
  let from: usize = rows << 2;
  for (let out: u32 = 0; out < outs; out++) {
    let to: usize = (tiles << 2) + (out / TILE) * TILE * ins + (out % TILE) * 2;
    for (const end = from + ins; from < end; from += 2, to += 2 * TILE) store<u16>(to, load<u16>(from));
  }
}

/** Four numbers times `factor`, rounded. Adding 1.5 × 2²³ leaves the integer in a float's low bits. */
function rounded(x: u32, factor: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(f32x4.mul(get4(x), factor), shift), shift);
}

/** Writes a row as pairs of 16-bit integers, `BLOCK` pairs apart, and gives what one unit is worth. */
function quantise(x: u32, ins: u32, to: usize): f32 {
  let most = f32x4.splat(1e-30);
  let sum = most;
  for (let at: u32 = 0; at < ins; at += 8) {
    const low = f32x4.abs(get4(x + at));
    const high = f32x4.abs(get4(x + at + 4));
    most = f32x4.pmax(most, f32x4.pmax(low, high));
    sum = f32x4.add(sum, f32x4.add(low, high));
  }
  // Each number must fit 16 bits. Together they must stay under 2²⁴, so that no sum of products overflows 32.
  const unit = max(largest(most) / 32767, total(sum) / (16_700_000 - <f32>ins));
  const factor = f32x4.splat(1 / unit);
  for (let at: u32 = 0; at < ins; at += 8, to += 16 * BLOCK) {
    const pairs = i16x8.narrow_i32x4_s(rounded(x + at, factor), rounded(x + at + 4, factor));
    v128.store32_lane(to, pairs, 0);
    v128.store32_lane(to, pairs, 1, 4 * BLOCK);
    v128.store32_lane(to, pairs, 2, 8 * BLOCK);
    v128.store32_lane(to, pairs, 3, 12 * BLOCK);
  }
  return unit;
}

function more(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

function emit(at: u32, low: v128, high: v128): void {
  set4(at, f32x4.convert_i32x4_s(low));
  set4(at + 4, f32x4.convert_i32x4_s(high));
}

/** `rows` rows through every tile, to `width` sums each. Inlined with `rows` constant, it keeps them in registers. */
function block(rows: u32, width: u32, ins: u32, pairs: usize, weights: usize, sums: u32): void {
  for (const last = sums + width; sums < last; sums += TILE) {
    let low0 = i32x4.splat(0);
    let low1 = low0;
    let low2 = low0;
    let low3 = low0;
    let low4 = low0;
    let high0 = low0;
    let high1 = low0;
    let high2 = low0;
    let high3 = low0;
    let high4 = low0;
    const end = weights + TILE * ins;
    let at = pairs;
    do {
      const low = v128.load8x8_s(weights);
      const high = v128.load8x8_s(weights, 8);
      let pair = v128.load32_splat(at);
      low0 = more(low0, pair, low);
      high0 = more(high0, pair, high);
      if (rows > 1) {
        pair = v128.load32_splat(at, 4);
        low1 = more(low1, pair, low);
        high1 = more(high1, pair, high);
      }
      if (rows > 2) {
        pair = v128.load32_splat(at, 8);
        low2 = more(low2, pair, low);
        high2 = more(high2, pair, high);
      }
      if (rows > 3) {
        pair = v128.load32_splat(at, 12);
        low3 = more(low3, pair, low);
        high3 = more(high3, pair, high);
      }
      if (rows > 4) {
        pair = v128.load32_splat(at, 16);
        low4 = more(low4, pair, low);
        high4 = more(high4, pair, high);
      }
      at += 4 * BLOCK;
      weights += 2 * TILE;
    } while (weights < end);
    emit(sums, low0, high0);
    if (rows > 1) emit(sums + width, low1, high1);
    if (rows > 2) emit(sums + 2 * width, low2, high2);
    if (rows > 3) emit(sums + 3 * width, low3, high3);
    if (rows > 4) emit(sums + 4 * width, low4, high4);
  }
}

/** Apart from `linear`, whose many variables would push the loop's out of the registers. */
function multiply(rows: u32, width: u32, ins: u32, pairs: usize, weights: usize, sums: u32): void {
  if (rows === 1) inline.always(block(1, width, ins, pairs, weights, sums));
  else if (rows === 2) inline.always(block(2, width, ins, pairs, weights, sums));
  else if (rows === 3) inline.always(block(3, width, ins, pairs, weights, sums));
  else if (rows === 4) inline.always(block(4, width, ins, pairs, weights, sums));
  else inline.always(block(5, width, ins, pairs, weights, sums));
}

/** Turns a row's raw sums into the product's result. */
function finish(sums: u32, outs: u32, unit: f32, scales: u32, bias: u32, isRectified: u32, plus: u32, out: u32): void {
  const units = f32x4.splat(unit);
  const floor = f32x4.splat(isRectified ? 0 : f32.NEGATIVE_INFINITY);
  for (let at: u32 = 0; at < outs; at += 4) {
    let values = f32x4.mul(f32x4.mul(get4(sums + at), units), get4(scales + at));
    if (bias) values = f32x4.add(values, get4(bias + at));
    values = f32x4.pmax(values, floor);
    if (plus) values = f32x4.add(values, get4(plus + at));
    if (at + 4 <= outs) set4(out + at, values);
    else {
      // What follows the row is another's.
      set(out + at, f32x4.extract_lane(values, 0));
      if (at + 1 < outs) set(out + at + 1, f32x4.extract_lane(values, 1));
      if (at + 2 < outs) set(out + at + 2, f32x4.extract_lane(values, 2));
    }
  }
}

/** Each row has its own scale, and integer sums have no rounding, so a row's company changes nothing. */
export function linear(
  rows: u32,
  outs: u32,
  ins: u32,
  x: u32,
  xStride: u32,
  scales: u32,
  bias: u32,
  isRectified: u32,
  plus: u32,
  plusStride: u32,
  out: u32,
  scratch: u32,
  weights: u32,
): void {
  const width = (outs + TILE - 1) & ~(TILE - 1);
  const sums = scratch;
  const units = sums + BLOCK * width;
  const pairs: usize = (units + BLOCK) << 2;
  for (let blocks = (rows + BLOCK - 1) / BLOCK, first: u32 = 0; blocks > 0; blocks--) {
    // The rows are shared evenly, because a block of one is slow.
    const count = (rows - first) / blocks;
    for (let row: u32 = 0; row < count; row++)
      set(units + row, quantise(x + (first + row) * xStride, ins, pairs + 4 * row));
    multiply(count, width, ins, pairs, weights << 2, sums);
    for (let row: u32 = 0; row < count; row++, first++) {
      const added = plus ? plus + first * plusStride : 0;
      finish(sums + row * width, outs, get(units + row), scales, bias, isRectified, added, out + first * outs);
    }
  }
}

/** For a model that was exported in float32, to measure what quantising costs. */
export function linearFloat(
  rows: u32,
  outs: u32,
  ins: u32,
  x: u32,
  xStride: u32,
  scales: u32,
  bias: u32,
  isRectified: u32,
  plus: u32,
  plusStride: u32,
  out: u32,
  _scratch: u32,
  weights: u32,
): void {
  for (let column: u32 = 0; column < outs; column++) {
    for (let row: u32 = 0; row < rows; row++)
      set(out + row * outs + column, dot(x + row * xStride, weights + column * ins, ins));
  }
  for (let row: u32 = 0; row < rows; row++, out += outs)
    finish(out, outs, 1, scales, bias, isRectified, plus ? plus + row * plusStride : 0, out);
}
