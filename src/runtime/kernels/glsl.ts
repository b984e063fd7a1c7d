// The WebGL kernels, as fragment shaders. A texel is four neighbouring numbers of a row, and a fragment computes one.
//
// Every texture holds 32-bit integers: the bits of floats, or packed weights. Any WebGL 2 can render to those, so
// nothing is rounded on a device whose float textures have only 16 bits.

import { FORMULAS, type Formula } from '../../networks/operations.ts';

/** One triangle that covers the viewport. */
export const VERTEX_SHADER = `#version 300 es
  void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

/** Each tensor becomes a function of a texel's column and row. `…At` is its corner, which is negative if it is absent. */
function shader(tensors: readonly string[], declarations: string, body: string): string {
  const readers = tensors.map(
    (name) => `uniform usampler2D ${name}Texture;
    uniform ivec2 ${name}At;
    vec4 ${name}(int column, int row) {
      return uintBitsToFloat(texelFetch(${name}Texture, ${name}At + ivec2(column, row), 0));
    }`,
  );
  return `#version 300 es
    precision highp float;
    precision highp int;
    precision highp usampler2D;
    uniform ivec2 resultAt;
    out uvec4 result;
    ${readers.join('\n')}
    ${declarations}
    vec4 compute(int column, int row) { ${body} }
    void main() {
      ivec2 at = ivec2(gl_FragCoord.xy) - resultAt;
      result = floatBitsToUint(compute(at.x, at.y));
    }`;
}

/** `code` for each of a texel's four numbers. */
const lanes = (code: (lane: number) => string, separator = ', '): string => [0, 1, 2, 3].map(code).join(separator);

/** Runs `body` for each `at` below `texels`, four at a time, since a GPU would otherwise wait for each load in turn. */
const overTexels = (body: string): string => `
  int at = 0;
  while (at + 4 <= texels) { ${lanes(() => `{ ${body} } at++;`, '\n')} }
  for (; at < texels; at++) { ${body} }`;

/** Is added to each int8 weight, so that it can be unpacked without a shift, which is slow on some devices. */
export const WEIGHT_OFFSET = 128;

/** One of the four weights in each channel of `bytes`, times 256 to the power of `lane`. */
const byteInPlace = (lane: number): string =>
  `vec4(ivec4((bytes & ${255 * 256 ** lane}u) - ${WEIGHT_OFFSET * 256 ** lane}u))`;

/**
 * A row of `weights` is for four outputs, one in each channel. A texel has their weights for four inputs, and the last
 * texel their scales. With `isNormed`, `x` comes from `prenorm`: a norm only scales a row, so its factor can wait until the end.
 */
const linear = shader(
  ['x', 'weights', 'bias', 'plus'],
  `uniform int texels;
  uniform bool isNormed, isRectified;`,
  `vec4 sum = vec4(0);
  ${overTexels(`
    uvec4 bytes = texelFetch(weightsTexture, ivec2(at, column), 0);
    vec4 inputs = x(at, row) * vec4(${lanes((lane) => (256 ** -lane).toExponential())});
    sum += ${lanes((lane) => `${byteInPlace(lane)} * inputs[${lane}]`, ' + ')};`)}
  sum *= weights(texels, column);
  if (isNormed) sum *= x(texels, row);
  if (biasAt.x >= 0) sum += bias(column, 0);
  if (isRectified) sum = max(sum, 0.0);
  if (plusAt.x >= 0) sum += plus(column, row);
  return sum;`,
);

/** What scales a row of `x`, which has `width` numbers, to a root mean square of one. */
const NORM_FACTOR = `uniform int texels;
  uniform float width, epsilon;
  float normFactor(int row) {
    vec4 squares = vec4(0);
    ${overTexels('vec4 inputs = x(at, row); squares += inputs * inputs;')}
    return inversesqrt(dot(squares, vec4(1)) / width + epsilon);
  }`;

const normalise = shader(['x', 'gain'], NORM_FACTOR, 'return x(column, row) * gain(column, 0) * normFactor(row);');

/** A row times the gain, and then a texel with its factor. Inside the product, every fragment would work these out. */
const prenorm = shader(
  ['x', 'gain'],
  NORM_FACTOR,
  `if (column < texels) return x(column, row) * gain(column, 0);
  return vec4(normFactor(row));`,
);

/**
 * A head takes `texels` of a query, a key or a value, and `groups` of a row of scores. A query's row of `sight` is a
 * texel with its number of keys and its position, and then its keys.
 */
const ATTENTION = 'uniform int texels, groups; const float NONE = -1e30;';

/** A query's scores for four keys, in one head. Each head's bias is a row of `nearness`, from the offset `-longest` on. */
const score = shader(
  ['queries', 'keys', 'sight', 'nearness'],
  `${ATTENTION}
  uniform int longest;
  float biasOf(int head, int at) { return nearness(at >> 2, head)[at & 3]; }`,
  `int head = column / groups;
  int group = column - head * groups;
  ivec2 query = ivec2(sight(0, row));
  if (4 * group >= query.x) return vec4(NONE);
  ivec4 places = 4 * group + ivec4(0, 1, 2, 3);
  ivec4 rows = ivec4(sight(1 + group, row));
  vec4 sum = vec4(0);
  if (nearnessAt.x >= 0) {
    ivec4 offsets = min(places, query.x - 1) - query.y + longest;
    sum = vec4(${lanes((lane) => `biasOf(head, offsets[${lane}])`)});
  }
  for (int at = head * texels; at < (head + 1) * texels; at++) {
    sum += queries(at, row) * mat4(${lanes((lane) => `keys(at, rows[${lane}])`)});
  }
  return mix(vec4(NONE), sum, lessThan(places, ivec4(query.x)));`,
);

/** The values' mean, weighted by a running softmax of the scores. */
const attend = shader(
  ['scores', 'values', 'sight'],
  ATTENTION,
  `int first = column / texels * groups;
  int count = int(sight(0, row).x);
  float top = NONE;
  float total = 0.0;
  vec4 sum = vec4(0);
  for (int group = 0; 4 * group < count; group++) {
    vec4 some = scores(first + group, row);
    ivec4 rows = ivec4(sight(1 + group, row));
    float highest = max(top, max(max(some.x, some.y), max(some.z, some.w)));
    vec4 odds = exp(max(some - highest, -80.0));
    float kept = exp(max(top - highest, -80.0));
    total = total * kept + dot(odds, vec4(1));
    sum = sum * kept + mat4(${lanes((lane) => `values(column, rows[${lane}])`)}) * odds;
    top = highest;
  }
  return sum / max(total, 1.0);`,
);

const MIXES: Record<Formula, string> = {
  tanh: 'squashed(a)',
  gated: 'sigmoid(a) * b',
  shown: 'sigmoid(a) * squashed(b)',
  geglu: 'a * sigmoid(1.5957691 * a * (1.0 + 0.044715 * a * a)) * b',
  blended: 'c + sigmoid(a) * (squashed(b) - c)',
  remembered: 'sigmoid(b) * d + sigmoid(a) * squashed(c)',
};

/** The built-in tanh overflows on some GPUs. */
const mix = shader(
  ['first', 'second', 'third', 'fourth'],
  `uniform int formula;
  vec4 sigmoid(vec4 x) { return 1.0 / (1.0 + exp(min(-x, 80.0))); }
  vec4 squashed(vec4 x) { return 2.0 * sigmoid(2.0 * x) - 1.0; }`,
  `vec4 a = first(column, row), b = second(column, row), c = third(column, row), d = fourth(column, row);
  vec4 value = vec4(0);
  ${FORMULAS.map((name, at) => `if (formula == ${at}) value = ${MIXES[name]};`).join('\n')}
  return value;`,
);

const gather = shader(
  ['x', 'order'],
  '',
  `int source = int(order(0, row).x);
  return source < 0 ? vec4(0) : x(column, source);`,
);

/**
 * Lays numbers out anew, one at a time. `x` is read row after row, from `skip` numbers into its first texel. Each run of
 * `xRun` numbers becomes one of `run`, cut short or filled with zeros, and a row of the result has `runs` of them.
 */
const repack = shader(
  ['x'],
  `uniform int xWidth, skip, xRun, run, runs;
  float number(int at, int row) {
    if (at / run >= runs || at % run >= xRun) return 0.0;
    int source = (row * runs + at / run) * xRun + at % run;
    int place = skip + source % xWidth;
    return x(place >> 2, source / xWidth)[place & 3];
  }`,
  `return vec4(${lanes((lane) => `number(4 * column + ${lane}, row)`)});`,
);

export const FRAGMENT_SHADERS = { linear, normalise, prenorm, score, attend, mix, gather, repack };

export type Program = keyof typeof FRAGMENT_SHADERS;
