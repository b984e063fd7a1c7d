// Puts each kernel beside the plain path, on shapes that fit no tile. It runs in Node and in the browser.

import { BARRED, CLOSED, logSoftmax, OPEN, packedMasks, WATCHED } from '../src/networks/masks.ts';
import { FORMULAS } from '../src/networks/operations.ts';

const waves = (length, salt) => Float32Array.from({ length }, (_, at) => Math.sin(at * at * 0.37 + salt));
const tensor = (ops, rows, width, salt = 1) => ops.upload(waves(rows * width, salt), width);
const range = (length, pick = (at) => at) => Array.from({ length }, (_, at) => pick(at));
const stored = (outs, ins, salt) => ({
  shape: [outs, ins],
  data: Int8Array.from(waves(outs * ins, salt), (wave) => 127 * wave),
  scales: waves(outs, salt).map((wave) => (1.5 + wave) / 200 / Math.sqrt(ins)),
});

const CASES = {};
for (const [rows, outs, ins] of [
  [1, 1, 1],
  [2, 33, 7],
  [3, 5, 24],
  [4, 64, 40],
  [5, 31, 130],
  [13, 67, 2056],
]) {
  CASES[`linear ${rows}×${outs}×${ins}`] = (ops) => {
    const matrix = ops.matrix([stored(outs, ins, 1), stored(2, ins, 2)], 0.5);
    const [x, bias, plus] = [tensor(ops, rows, 2 * ins), tensor(ops, 1, outs + 2), tensor(ops, rows, 3 * (outs + 2))];
    const [gain, input] = [tensor(ops, 1, ins, 3), ops.columns(x, 1, 2)];
    return [
      ops.linear(input, matrix),
      ops.linear(input, matrix, { norm: { gain, epsilon: 0.01 }, bias }),
      ops.linear(input, matrix, { bias, isRectified: true, plus: ops.columns(plus, 1, 3) }),
    ];
  };
}
CASES['linear at the limits of its integers'] = (ops) => {
  const matrix = ops.matrix([
    { shape: [1, 4608], data: new Int8Array(4608).fill(-127), scales: Float32Array.of(2e-6) },
  ]);
  return [ops.linear(ops.upload(new Float32Array(2 * 4608).fill(1, 4608), 4608), matrix)];
};
CASES['linear into a table'] = (ops) => {
  const [matrix, table, order] = [ops.matrix([stored(9, 8, 1)]), ops.table(7, 9), ops.order([4, 0, -1, 2, 2], 7)];
  const [first, second] = [tensor(ops, 2, 8), tensor(ops, 3, 8, 2)];
  ops.linear(first, matrix, { into: { table, row: 0 } });
  ops.linear(second, matrix, { into: { table, row: 2 } });
  return [ops.gather(table, order)];
};
for (const [rows, width] of [
  [1, 3],
  [3, 65],
  [2, 515],
]) {
  CASES[`normalise ${rows}×${width}`] = (ops) => [
    ops.normalise(tensor(ops, rows, width), tensor(ops, 1, width, 2), 0.01),
  ];
  for (const formula of FORMULAS) {
    CASES[`${formula} ${rows}×${width}`] = (ops) => {
      const all = ops.upload(
        waves(rows * width * 4, 1).map((wave, at) => wave * (at % 7 ? 2 : 100)),
        4 * width,
      );
      return [ops.mix(formula, ...range(4, (part) => ops.columns(all, part, 4)))];
    };
  }
}
for (const [heads, size, capacity] of [
  [1, 3, 1],
  [3, 6, 11],
  [2, 70, 150],
  [2, 64, 66],
]) {
  CASES[`attend ${heads}×${size} over ${capacity}`] = (ops) => {
    const keys = [capacity, 1, Math.ceil(capacity / 2)].map((count) =>
      range(count, (at) => (7 * at + count) % capacity),
    );
    const nearness = {
      positions: keys.map(({ length }) => length >> 1),
      bias: (head, offset) => Math.sin(head + offset),
    };
    const [queries, table] = [tensor(ops, 3, 2 * heads * size), tensor(ops, capacity, 3 * heads * size, 2)];
    const sights = [
      { keys, heads },
      { keys, heads, nearness },
    ].map((sight) => ops.sight(sight, capacity));
    return sights.map((sight) => ops.attend(ops.columns(queries, 0, 2), table, sight));
  };
}

async function results(ops, work) {
  return (await Promise.all(ops.scope(() => work(ops)).map((one) => ops.read(one)))).flatMap((values) => [...values]);
}

/** The largest error of each case, relative to the size of the number. `expected` is what `answersOf` the plain path gave. */
export async function errorsOf(ops, expected) {
  const actual = await answersOf(ops);
  const errorOf = (name) =>
    actual[name].length === expected[name].length
      ? Math.max(...expected[name].map((value, at) => Math.abs(value - actual[name][at]) / (1 + Math.abs(value))))
      : Infinity;
  return Object.fromEntries(Object.keys(CASES).map((name) => [name, errorOf(name)]));
}

export async function answersOf(ops) {
  const answers = {};
  for (const [name, work] of Object.entries(CASES)) answers[name] = await results(ops, work);
  return answers;
}

/** What `best` should give, by sorting. */
export function sortedBest(logits, mask, count) {
  const logProbs = logSoftmax(logits, mask);
  const best = (kind, length) => {
    const tokens = [...mask.keys()]
      .filter((token) => mask[token] === kind)
      .sort((a, b) => logits[b] - logits[a] || a - b);
    return range(length, (at) => (at < tokens.length ? [tokens[at], logProbs[tokens[at]]] : [-1, 0]));
  };
  return [...best(WATCHED, 2), ...best(OPEN, count - 2)].flat();
}

/** The same for `best`, which the plain path lacks. Its logits have ties, and one row has fewer tokens than are asked for. */
export async function errorOfBest(ops) {
  const errors = [];
  const rounded = (wave) => Math.round(wave * 40) / 4;
  for (const [width, count, logitOf] of [
    [5, 9, rounded],
    [67, 3, rounded],
    [1001, 9, rounded],
    [4000, 24, () => 1],
    // The best all fall to a few threads.
    [9000, 24, (wave, at) => wave + ((at % 9000) % 128 < 2 ? 50 : 0)],
  ]) {
    const logits = waves(2 * width, 3).map(logitOf);
    const masks = [
      Uint8Array.from(range(width, (at) => [OPEN, WATCHED, OPEN, BARRED, CLOSED][at % 5])),
      Uint8Array.from(range(width, (at) => (at === 3 ? OPEN : BARRED))),
    ];
    const packed = packedMasks(masks);
    const actual = await results(ops, () => [
      ops.best(ops.upload(logits, width), ops.upload(packed.values, packed.width), count),
    ]);
    const expected = masks.flatMap((mask, row) =>
      sortedBest(logits.subarray(row * width, (row + 1) * width), mask, count),
    );
    errors.push(...expected.map((value, at) => (at % 2 && expected[at - 1] < 0 ? 0 : Math.abs(value - actual[at]))));
  }
  return Math.max(...errors);
}
