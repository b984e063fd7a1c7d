import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHIPPED_MODELS } from '../models/catalogue.ts';
import { withTables } from './tables.ts';

const results = JSON.parse(readFileSync('public/evaluation/results.json', 'utf8'));

test("the docs' tables are those of the results file", () => {
  const page = readFileSync('docs/evaluation.md', 'utf8');
  expect(page).toBe(withTables(page, results));
  expect(page).toContain(`| gru | ${results.systems[0].withSupplement.bleu4.value.toFixed(1)} (`);
});

test('every shipped model has its results', () => {
  expect(results.systems.map(({ system }) => system)).toEqual(expect.arrayContaining(Object.keys(SHIPPED_MODELS)));
});
