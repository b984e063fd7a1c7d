// Rewrites src/english/common-words.json: the words that Wikipedia's leads write in lower case, and those
// that a spelling dictionary has only in lower case. Debian's wamerican-small and wamerican install the two lists.
// Usage: npx tsx scripts/common-words.ts abstracts.nt.gz

import { readFileSync, writeFileSync } from 'node:fs';
import { caseBalance } from '../src/lab/corpus/case.ts';
import { readDumps } from '../src/lab/corpus/dumps.ts';
import { capitalise } from '../src/rdf/strings.ts';

/** "War" has a capital more often than not, and is a common noun all the same. */
const CAPITAL_WEIGHT = 0.1;
const MIN_BALANCE = 3;

const { abstracts } = await readDumps(process.argv.slice(2), [], () => {});
const balances = caseBalance(abstracts.values(), CAPITAL_WEIGHT);
const listed = (name: string): Set<string> => new Set(readFileSync(`/usr/share/dict/${name}`, 'utf8').split('\n'));
const [everyday, all] = [listed('american-english-small'), listed('american-english')];
// A noun is listed with its possessive. The leads overrule the dictionary where they show a word to be a name.
const nouns = [...everyday].filter(
  (word) => everyday.has(`${word}'s`) && !all.has(capitalise(word)) && (balances.get(word) ?? 0) > -1,
);
const frequent = [...balances].flatMap(([word, balance]) => (balance >= MIN_BALANCE ? word : []));
const words = [...new Set([...frequent, ...nouns])].filter((word) => /^[a-z]{3,}$/.test(word));
writeFileSync(
  new URL('../src/english/common-words.json', import.meta.url),
  `${JSON.stringify(words.sort().join(' '))}\n`,
);
