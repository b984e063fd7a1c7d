// The `neighbours` command: the nearest embeddings of an entity, class, value or predicate.

import { Command } from 'commander';
import { collectionOf, embedded, findIn, MAX_FILE_ENTITIES, othersFor } from '../embeddings/collection.ts';
import { type Featured, featuresOf } from '../embeddings/features.ts';
import {
  type Embedding,
  embeddingsOf,
  findEmbedding,
  NEIGHBOURS,
  neighboursOf,
  standIn,
} from '../embeddings/neighbours.ts';
import { ENTITY_VECTORS, loadIndex, VECTORS_FAMILY } from '../embeddings/shipped.ts';
import { modelFor } from '../generators/catalogue.ts';
import { Folder } from '../networks/folder.ts';
import { compact } from '../rdf/terms.ts';
import { folderOf } from '../runtime/folders.ts';
import { namesItem } from '../sources/addresses.ts';
import { descriptionsOf, richestOf } from '../sources/descriptions.ts';
import type { GraphSource } from '../sources/graph-source.ts';
import { note, wholeNumber } from './io.ts';
import { lookUpWith, openSource, type SourceOptions, withSourceOptions } from './source.ts';

interface Options extends SourceOptions {
  model?: string;
  count: number;
  json?: boolean;
}

export const neighboursCommand = withSourceOptions(new Command('neighbours'))
  .alias('neighbors')
  .description('list the nearest embeddings, by cosine')
  .argument('<entity>', 'an entity, or a predicate or class such as dbo:birthPlace')
  .option(
    '--model <id>',
    `${ENTITY_VECTORS}, which the page shows; a writing model's id; or the path of a model folder (default: the recurrent model that suits the entity)`,
  )
  .option('-k, --count <n>', 'how many', wholeNumber(1), NEIGHBOURS)
  .option('--json', 'print one JSON object')
  .action(async (entity: string, options: Options) => {
    const model = options.model ?? modelFor(namesItem(entity) ? 'wikidata' : 'dbpedia');
    const isVectors = (await new Folder(...folderOf(model)).family()) === VECTORS_FAMILY;
    const { target, all } = await (isVectors ? inEntityVectors : inWritingModel)(entity, model, options);
    const neighbours = neighboursOf(target, all, options.count);
    if (options.json) return console.log(JSON.stringify({ entity, token: target.token, neighbours }));
    for (const { cosine, token, label, class: name } of neighbours)
      console.log([cosine.toFixed(3), token, label, name ?? ''].join('\t').trim());
  });

interface Compared {
  target: Embedding;
  all: Embedding[];
}

/** With files, the neighbours are theirs. With a source, an entity is embedded from its record, as in the page. */
async function inEntityVectors(text: string, model: string, options: Options): Promise<Compared> {
  const index = await loadIndex(...folderOf(model));
  const { files, describe } = await openSource({ ...options, allowIncomplete: true });
  const among = files ? collectionOf(await featuresIn(files), index.table) : index;
  let target = findIn(text, among);
  if ((options.endpoint && (!target || target.kind === 'entity')) || (files && !target))
    [target] = embedded([featuresOf(await describe(text))], among.table).entities;
  if (!target) throw new Error(`“${text}” is not in the index. Give --endpoint or --file to read its record.`);
  return { target, all: othersFor(target, among) };
}

async function featuresIn(files: GraphSource): Promise<Featured[]> {
  const { length } = files.entities();
  if (length > MAX_FILE_ENTITIES)
    note(`Of ${length} entities, the ${MAX_FILE_ENTITIES} with the most facts are compared.`);
  const featured: Featured[] = [];
  for await (const description of descriptionsOf(richestOf(files, MAX_FILE_ENTITIES), files))
    if (description) featured.push(featuresOf(description));
  return featured;
}

async function inWritingModel(text: string, model: string, options: Options): Promise<Compared> {
  const all = embeddingsOf(await (await import('../runtime/node.ts')).readModel(model));
  return { all, target: findEmbedding(text, all) ?? (await substituteFor(text, all, options)) };
}

async function substituteFor(entity: string, all: Embedding[], options: Options): Promise<Embedding> {
  const outside = `“${entity}” is outside the model's vocabulary`;
  if (!options.endpoint && !options.file) {
    throw new Error(`${outside}, so its class would stand for it. Give --endpoint or --file to look that up.`);
  }
  const { entity: iri, nodes } = await (await lookUpWith({ ...options, allowIncomplete: true }))(entity);
  const target = all.find(({ token }) => token === compact(iri)) ?? standIn(nodes[iri]?.classes ?? [], all);
  if (!target) throw new Error(`${outside}.`);
  note(`${outside}. ${target.token} stands for it.`);
  return target;
}
