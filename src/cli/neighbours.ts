// The `neighbours` command: the nearest embeddings of an entity, class or predicate.

import { Command } from 'commander';
import {
  type Embedding,
  embeddingsOf,
  findEmbedding,
  NEIGHBOURS,
  neighboursOf,
  standIn,
} from '../embeddings/neighbours.ts';
import { modelFor } from '../generators/catalogue.ts';
import { compact } from '../rdf/terms.ts';
import { namesItem } from '../sources/addresses.ts';
import { note, wholeNumber } from './io.ts';
import { lookUpWith, type SourceOptions, withSourceOptions } from './source.ts';

interface Options extends SourceOptions {
  model?: string;
  count: number;
  json?: boolean;
}

export const neighboursCommand = withSourceOptions(new Command('neighbours'))
  .alias('neighbors')
  .description("list the nearest of the encoder's embeddings, by cosine")
  .argument('<entity>', 'an entity, or a predicate or class such as dbo:birthPlace')
  .option('--model <id>', "a shipped model's id, or the path of a model folder (default: one that suits the entity)")
  .option('-k, --count <n>', 'how many', wholeNumber(1), NEIGHBOURS)
  .option('--json', 'print one JSON object')
  .action(async (entity: string, options: Options) => {
    const model = options.model ?? modelFor(namesItem(entity) ? 'wikidata' : 'dbpedia');
    const all = embeddingsOf(await (await import('../runtime/node.ts')).readModel(model));
    const target = findEmbedding(entity, all) ?? (await substituteFor(entity, all, options));
    const neighbours = neighboursOf(target, all, options.count);
    if (options.json) return console.log(JSON.stringify({ entity, token: target.token, neighbours }));
    for (const { cosine, token, label, class: name } of neighbours)
      console.log([cosine.toFixed(3), token, label, name ?? ''].join('\t').trim());
  });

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
