// The WASM kernels, in AssemblyScript. `npm run kernels` builds them. src/runtime/kernels/flat.ts names their
// arguments, whose addresses and strides count 32-bit numbers.

function get(address: u32): f32 {
  return load<f32>(address << 2);
}

function set(address: u32, value: f32): void {
  store<f32>(address << 2, value);
}

function get4(address: u32): v128 {
  return v128.load(address << 2);
}

function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function dot(a: u32, b: u32, length: u32): f32 {
  let lanes = f32x4.splat(0);
  let at: u32 = 0;
  for (; at + 4 <= length; at += 4) lanes = f32x4.add(lanes, f32x4.mul(get4(a + at), get4(b + at)));
  let sum = total(lanes);
  for (; at < length; at++) sum += get(a + at) * get(b + at);
  return sum;
}

/** Turns a row's raw sums into the product's result. */
function finish(row: u32, outs: u32, factor: f32, scales: u32, bias: u32, isRectified: u32, plus: u32): void {
  for (let out: u32 = 0; out < outs; out++) {
    let value = get(row + out) * factor * get(scales + out);
    if (bias) value += get(bias + out);
    if (isRectified && value < 0) value = 0;
    set(row + out, plus ? value + get(plus + out) : value);
  }
}

/** Writes a row as 16-bit integers of at most `limit`, and gives what one of them is worth. */
function quantise(x: u32, ins: u32, limit: f32, to: usize): f32 {
  let lanes = f32x4.splat(1e-30);
  for (let at: u32 = 0; at < ins; at += 4) lanes = f32x4.pmax(lanes, f32x4.abs(get4(x + at)));
  lanes = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  const largest = max(f32x4.extract_lane(lanes, 0), f32x4.extract_lane(lanes, 1));
  const factor = f32x4.splat(limit / largest);
  for (let at: u32 = 0; at < ins; at += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(get4(x + at), factor)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(get4(x + at + 4), factor)));
    v128.store(to + (at << 1), i16x8.narrow_i32x4_s(low, high));
  }
  return largest / limit;
}

function more(sums: v128, x: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(x, weights));
}

/** Stores the sums of two neighbouring outputs. */
function emit(at: u32, first: v128, second: v128, hasSecond: bool): void {
  set(at, total(f32x4.convert_i32x4_s(first)));
  if (hasSecond) set(at + 1, total(f32x4.convert_i32x4_s(second)));
}

/** Up to five rows against two outputs at a time. Inlined with `rows` constant, its ten sums stay in registers. */
function block(rows: u32, outs: u32, ins: u32, x: usize, weights: usize, out: u32): void {
  const next: usize = ins << 1;
  for (let column: u32 = 0; column < outs; column += 2) {
    let a0 = i32x4.splat(0);
    let a1 = a0;
    let a2 = a0;
    let a3 = a0;
    let a4 = a0;
    let b0 = a0;
    let b1 = a0;
    let b2 = a0;
    let b3 = a0;
    let b4 = a0;
    let own = weights + column * ins;
    for (let at = x, end = x + next; at < end; at += 16, own += 8) {
      const a = v128.load8x8_s(own);
      const b = v128.load8x8_s(own + ins);
      let values = v128.load(at);
      a0 = more(a0, values, a);
      b0 = more(b0, values, b);
      if (rows < 2) continue;
      values = v128.load(at + next);
      a1 = more(a1, values, a);
      b1 = more(b1, values, b);
      if (rows < 3) continue;
      values = v128.load(at + 2 * next);
      a2 = more(a2, values, a);
      b2 = more(b2, values, b);
      if (rows < 4) continue;
      values = v128.load(at + 3 * next);
      a3 = more(a3, values, a);
      b3 = more(b3, values, b);
      if (rows < 5) continue;
      values = v128.load(at + 4 * next);
      a4 = more(a4, values, a);
      b4 = more(b4, values, b);
    }
    const hasSecond = column + 1 < outs;
    emit(out + column, a0, b0, hasSecond);
    if (rows > 1) emit(out + outs + column, a1, b1, hasSecond);
    if (rows > 2) emit(out + 2 * outs + column, a2, b2, hasSecond);
    if (rows > 3) emit(out + 3 * outs + column, a3, b3, hasSecond);
    if (rows > 4) emit(out + 4 * outs + column, a4, b4, hasSecond);
  }
}

/** int8 weights by 16-bit activations, in integers. Each row has its own scale, so its company changes nothing. */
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
  // Each lane sums a quarter of a row, and must not overflow.
  const limit = <f32>min<u32>(32767, 0x7fffffff / (32 * ins));
  const integers: usize = (scratch + 8) << 2;
  const packed: usize = weights << 2;
  for (let first: u32 = 0; first < rows; first += 5) {
    const count = min<u32>(5, rows - first);
    const to = out + first * outs;
    for (let row: u32 = 0; row < count; row++)
      set(scratch + row, quantise(x + (first + row) * xStride, ins, limit, integers + row * (ins << 1)));
    if (count === 1) inline.always(block(1, outs, ins, integers, packed, to));
    if (count === 2) inline.always(block(2, outs, ins, integers, packed, to));
    if (count === 3) inline.always(block(3, outs, ins, integers, packed, to));
    if (count === 4) inline.always(block(4, outs, ins, integers, packed, to));
    if (count === 5) inline.always(block(5, outs, ins, integers, packed, to));
    for (let row: u32 = 0; row < count; row++) {
      const added = plus ? plus + (first + row) * plusStride : 0;
      finish(to + row * outs, outs, get(scratch + row), scales, bias, isRectified, added);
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
  for (let row: u32 = 0; row < rows; row++)
    finish(out + row * outs, outs, 1, scales, bias, isRectified, plus ? plus + row * plusStride : 0);
}

export function normalise(rows: u32, width: u32, x: u32, xStride: u32, gain: u32, epsilon: u32, out: u32): void {
  for (let row: u32 = 0; row < rows; row++, x += xStride, out += width) {
    const factor: f32 = 1 / sqrt<f32>(dot(x, x, width) / <f32>width + reinterpret<f32>(epsilon));
    for (let at: u32 = 0; at < width; at++) set(out + at, get(x + at) * factor * get(gain + at));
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
  scores: u32,
): void {
  const width = heads * size;
  memory.fill(out << 2, 0, (rows * width) << 2);
  for (let row: u32 = 0; row < rows; row++, sight += longest + 2) {
    const count = <u32>get(sight);
    for (let head: u32 = 0; head < heads; head++) {
      const query = queries + row * queryStride + head * size;
      const bias = nearness + head * (2 * longest + 1) + longest - <u32>get(sight + 1);
      let top = f32.NEGATIVE_INFINITY;
      for (let key: u32 = 0; key < count; key++) {
        const own = keys + <u32>get(sight + 2 + key) * keyStride + head * size;
        const score = dot(query, own, size) + (nearness ? get(bias + key) : 0);
        set(scores + key, score);
        if (score > top) top = score;
      }
      let sum: f32 = 0;
      for (let key: u32 = 0; key < count; key++) {
        set(scores + key, Mathf.exp(get(scores + key) - top));
        sum += get(scores + key);
      }
      const to = out + row * width + head * size;
      for (let key: u32 = 0; key < count; key++) {
        const value = keys + <u32>get(sight + 2 + key) * keyStride + width + head * size;
        const weight = get(scores + key) / sum;
        let at: u32 = 0;
        for (; at + 4 <= size; at += 4)
          v128.store((to + at) << 2, f32x4.add(get4(to + at), f32x4.mul(f32x4.splat(weight), get4(value + at))));
        for (; at < size; at++) set(to + at, get(to + at) + weight * get(value + at));
      }
    }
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
