// Times the plain lead of each entity in a list, from its parsed record to its text.
// Usage, from the root: npx tsx bench/plain.ts LIST FILE…   or   npx tsx bench/plain.ts LIST URL

import { readFileSync } from 'node:fs';
import { openFiles } from '../src/cli/io.ts';
import { PLAIN } from '../src/generators/catalogue.ts';
import { summarise } from '../src/pipeline/summarise.ts';
import { fileSource } from '../src/sources/files.ts';
import { sourceAt } from '../src/sources/remote.ts';
import { resolve } from '../src/sources/source.ts';

const [list = '', ...places] = process.argv.slice(2);
const source = places[0]?.startsWith('http') ? sourceAt(places[0]) : await fileSource(await openFiles(places));
const times: number[] = [];
for (const entity of readFileSync(list, 'utf8').trim().split('\n')) {
  const found = await resolve(entity, source);
  if (found.kind !== 'entity') continue;
  const start = performance.now();
  // To find that there is nothing to say is the same work.
  await summarise(found.description, { id: PLAIN }).catch(() => {});
  times.push(performance.now() - start);
}
// The first also compiles the code and the lexicon's patterns.
const [first, ...later] = times.map((time) => Number(time.toFixed(1)));
later.sort((a, b) => a - b);
const at = (share: number): number | undefined => later[Math.floor(share * (later.length - 1))];
console.log(
  JSON.stringify({ entities: times.length, milliseconds: { first, median: at(0.5), p95: at(0.95), slowest: at(1) } }),
);
