import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHIPPED_MODELS, VERBALISERS } from '../../generators/catalogue.ts';
import { allQuotations } from './quotations.ts';
import { withTables } from './tables.ts';

const results = JSON.parse(readFileSync('public/evaluation/results.json', 'utf8'));

test.each(allQuotations())('%s quotes the results file', (path, tables) => {
  const page = readFileSync(path, 'utf8');
  expect(page).toBe(withTables(page, tables));
});

test.each(Object.keys(SHIPPED_MODELS).filter((id) => !VERBALISERS.includes(id)))(
  "%s has its row in the docs' table",
  (id) => {
    const { bleu4 } = results.systems.find(({ system }) => system === id).withSupplement;
    expect(readFileSync('docs/evaluation.md', 'utf8')).toContain(`| ${id} | ${bleu4.value.toFixed(1)} (`);
  },
);
