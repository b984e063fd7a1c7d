// Times the selector on one entity, from its parsed triples to its best eight.
// Usage, from the root: npx tsx bench/select.ts ENTITY FILE…

import { openFiles } from '../src/cli/io.ts';
import { Graph } from '../src/rdf/graph.ts';
import { parseReference } from '../src/rdf/reference.ts';
import { openSelector } from '../src/runtime/folders.ts';
import { DEFAULT_LENGTH } from '../src/selection/length.ts';
import { choose, judgeFacts } from '../src/selection/selector.ts';
import { describeWhole } from '../src/sources/describe.ts';
import { readFiles } from '../src/sources/files.ts';

const RUNS = 21;

const [entity = '', ...paths] = process.argv.slice(2);
const { triples } = await readFiles(await openFiles(paths));
const selector = await openSelector();
let candidates = 0;
const [first, ...later] = Array.from({ length: RUNS + 1 }, () => {
  const start = performance.now();
  const judged = judgeFacts(describeWhole(new Graph(triples), parseReference(entity).iris[0] ?? entity), selector);
  choose(judged, DEFAULT_LENGTH);
  candidates = judged.length;
  return Math.round(performance.now() - start);
});
const median = later.sort((a, b) => a - b)[RUNS >> 1];
console.log(
  JSON.stringify({ triples: triples.length, candidates, milliseconds: { first, median, slowest: later.at(-1) } }),
);
