// Rewrites the tables of the docs and the model cards from the files in public/evaluation.
// Usage, from the root: npx tsx scripts/tables.ts

import { readFileSync, writeFileSync } from 'node:fs';
import { allQuotations } from '../src/lab/evaluation/quotations.ts';
import { withTables } from '../src/lab/evaluation/tables.ts';

for (const [path, tables] of allQuotations()) writeFileSync(path, withTables(readFileSync(path, 'utf8'), tables));
