// Builds and scores the entity vectors. docs/neighbours.md gives the steps.
// Usage: npx tsx scripts/vectors.ts corpus|index|score …

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { program } from 'commander';
import { openFiles } from '../src/cli/io.ts';
import { entityOf } from '../src/embeddings/collection.ts';
import { descriptionSpace } from '../src/embeddings/descriptions.ts';
import { featuresOf } from '../src/embeddings/features.ts';
import type { Embedding } from '../src/embeddings/neighbours.ts';
import { project } from '../src/embeddings/projection.ts';
import { indexFiles, loadIndex, loadTable } from '../src/embeddings/shipped.ts';
import { understand } from '../src/facts/understand.ts';
import { inputIds } from '../src/generators/recurrent/mask.ts';
import { RecurrentTask } from '../src/generators/recurrent/task.ts';
import { readDumps } from '../src/lab/corpus/dumps.ts';
import { indexOf } from '../src/lab/corpus/vectors/build.ts';
import { pairsOf } from '../src/lab/corpus/vectors/pairs.ts';
import { isHeld, recordsOf, type VectorRecord } from '../src/lab/corpus/vectors/records.ts';
import { classAgreement, withoutClass } from '../src/lab/evaluation/neighbours.ts';
import { shuffled } from '../src/lab/random.ts';
import { nodeInfo } from '../src/lexicon/nodes.ts';
import { Graph } from '../src/rdf/graph.ts';
import { compact, expand } from '../src/rdf/terms.ts';
import type { Description } from '../src/rdf/types.ts';
import { folderOf } from '../src/runtime/folders.ts';
import { openModel } from '../src/runtime/node.ts';
import { describeEntity } from '../src/sources/describe.ts';
import { readFiles } from '../src/sources/files.ts';
import { graphSource } from '../src/sources/graph-source.ts';

const QUERIES = 1000;
/** An entity with fewer triples is only mentioned in a file of whole records. */
const WHOLE_RECORD = 10;

const jsonLines = (rows: readonly object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

program
  .command('corpus')
  .argument('<folder>')
  .argument('<dumps...>', "DBpedia's facts, types, labels and abstracts, as N-Triples")
  .option('--whole <files...>', 'whole records of well-known entities, from DBpedia or Wikidata', [])
  .action(async (folder: string, dumps: string[], options: { whole: string[] }) => {
    const { graph, abstracts } = await readDumps(dumps, [], () => {});
    const { triples } = await readFiles(await openFiles(options.whole));
    const records = new Graph(triples);
    const whole = (await graphSource('whole records', records))
      .entities()
      .filter((entity) => records.outgoing(entity).length >= WHOLE_RECORD);
    graph.add(triples);
    const all = recordsOf(graph, abstracts, new Set(whole));
    const { features, pairs } = pairsOf(all);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'records.jsonl'), jsonLines(all));
    writeFileSync(join(folder, 'pairs.jsonl'), jsonLines(pairs));
    writeFileSync(join(folder, 'vocabulary.json'), JSON.stringify({ features }));
    console.log(`${all.length} entities, ${pairs.length} to fit on, ${features.length} features`);
  });

program
  .command('index')
  .argument('<corpus>')
  .argument('<folder>', 'the model folder that the trainer wrote')
  .action(async (corpus: string, folder: string) => {
    const lines = readFileSync(join(corpus, 'records.jsonl'), 'utf8').trimEnd().split('\n');
    const records: VectorRecord[] = lines.map((line) => JSON.parse(line));
    const { entities, values, predicates } = indexOf(records, await loadTable(...folderOf(resolve(folder))));
    const maps = {
      entities: project(entities, entities.length),
      values: project(values, values.length),
      predicates: project(predicates, predicates.length),
    };
    const { points, vectors } = indexFiles({ entities, values, predicates, maps });
    const written = (path: string, bytes: Uint8Array | Int8Array): object => {
      writeFileSync(join(folder, path), bytes);
      return { path, bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') };
    };
    const index = { points: written('index.json', Buffer.from(points)), vectors: written('index.bin', vectors) };
    const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
    writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify({ ...manifest, index }, null, 2)}\n`);
    console.log(`${entities.length} entities, ${values.length} values, ${predicates.length} predicates`);
  });

program
  .command('score')
  .argument('<folder>')
  .argument('<dumps...>')
  .action(async (folder: string, dumps: string[]) => {
    const { graph, abstracts } = await readDumps(dumps, [], () => {});
    const { entities, table } = await loadIndex(...folderOf(resolve(folder)));
    const classOf = (token: string): string | undefined => nodeInfo(graph.outgoing(expand(token)), token).classes[0];
    const describe = (token: string): Description => describeEntity(graph, expand(token));
    const kinds = new Map<string, string>();
    const kindOf = (token: string): string | undefined =>
      kinds.get(token) ?? kinds.set(token, featuresOf(describe(token)).class).get(token);
    const shipped = entities.filter(({ token }) => classOf(token));
    const held = shuffled([...abstracts.keys()].filter(isHeld).map(compact).filter(classOf), 1).slice(0, QUERIES);

    const gru = await openModel('gru');
    const space = await descriptionSpace(gru);
    const byGru = async (description: Description): Promise<Embedding> => {
      const { masked } = new RecurrentTask(understand(description), gru);
      return space.place(description.entity, '', await gru.network.represent(inputIds(masked, gru.vocabulary)));
    };
    const byTable = async (description: Description): Promise<Embedding> => entityOf(featuresOf(description), table);
    const each = async (descriptions: Description[], encode: typeof byGru): Promise<Embedding[]> => {
      const embeddings: Embedding[] = [];
      for (const description of descriptions) embeddings.push(await encode(description));
      return embeddings;
    };
    const records = shipped.map(({ token }) => describe(token));
    const queries = held.map(describe);
    console.log(`${held.length} held entities among ${shipped.length}`);
    console.log('| Vectors | Same class | Same kind | Same class, class withheld | Same kind, class withheld |');
    for (const [name, encode, index] of [
      ['As shipped', byTable, shipped],
      ['Indexed from records alone', byTable, await each(records, byTable)],
      ['`gru`', byGru, await each(records, byGru)],
    ] as const) {
      const asked = [await each(queries, encode), await each(queries.map(withoutClass), encode)];
      const shares = asked.flatMap((some) => classAgreement(some, index, [classOf, kindOf]));
      console.log(`| ${name} | ${shares.map((share) => `${(100 * share).toFixed(1)}%`).join(' | ')} |`);
    }
  });

await program.parseAsync();
