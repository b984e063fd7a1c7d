// Rewrites public/examples/examples.ttl: the facts of each entity listed in src/site/examples.txt.
// Usage: npx tsx scripts/examples.ts DUMP…

import { readFileSync, writeFileSync } from 'node:fs';
import { Writer } from 'n3';
import { readDumps } from '../src/lab/corpus/dumps.ts';
import { toQuad } from '../src/rdf/ntriples.ts';
import { DBO, DBR, FOAF, RDFS, TYPE, XSD } from '../src/rdf/terms.ts';
import { describeEntity } from '../src/sources/describe.ts';

const entities = readFileSync(new URL('../src/site/examples.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\s+/);
const { graph } = await readDumps(process.argv.slice(2), [], () => {});
const writer = new Writer({ prefixes: { dbo: DBO, dbr: DBR, foaf: FOAF, rdfs: RDFS, xsd: XSD } });
const classes = new Map<string, string[]>();
for (const entity of entities) {
  const { facts, nodes } = describeEntity(graph, entity);
  if (facts.length === 0) throw new Error(`The dumps hold nothing about ${entity}.`);
  // An incoming fact would make its subject look like one more example, with a single fact.
  const own = facts.filter(({ subject }) => subject === entity);
  writer.addQuads(own.map(toQuad));
  for (const { object } of own) if (!entities.includes(object)) classes.set(object, nodes[object]?.classes ?? []);
}
for (const [subject, names] of classes) {
  writer.addQuads(names.map((name) => toQuad({ subject, predicate: TYPE, object: DBO + name })));
}
writer.end((_, turtle: string) => {
  writeFileSync(
    new URL('../public/examples/examples.ttl', import.meta.url),
    `# See CREDITS.txt for the sources and the licence.\n${turtle}`,
  );
});
