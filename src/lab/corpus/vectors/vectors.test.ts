import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk } from '../../../../test/helpers.ts';
import { featuresOf } from '../../../embeddings/features.ts';
import { classAgreement, withoutClass } from '../../evaluation/neighbours.ts';
import { pairsOf } from './pairs.ts';
import { bestKnown } from './records.ts';

test('the index has the best of each kind, and no kind past its ceiling', () => {
  const towns = [9, 8, 7, 6].map((fame) => ({ class: 'settlement', fame }));
  const rivers = [1, 2].map((fame) => ({ class: 'river', fame }));
  const chosen = (count) =>
    bestKnown([...rivers, ...towns], { count, perKind: 1, perClass: 1, ceiling: 3 }).map(({ fame }) => fame);
  expect([chosen(3), chosen(9)]).toEqual([
    [9, 8, 2],
    [9, 8, 7, 2, 1],
  ]);
});

test('a held entity gives the fitting neither a pair nor a feature', () => {
  const record = (word, isHeld) => ({ groups: [{ [word]: 1 }], lead: {}, class: 'river', isHeld });
  const { features, pairs } = pairsOf([1, 2, 3].flatMap(() => [record('word:seen', false), record('word:held', true)]));
  expect(features).toEqual(['word:seen']);
  expect(pairs.map((pair) => pair.record)).toEqual(Array(3).fill([[0, 1]]));
});

test('agreement is the share of neighbours in the class, and a withheld class leaves no feature', async () => {
  const at = (token, x) => ({ token, kind: 'entity', vector: Float32Array.of(x) });
  const index = ['a1', 'a2', 'a3', 'b1', 'b2'].map((token) => at(token, 1));
  expect(classAgreement([index[0], index[3]], index, [(token) => token[0]])).toEqual([(2 / 4 + 1 / 4) / 2]);

  const ada = await described('Ada Lovelace', onDisk(EXAMPLES));
  const facts = ada.facts.filter(({ predicate }) => /label|type/.test(predicate));
  const kinds = (description) => Object.keys(featuresOf(description).groups[0]);
  expect(kinds({ ...ada, facts })).toContain('kind:person');
  expect(kinds(withoutClass({ ...ada, facts }))).toEqual(['kind:other']);
});
