// The WebGPU kernels. Every activation is in one buffer, `memory`, and each matrix stays packed as int8 in its own.

import { CLOSED, OPEN, WATCHED, WATCHED_COUNT } from '../../networks/masks.ts';
import { KERNELS, type Kernel } from './flat.ts';

const THREADS = 64;
/** A workgroup of the product has eight threads across, each with four outputs, and eight down the inputs. */
export const TILE_OUTS = 32;
export const SLICES = 8;
/** The product is compiled for each number of rows up to this, and takes more in blocks. */
export const MAX_ROWS = 5;

const times = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');

/** `p` holds the kernel's arguments. */
function shader(kernel: Kernel, declarations: string, body: string): string {
  return `
    struct Arguments { ${KERNELS[kernel].map((name) => `${name}: u32`).join(', ')} }
    @group(0) @binding(0) var<storage, read_write> memory: array<f32>;
    @group(0) @binding(1) var<uniform> p: Arguments;
    ${declarations}
    @compute @workgroup_size(${THREADS})
    fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) { ${body} }`;
}

/**
 * A `vec4u` holds four inputs' weights for four outputs. They lie in the order of the threads that read them, so
 * each round of the loop reads one unbroken kilobyte.
 */
export const linear = (rows: number): string =>
  shader(
    'linear',
    `@group(1) @binding(0) var<storage, read> weights: array<vec4u>;
    var<workgroup> sums: array<vec4f, ${THREADS * rows}>;
    fn four(at: u32) -> vec4f { return vec4f(memory[at], memory[at + 1], memory[at + 2], memory[at + 3]); }
    fn signed(packed: vec4i, byte: u32) -> vec4f { return vec4f((packed << vec4u(24 - 8 * byte)) >> vec4u(24)); }`,
    `let quads = p.ins / 4;
    let first = group.y * ${rows};
    ${times(rows, (row) => `let x${row} = p.x + min(first + ${row}, p.rows - 1) * p.xStride; var sum${row} = vec4f();`)}
    let tile = group.x * quads * 8 + thread % 8;
    for (var quad = thread / 8; quad < quads; quad += ${SLICES}) {
      let packed = bitcast<vec4i>(weights[tile + quad * 8]);
      let w = mat4x4f(signed(packed, 0), signed(packed, 1), signed(packed, 2), signed(packed, 3));
      ${times(rows, (row) => `sum${row} += w * four(x${row} + quad * 4);`)}
    }
    ${times(rows, (row) => `sums[${row * THREADS} + thread] = sum${row};`)}
    workgroupBarrier();
    for (var at = thread; at < ${rows * TILE_OUTS}; at += ${THREADS}) {
      let row = first + at / ${TILE_OUTS};
      let column = group.x * ${TILE_OUTS} + at % ${TILE_OUTS};
      if (row >= p.rows || column >= p.outs) { continue; }
      let own = at / ${TILE_OUTS} * ${THREADS} + at % ${TILE_OUTS} / 4;
      var value = 0.0;
      ${times(SLICES, (slice) => `value += sums[own + ${slice * 8}][at % 4];`)}
      value *= memory[p.scales + column];
      if (p.bias != 0) { value += memory[p.bias + column]; }
      if (p.isRectified != 0) { value = max(value, 0); }
      if (p.plus != 0) { value += memory[p.plus + row * p.plusStride + column]; }
      memory[p.out + row * p.outs + column] = value;
    }`,
  );

/** Leaves `operator` of all threads' values in every thread. */
const reduction = (name: string, operator: (a: string, b: string) => string): string => `
  fn ${name}(thread: u32, value: f32) -> f32 {
    workgroupBarrier();
    parts[thread] = value;
    workgroupBarrier();
    if (thread < 8) {
      var own = parts[thread];
      for (var at = thread + 8; at < ${THREADS}; at += 8) { own = ${operator('own', 'parts[at]')}; }
      parts[thread] = own;
    }
    workgroupBarrier();
    var whole = parts[0];
    for (var at = 1; at < 8; at++) { whole = ${operator('whole', 'parts[at]')}; }
    return whole;
  }`;
const REDUCTIONS = `var<workgroup> parts: array<f32, ${THREADS}>;
  ${reduction('sumOf', (a, b) => `${a} + ${b}`)} ${reduction('maxOf', (a, b) => `max(${a}, ${b})`)}`;

const normalise = shader(
  'normalise',
  REDUCTIONS,
  `let x = p.x + group.y * p.xStride;
  var squares = 0.0;
  for (var at = thread; at < p.width; at += ${THREADS}) { squares += memory[x + at] * memory[x + at]; }
  let factor = inverseSqrt(sumOf(thread, squares) / f32(p.width) + bitcast<f32>(p.epsilon));
  for (var at = thread; at < p.width; at += ${THREADS}) {
    memory[p.out + group.y * p.width + at] = memory[x + at] * factor * memory[p.gain + at];
  }`,
);

/** A workgroup for each query and head. A thread scores one key, and then mixes one number, with a running softmax. */
const attend = shader(
  'attend',
  `var<workgroup> scores: array<f32, ${THREADS}>;
  var<workgroup> places: array<u32, ${THREADS}>;`,
  `let head = group.x % p.heads;
  let own = group.x / p.heads * ${THREADS} + thread;
  let width = p.heads * p.size;
  let sight = p.sight + group.y * (p.longest + 2);
  let count = u32(memory[sight]);
  let query = p.queries + group.y * p.queryStride + head * p.size;
  var top = -1e30;
  var total = 0.0;
  var mixed = 0.0;
  for (var first = 0u; first < p.longest; first += ${THREADS}) {
    if (first + thread < count) {
      let key = p.keys + u32(memory[sight + 2 + first + thread]) * p.keyStride + head * p.size;
      var score = 0.0;
      if (p.nearness != 0) {
        score = memory[p.nearness + head * (2 * p.longest + 1) + p.longest + first + thread - u32(memory[sight + 1])];
      }
      for (var at = 0u; at < p.size; at++) { score += memory[query + at] * memory[key + at]; }
      scores[thread] = score;
      places[thread] = key + width;
    }
    workgroupBarrier();
    for (var key = 0u; key < ${THREADS} && first + key < count && own < p.size; key++) {
      let score = scores[key];
      let smaller = exp(-abs(score - top));
      let shares = select(vec2f(1, smaller), vec2f(smaller, 1), score > top);
      total = total * shares.x + shares.y;
      mixed = mixed * shares.x + shares.y * memory[places[key] + own];
      top = max(top, score);
    }
    workgroupBarrier();
  }
  if (own < p.size) { memory[p.out + group.y * width + head * p.size + own] = mixed / max(total, 1); }`,
);

const EACH_NUMBER = `let at = group.x * ${THREADS} + thread; let row = group.y; if (at >= p.width) { return; }`;

/** The cases are in the order of `FORMULAS`. The built-in tanh overflows on some GPUs. */
const mix = shader(
  'mix',
  `fn sigmoid(x: f32) -> f32 { return 1 / (1 + exp(min(-x, 80))); }
  fn squashed(x: f32) -> f32 { return 2 * sigmoid(2 * x) - 1; }`,
  `${EACH_NUMBER}
  ${[...'abcd'].map((name) => `let ${name} = memory[p.${name} + row * p.${name}Stride + at];`).join('\n')}
  var value = 0.0;
  switch (p.formula) {
    case 0: { value = squashed(a); }
    case 1: { value = sigmoid(a) * b; }
    case 2: { value = sigmoid(a) * squashed(b); }
    case 3: { value = a * sigmoid(1.5957691 * a * (1 + 0.044715 * a * a)) * b; }
    case 4: { value = c + sigmoid(a) * (squashed(b) - c); }
    default: { value = sigmoid(b) * d + sigmoid(a) * squashed(c); }
  }
  memory[p.out + row * p.width + at] = value;`,
);

const gather = shader(
  'gather',
  '',
  `${EACH_NUMBER}
  var source = i32(row);
  if (p.order != 0) { source = i32(memory[p.order + row]); }
  var value = 0.0;
  if (source >= 0 && at < p.xWidth) { value = memory[p.x + u32(source) * p.xStride + at]; }
  memory[p.out + row * p.width + at] = value;`,
);

/** A workgroup for each row. Each thread offers the best of its own tokens, and only a round's winner looks again. */
const best = shader(
  'best',
  `${REDUCTIONS}
  const NONE = -1e30;
  var<workgroup> offers: array<vec2f, ${THREADS}>;
  var<workgroup> winner: vec2f;
  fn kindOf(row: u32, token: u32) -> u32 {
    return (u32(memory[p.masks + row * p.maskStride + token / 8]) >> (2 * (token % 8))) & 3;
  }
  // An offer is a token and its logit. Of two equal logits, the earlier token's is the better.
  fn beats(a: vec2f, b: vec2f) -> bool { return a.y > b.y || (a.y == b.y && a.x < b.x); }
  fn bestAfter(last: vec2f, kind: u32, row: u32, thread: u32) -> vec2f {
    var offer = vec2f(-1, NONE);
    for (var token = thread; token < p.width; token += ${THREADS}) {
      let own = vec2f(f32(token), memory[p.logits + row * p.width + token]);
      if (beats(own, offer) && beats(last, own) && kindOf(row, token) == kind) { offer = own; }
    }
    return offer;
  }`,
  `let row = group.y;
  let logits = p.logits + row * p.width;
  var top = NONE;
  var sum = 0.0;
  for (var token = thread; token < p.width; token += ${THREADS}) {
    if (kindOf(row, token) == ${CLOSED}) { continue; }
    let logit = memory[logits + token];
    let smaller = exp(-abs(logit - top));
    sum = select(sum + smaller, sum * smaller + 1, logit > top);
    top = max(top, logit);
  }
  let highest = maxOf(thread, top);
  let logTotal = highest + log(sumOf(thread, sum * exp(top - highest)));

  for (var rank = 0u; rank < p.count; rank++) {
    let kind = select(${OPEN}u, ${WATCHED}u, rank < ${WATCHED_COUNT});
    let isFirst = rank == 0 || rank == ${WATCHED_COUNT};
    let last = select(winner, vec2f(-1, -NONE), isFirst);
    if (isFirst || (last.x >= 0 && u32(last.x) % ${THREADS} == thread)) { offers[thread] = bestAfter(last, kind, row, thread); }
    workgroupBarrier();
    if (thread == 0) {
      var chosen = offers[0];
      for (var at = 1; at < ${THREADS}; at++) { if (beats(offers[at], chosen)) { chosen = offers[at]; } }
      winner = chosen;
      memory[p.out + 2 * (row * p.count + rank)] = chosen.x;
      memory[p.out + 2 * (row * p.count + rank) + 1] = chosen.y - logTotal;
    }
    workgroupBarrier();
  }`,
);

export const SHADERS = { normalise, attend, mix, gather, best };

/** How many workgroups there are across. Down, there is one for each row, or for each block of the product's. */
export function groupsAcross(kernel: Kernel, [, second = 0, third = 0]: readonly number[]): number {
  if (kernel === 'linear') return Math.ceil(second / TILE_OUTS);
  if (kernel === 'attend') return second * Math.ceil(third / THREADS);
  return kernel === 'mix' || kernel === 'gather' ? Math.ceil(second / THREADS) : 1;
}
