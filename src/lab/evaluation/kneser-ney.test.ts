import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../test/helpers.ts';
import { sum } from '../statistics.ts';
import { KneserNey } from './kneser-ney.ts';

const START = 0;

test('a bigram model gives the probabilities that the formula does', () => {
  // 1 follows only the start, 2 follows 1 and 3, and 3 follows only the start: four different bigrams.
  const model = new KneserNey(
    [
      [1, 2],
      [1, 2],
      [3, 2],
    ],
    4,
    START,
    2,
  );
  const continuation = (contexts) => Math.max(0, contexts - 0.75) / 4 + (0.75 * 3) / 4 / 4;
  expect(model.probabilities([1])[2]).toBeCloseTo(1.25 / 2 + (0.75 / 2) * continuation(2), 6);
  expect(model.probabilities([1])[3]).toBeCloseTo((0.75 / 2) * continuation(1), 6);
  expect(model.probabilities([2])[1]).toBeCloseTo(continuation(1), 6);
});

test('it tells apart what differs four tokens back, and no further', () => {
  const model = new KneserNey(
    [
      [1, 5, 5, 5, 3],
      [2, 5, 5, 5, 4],
    ],
    6,
    START,
  );
  expect(model.probabilities([1, 5, 5, 5])[3]).toBeGreaterThan(model.probabilities([2, 5, 5, 5])[3]);
  expect(model.probabilities([3, 1, 5, 5, 5])).toEqual(model.probabilities([4, 1, 5, 5, 5]));
});

test('after any history, every token is possible and the probabilities sum to one', () => {
  const text = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 12 }), text, (texts, history) => {
      const probabilities = [...new KneserNey([[1], ...texts], 6, START).probabilities(history)];
      expect(sum(probabilities)).toBeCloseTo(1, 5);
      expect(Math.min(...probabilities)).toBeGreaterThan(0);
    }),
    SEEDED,
  );
});

test('each row of a batch goes on from its own parent', async () => {
  const model = new KneserNey(
    [
      [1, 3, 1],
      [2, 3, 2],
    ],
    4,
    START,
  );
  const decoding = model.encode();
  await decoding.advance([0], [START]);
  await decoding.advance([0, 0], [1, 2]);
  const [first] = await decoding.advance([1, 0], [3, 3]);
  expect(first).toEqual(model.probabilities([2, 3]).map(Math.log));
});
