// The WebGPU kernels. Every activation is in one buffer, `memory`, and each matrix stays packed as int8 in its own.

import { CLOSED, LONGEST_SHORTLIST, OPEN, WATCHED, WATCHED_COUNT } from '../../networks/masks.ts';
import { KERNELS, type Kernel } from './flat.ts';

const THREADS = 64;
/** A workgroup of the product has this many threads across, each with four outputs. */
const LANES = 4;
export const TILE_OUTS = 4 * LANES;
/** And this many down the inputs. A GPU hides its waits behind many threads, whereas SwiftShader pays for each. */
export const SLICES = { hardware: 16, software: 2 };
/** The product is compiled for each number of rows up to this, and takes more in blocks. */
export const MAX_ROWS = 5;

const times = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');

/** `p` holds the kernel's arguments. */
function shader(names: readonly string[], declarations: string, body: string, threads = THREADS): string {
  return `
    struct Arguments { ${names.map((name) => `${name}: u32`).join(', ')} }
    @group(0) @binding(0) var<storage, read_write> memory: array<f32>;
    @group(0) @binding(1) var<uniform> p: Arguments;
    fn four(at: u32) -> vec4f { return vec4f(memory[at], memory[at + 1], memory[at + 2], memory[at + 3]); }
    ${declarations}
    @compute @workgroup_size(${threads})
    fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) { ${body} }`;
}

/**
 * A `vec4u` holds four inputs' weights for four outputs. They lie in the order of the threads that read them, so each
 * round of the loop reads one unbroken stretch. A norm only scales a row, so its factor can wait until the end.
 */
export const linear = (rows: number, slices: number): string =>
  shader(
    [...KERNELS.linear, 'gain', 'epsilon'],
    `@group(1) @binding(0) var<storage, read> weights: array<vec4u>;
    var<workgroup> sums: array<vec4f, ${rows * slices * LANES}>;
    var<workgroup> squares: array<f32, ${rows * slices}>;
    fn signed(packed: vec4i, byte: u32) -> vec4f { return vec4f((packed << vec4u(24 - 8 * byte)) >> vec4u(24)); }`,
    `let quads = p.ins / 4;
    let first = group.y * ${rows};
    let lane = thread % ${LANES};
    let slice = thread / ${LANES};
    ${times(rows, (row) => `let at${row} = p.x + min(first + ${row}, p.rows - 1) * p.xStride;`)}
    ${times(rows, (row) => `var sum${row} = vec4f(); var square${row} = 0.0;`)}
    for (var quad = slice; quad < quads; quad += ${slices}) {
      let packed = bitcast<vec4i>(weights[(group.x * quads + quad) * ${LANES} + lane]);
      let w = mat4x4f(signed(packed, 0), signed(packed, 1), signed(packed, 2), signed(packed, 3));
      ${times(rows, (row) => `var x${row} = four(at${row} + quad * 4);`)}
      if (p.gain != 0) {
        let gain = four(p.gain + quad * 4);
        ${times(rows, (row) => `square${row} += dot(x${row}, x${row}); x${row} *= gain;`)}
      }
      ${times(rows, (row) => `sum${row} += w * x${row};`)}
    }
    ${times(rows, (row) => `sums[${row * slices * LANES} + thread] = sum${row};`)}
    if (lane == 0) { ${times(rows, (row) => `squares[${row * slices} + slice] = square${row};`)} }
    workgroupBarrier();
    for (var at = thread; at < ${rows * TILE_OUTS}; at += ${slices * LANES}) {
      let own = at / ${TILE_OUTS} * ${slices};
      let row = first + at / ${TILE_OUTS};
      let column = group.x * ${TILE_OUTS} + at % ${TILE_OUTS};
      if (row >= p.rows || column >= p.outs) { continue; }
      var value = 0.0;
      ${times(slices, (slice) => `value += sums[(own + ${slice}) * ${LANES} + at % ${TILE_OUTS} / 4][at % 4];`)}
      value *= memory[p.scales + column];
      if (p.gain != 0) {
        var square = 0.0;
        ${times(slices, (slice) => `square += squares[own + ${slice}];`)}
        value *= inverseSqrt(square / f32(p.ins) + bitcast<f32>(p.epsilon));
      }
      if (p.bias != 0) { value += memory[p.bias + column]; }
      if (p.isRectified != 0) { value = max(value, 0); }
      if (p.plus != 0) { value += memory[p.plus + row * p.plusStride + column]; }
      memory[p.out + row * p.outs + column] = value;
    }`,
    slices * LANES,
  );

/** `sumOf` and `maxOf`, which leave the sum or the largest of all threads' values in every thread. */
const reductions = (threads: number): string => {
  const reduction = (name: string, operator: (a: string, b: string) => string): string => `
    fn ${name}(thread: u32, value: f32) -> f32 {
      workgroupBarrier();
      parts[thread] = value;
      workgroupBarrier();
      if (thread < 8) {
        var own = parts[thread];
        for (var at = thread + 8; at < ${threads}; at += 8) { own = ${operator('own', 'parts[at]')}; }
        parts[thread] = own;
      }
      workgroupBarrier();
      var whole = parts[0];
      for (var at = 1; at < 8; at++) { whole = ${operator('whole', 'parts[at]')}; }
      return whole;
    }`;
  return `var<workgroup> parts: array<f32, ${threads}>;
    ${reduction('sumOf', (a, b) => `${a} + ${b}`)} ${reduction('maxOf', (a, b) => `max(${a}, ${b})`)}`;
};

const normalise = shader(
  KERNELS.normalise,
  reductions(THREADS),
  `let x = p.x + group.y * p.xStride;
  var squares = 0.0;
  for (var at = thread; at < p.width; at += ${THREADS}) { squares += memory[x + at] * memory[x + at]; }
  let factor = inverseSqrt(sumOf(thread, squares) / f32(p.width) + bitcast<f32>(p.epsilon));
  for (var at = thread; at < p.width; at += ${THREADS}) {
    memory[p.out + group.y * p.width + at] = memory[x + at] * factor * memory[p.gain + at];
  }`,
);

/**
 * A workgroup for each query and head. A thread scores one key, and then mixes one number, with a running softmax.
 * Both loops take several at a time, since a GPU would otherwise wait for each load in turn.
 */
const attend = shader(
  KERNELS.attend,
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
      var at = 0u;
      for (; at + 16 <= p.size; at += 16) {
        ${times(4, (part) => `score += dot(four(query + at + ${4 * part}), four(key + at + ${4 * part}));`)}
      }
      for (; at < p.size; at++) { score += memory[query + at] * memory[key + at]; }
      scores[thread] = score;
      places[thread] = key + width;
    }
    workgroupBarrier();
    let seen = min(count - min(first, count), ${THREADS});
    for (var key = 0u; key < seen && own < p.size; key += 4) {
      let wanted = key + vec4u(0, 1, 2, 3);
      let keys = min(wanted, vec4u(seen - 1));
      let some = vec4f(scores[keys.x], scores[keys.y], scores[keys.z], scores[keys.w]);
      let values = vec4f(${[...'xyzw'].map((part) => `memory[places[keys.${part}] + own]`).join(', ')});
      let highest = max(top, max(max(some.x, some.y), max(some.z, some.w)));
      let odds = select(vec4f(), exp(some - highest), keys == wanted);
      let kept = exp(max(top - highest, -80));
      total = total * kept + dot(odds, vec4f(1));
      mixed = mixed * kept + dot(odds, values);
      top = highest;
    }
    workgroupBarrier();
  }
  if (own < p.size) { memory[p.out + group.y * width + head * p.size + own] = mixed / max(total, 1); }`,
);

const EACH_NUMBER = `let at = group.x * ${THREADS} + thread; let row = group.y; if (at >= p.width) { return; }`;

/** The cases are in the order of `FORMULAS`. The built-in tanh overflows on some GPUs. */
const mix = shader(
  KERNELS.mix,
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
  KERNELS.gather,
  '',
  `${EACH_NUMBER}
  var source = i32(row);
  if (p.order != 0) { source = i32(memory[p.order + row]); }
  var value = 0.0;
  if (source >= 0 && at < p.xWidth) { value = memory[p.x + u32(source) * p.xStride + at]; }
  memory[p.out + row * p.width + at] = value;`,
);

const BEST_THREADS = 128;

/**
 * Two workgroups for each row: one lists its open tokens, and one its watched ones. Each thread offers the best of its
 * own tokens. If n are wanted, none can be worse than the nth best offer, so only those that reach it are ranked.
 */
const best = shader(
  KERNELS.best,
  `${reductions(BEST_THREADS)}
  const NONE = -1e30;
  // An offer is a token and its logit. Of two equal logits, the earlier token's is the better.
  var<workgroup> offers: array<vec2f, ${BEST_THREADS}>;
  var<workgroup> least: vec2f;
  var<workgroup> finalists: array<vec2f, ${(LONGEST_SHORTLIST * (LONGEST_SHORTLIST + 1)) / 2}>;
  var<workgroup> found: atomic<u32>;
  fn beats(a: vec2f, b: vec2f) -> bool { return (a.y > b.y) | ((a.y == b.y) & (a.x < b.x)); }

  // A thread's best offer after the last, and the largest of its logits and the sum of their odds against that.
  struct Scan { offer: vec2f, top: f32, sum: f32 }
  fn scan(last: vec2f, kind: u32, row: u32, thread: u32) -> Scan {
    var own = Scan(vec2f(-1, NONE), NONE, 0);
    for (var first = thread; first < p.width; first += ${4 * BEST_THREADS}) {
      let wanted = first + vec4u(0, 1, 2, 3) * ${BEST_THREADS};
      let tokens = min(wanted, vec4u(p.width - 1));
      let at = p.logits + row * p.width + tokens;
      let masks = p.masks + row * p.maskStride + tokens / 8;
      let packed = vec4u(vec4f(memory[masks.x], memory[masks.y], memory[masks.z], memory[masks.w]));
      let kinds = select(vec4u(${CLOSED}), (packed >> (2 * (tokens % 8))) & vec4u(3), tokens == wanted);
      let counts = kinds != vec4u(${CLOSED});
      let logits = select(vec4f(NONE), vec4f(memory[at.x], memory[at.y], memory[at.z], memory[at.w]), counts);
      let top = max(own.top, max(max(logits.x, logits.y), max(logits.z, logits.w)));
      let odds = select(vec4f(), exp(max(logits - top, vec4f(-80))), counts);
      own.sum = own.sum * exp(max(own.top - top, -80)) + dot(odds, vec4f(1));
      own.top = top;
      ${times(
        4,
        (part) => `{
        let offer = vec2f(f32(tokens[${part}]), logits[${part}]);
        if ((kinds[${part}] == kind) & beats(offer, own.offer) & beats(last, offer)) { own.offer = offer; }
      }`,
      )}
    }
    return own;
  }`,
  `let row = group.y;
  let isWatched = group.x == 0;
  let kind = select(${OPEN}u, ${WATCHED}u, isWatched);
  let wanted = select(p.count - ${WATCHED_COUNT}, ${WATCHED_COUNT}, isWatched);
  let out = p.out + 2 * (row * p.count + select(${WATCHED_COUNT}u, 0, isWatched));

  let own = scan(vec2f(-1, -NONE), kind, row, thread);
  offers[thread] = own.offer;
  if (thread == 0) { least = vec2f(-1, NONE); }
  let highest = maxOf(thread, own.top);
  var place = wanted;
  if (own.offer.x >= 0) {
    place = 0;
    for (var at = 0u; at < ${BEST_THREADS}; at++) { place += u32(beats(offers[at], own.offer)); }
  }
  if (place == wanted - 1) { least = own.offer; }
  let logTotal = highest + log(sumOf(thread, own.sum * exp(max(own.top - highest, -80))));

  for (var offer = own.offer; place < wanted && offer.x >= 0 && !beats(least, offer); place++) {
    finalists[atomicAdd(&found, 1)] = offer;
    if (place + 1 < wanted) { offer = scan(offer, kind, row, thread).offer; }
  }
  workgroupBarrier();
  let count = atomicLoad(&found);
  for (var at = thread; at < max(count, wanted); at += ${BEST_THREADS}) {
    var offer = vec2f(-1, NONE);
    var rank = at;
    if (at < count) {
      offer = finalists[at];
      rank = 0;
      for (var other = 0u; other < count; other++) { rank += u32(beats(finalists[other], offer)); }
    }
    if (rank < wanted) {
      memory[out + 2 * rank] = offer.x;
      memory[out + 2 * rank + 1] = offer.y - logTotal;
    }
  }`,
  BEST_THREADS,
);

export const SHADERS = { normalise, attend, mix, gather, best };

/** How many workgroups there are across. Down, there is one for each row, or for each block of the product's. */
export function groupsAcross(kernel: Kernel, [, second = 0, third = 0]: readonly number[]): number {
  if (kernel === 'linear') return Math.ceil(second / TILE_OUTS);
  if (kernel === 'attend') return second * Math.ceil(third / THREADS);
  if (kernel === 'best') return 2;
  return kernel === 'mix' || kernel === 'gather' ? Math.ceil(second / THREADS) : 1;
}
