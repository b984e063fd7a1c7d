import { expect, test } from 'vitest';
import { findEmbedding, labelOf, neighboursOf, standIn, typeAgreement } from './neighbours.ts';
import { project } from './projection.ts';

const at = (token, kind, angle, name = null) => ({
  token,
  label: labelOf(token),
  kind,
  class: name,
  vector: Float32Array.of(Math.cos(angle), Math.sin(angle)),
});
const cluster = (name, angle) =>
  Array.from({ length: 11 }, (_, n) => at(`dbr:${name}_${n}`, 'entity', angle + n / 100, name));
const all = [
  ...cluster('City', 0),
  ...cluster('Band', 2),
  at('dbo:birthPlace', 'predicate', 0),
  at('dbo:Settlement', 'class', 0),
  at('<unknown>', 'special', 0),
];

test('neighbours are of the same kind, the nearest first, without the target', () => {
  const near = neighboursOf(all[0], all, 2);
  expect(near.map(({ token }) => token)).toEqual(['dbr:City_1', 'dbr:City_2']);
  expect(near[0].cosine).toBeCloseTo(Math.cos(0.01));
});

test.each([
  ['city 3', 'dbr:City_3'],
  ['https://dbpedia.org/page/City_3', 'dbr:City_3'],
  ['birthPlace', 'dbo:birthPlace'],
  ['birth place', 'dbo:birthPlace'],
  ['http://dbpedia.org/ontology/birthPlace', 'dbo:birthPlace'],
  ['Atlantis', undefined],
])('%s finds %s', (text, token) => {
  expect(findEmbedding(text, all)?.token).toBe(token);
});

test('the nearest known class stands for an unknown entity', () => {
  expect(standIn(['Village'], all).token).toBe('dbo:Settlement');
  expect(standIn([], all).token).toBe('<unknown>');
});

test('two clean clusters agree fully, where chance is about a half', () => {
  expect(typeAgreement(all)).toEqual({ entities: 22, observed: 1, chance: expect.closeTo(10 / 21) });
});

test('the map is the same each time, and keeps the clusters apart', () => {
  const points = project(all.slice(0, 22));
  expect(project(all.slice(0, 22))).toEqual(points);
  const distance = (a, b) => Math.hypot(points[a].x - points[b].x, points[a].y - points[b].y);
  expect(distance(4, 5)).toBeLessThan(distance(4, 16));
});
