// Rewrites the tables of docs/evaluation.md and of the model cards from public/evaluation/results.json.
// Usage, from the root: npx tsx scripts/tables.ts

import { readFileSync, writeFileSync } from 'node:fs';
import { quotations, withTables } from '../src/evaluation/tables.ts';

for (const [path, tables] of quotations(JSON.parse(readFileSync('public/evaluation/results.json', 'utf8')))) {
  writeFileSync(path, withTables(readFileSync(path, 'utf8'), tables));
}
