import { expect, test } from 'vitest';
import { inRunningCase } from './case.ts';
import { sayNumber, sayYear } from './format.ts';
import { inPast, inPlural, plural, singular } from './inflection.ts';
import { clauseOfLabel } from './labels.ts';
import { surnameOf } from './names.ts';

test.each([
  ['is a member of _', 'was a member of _', 'are members of _'],
  ['has played for _', 'played for _', 'have played for _'],
  ['flows into _', 'flowed into _', 'flow into _'],
  ['lies on _', 'lay on _', 'lie on _'],
])('“%s” in the past and in the plural', (clause, past, many) => {
  expect([inPast(clause), inPlural(clause)]).toEqual([past, many]);
});

test.each([
  ['company', 'companies'],
  ['actress', 'actresses'],
  ['film director', 'film directors'],
])('%s and %s', (one, many) => {
  expect([plural(one), singular(many)]).toEqual([many, one]);
});

test.each([
  ['mentor', 'its mentor is _'],
  ['made of', 'is made of _'],
  ['taught by', 'was taught by _'],
  ['spin off', 'its spin off is _'],
  ['supplies', 'supplies _'],
])('the label “%s” is said as “%s”', (label, clause) => {
  expect(clauseOfLabel(label, {})).toBe(clause);
});

test('a title loses its capital only if it starts with a common word', () => {
  const titles = ['Black metal', 'Texas blues', 'Back to the Future', 'Bell inequality'];
  expect(titles.map((title) => inRunningCase(title, new Set(['Bell'])))).toEqual(['black metal', ...titles.slice(1)]);
});

test('names give their surnames', () => {
  expect(['Ludwig van Beethoven', 'Sammy Davis Jr.'].map(surnameOf)).toEqual([
    expect.stringMatching(/Beethoven$/),
    'Davis',
  ]);
});

test('an early year has its era, and a large measure no decimals', () => {
  expect([-63, 14, 337].map(sayYear)).toEqual(['63 BC', 'AD 14', '337']);
  const areas = [891.7e6, 242_495.41e6].map((amount) => sayNumber({ kind: 'number', amount, unit: 'squareMetre' }));
  expect(areas).toEqual(['891.7 km²', '242,495 km²']);
});
