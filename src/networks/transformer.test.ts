// The fixtures come from training/tests/parity_transformer.py, whose own test keeps them true to PyTorch.
// They are also the stored form of a Transformer's folder, which every later release must open.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../../test/helpers.ts';
import { largestError } from '../../test/parity.ts';
import { openModel } from '../runtime/node.ts';

const read = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

test.each([
  ['parity-transformer/float32', 2e-4],
  ['parity-transformer/int8', 0.1],
  ['parity-t5/float32', 2e-4],
  ['parity-t5-gated/float32', 2e-4],
  ['parity-writer/float32', 2e-4],
])(
  '%s gives the logits of PyTorch, while rows change places and an input leaves the batch',
  async (folder, tolerance) => {
    const { network, operations } = await openModel(fixture(folder));
    const before = operations.alive;
    expect(await largestError(network, read(`${folder}/../expected.json`))).toBeLessThan(tolerance);
    expect(operations.alive).toBe(before);
  },
);

test('attention over the input sums to one at each step, and leaves nothing behind', async () => {
  const { network, operations } = await openModel(fixture('parity-transformer/float32'));
  const before = operations.alive;
  const steps = await network.attention([5, 4, 11], [1, 3]);
  expect(steps.map((weights) => weights.length)).toEqual([3, 3]);
  for (const weights of steps) expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 4);
  expect(operations.alive).toBe(before);
});

test.each(['transformer', 'writer'])("the page's tokenizer gives the trainer's ids for %s", async (model) => {
  const { subwords } = await openModel(model);
  const cases = read('token-ids.json').filter((one) => one.model === model);
  expect(cases.length).toBeGreaterThan(2);
  expect(cases.map(({ text }) => ({ model, text, ids: subwords.encode(text) }))).toEqual(cases);
});
