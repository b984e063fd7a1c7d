// The fixtures come from training/tests/parity.py, whose own test keeps them true to PyTorch.
// They are also the stored form of model format 1, which every later release must open.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../../test/helpers.ts';
import { openModel } from '../runtime/node.ts';

test.each([
  ['parity/float32', 1e-4],
  ['parity/int8', 0.05],
  ['parity-lstm/float32', 1e-4],
  ['parity-lstm/int8', 0.05],
])('the %s model gives the logits of PyTorch, while its rows change places', async (folder, tolerance) => {
  const { triples, sequences, logits } = JSON.parse(readFileSync(fixture(`${folder}/../expected.json`), 'utf8'));
  const decoding = (await openModel(fixture(folder))).network.encode(triples, 3);
  for (const step of sequences[0].keys()) {
    const order = step % 2 ? [1, 0] : [0, 1];
    const rows = await decoding.advance(
      step ? [1, 0] : [0, 0],
      order.map((sequence) => sequences[sequence][step]),
    );
    for (const [row, sequence] of order.entries()) {
      const errors = logits[step][sequence].map((expected, at) => Math.abs(expected - rows[row][at]));
      expect(Math.max(...errors)).toBeLessThan(tolerance);
    }
  }
});
