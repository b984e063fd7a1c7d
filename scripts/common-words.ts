// Rewrites src/english/common-words.json: the words that Wikipedia's leads write in lower case.
// Usage: npx tsx scripts/common-words.ts abstracts.nt.gz

import { writeFileSync } from 'node:fs';
import { caseBalance } from '../src/lab/corpus/case.ts';
import { readDumps } from '../src/lab/corpus/dumps.ts';

/** "War" has a capital more often than not, and is a common noun all the same. */
const CAPITAL_WEIGHT = 0.1;
const MIN_BALANCE = 3;

const { abstracts } = await readDumps(process.argv.slice(2), [], () => {});
const words = [...caseBalance(abstracts.values(), CAPITAL_WEIGHT)].flatMap(([word, balance]) =>
  balance >= MIN_BALANCE && /^[a-z]{3,}$/.test(word) ? word : [],
);
writeFileSync(
  new URL('../src/english/common-words.json', import.meta.url),
  `${JSON.stringify(words.sort().join(' '))}\n`,
);
