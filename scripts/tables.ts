// Rewrites the tables of docs/evaluation.md from public/evaluation/results.json.
// Usage: npx tsx scripts/tables.ts

import { readFileSync, writeFileSync } from 'node:fs';
import { withTables } from '../src/evaluation/tables.ts';

const page = new URL('../docs/evaluation.md', import.meta.url);
const results = JSON.parse(readFileSync(new URL('../public/evaluation/results.json', import.meta.url), 'utf8'));
writeFileSync(page, withTables(readFileSync(page, 'utf8'), results));
