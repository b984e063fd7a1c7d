import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk } from '../../../test/helpers.ts';
import { openModel } from '../../runtime/node.ts';
import { pairOf, scoresOf, sidesOf } from './pairs.ts';

const pair = (more) => ({ entity: 'e', clauses: 4, plain: 'a', writer: 'b', hypotheses: 3, fallback: false, ...more });

test('a pair has both leads and the size of their plan', async () => {
  const own = await pairOf(await described('Gomal River', onDisk(EXAMPLES)), await openModel('writer'));
  expect(own).toMatchObject({ clauses: 3, fallback: false, plain: expect.stringMatching(/^The Gomal River/) });
  expect(own.hypotheses).toBeGreaterThan(1);
});

test('either text may come first, and a short or equal pair is not shown', () => {
  const firsts = Array.from({ length: 20 }, (_, at) => sidesOf(pair({ entity: `e${at}` }))[0]);
  expect(new Set(firsts)).toEqual(new Set(['plain', 'writer']));
  expect([sidesOf(pair({ clauses: 3 })), sidesOf(pair({ writer: 'a' }))]).toEqual([undefined, undefined]);
});

test('an equal pair counts among the long leads, and as no win', () => {
  const pairs = [
    { better: 'writer' },
    { better: 'plain', hypotheses: 2 },
    { writer: 'a' },
    { clauses: 2, fallback: true },
  ];
  expect(scoresOf(pairs.map(pair))).toEqual({
    leads: 4,
    fallback: 1,
    long: 3,
    severalHypotheses: 2,
    same: 1,
    preferred: 1,
    worse: 1,
  });
});
