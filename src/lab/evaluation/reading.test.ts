import { expect, test } from 'vitest';
import { blindId, drawEvenly, isSetAside, sharesOf } from './reading.ts';

const listed = (kind, count) =>
  Array.from({ length: count }, (_, at) => ({ entity: `urn:${kind}:${at}`, source: 's', kind }));

test('about a third is set aside', () => {
  expect(listed('x', 3000).filter(({ entity }) => isSetAside(entity)).length / 3000).toBeCloseTo(1 / 3, 1);
});

test('a draw takes every kind in turn, whatever the order of the list', () => {
  const all = [...listed('person', 50), ...listed('river', 2), ...listed('film', 50)];
  const drawn = drawEvenly(all, 12, '1');
  expect(['person', 'river', 'film'].map((kind) => drawn.filter((one) => one.kind === kind).length)).toEqual([5, 2, 5]);
  expect(drawEvenly(all.toReversed(), 12, '1')).toEqual(drawn);
});

test('two systems with one text share its id', () => {
  const ids = [
    ['a', 'One.'],
    ['b', 'One.'],
    ['a', 'Two.'],
  ].map(([system, text]) => blindId({ entity: 'urn:x', system, text }));
  expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
});

test('an entity with no text is a no to every question', () => {
  const marks = { true: true, defines: true, matters: false, english: true, reads: true };
  expect(sharesOf([{ marks }, { text: '' }])).toEqual([50, 50, 0, 50, 50, 0]);
});
