// The `neighbours` command: the nearest embeddings of an entity, class or predicate.

import { Command, Option } from 'commander';
import {
  type Embedding,
  embeddingsOf,
  findEmbedding,
  NEIGHBOURS,
  neighboursOf,
  standIn,
} from '../embeddings/neighbours.ts';
import { resolve } from '../graph/source.ts';
import { compact } from '../graph/terms.ts';
import { DEFAULT_MODEL } from '../models/catalogue.ts';
import { note, wholeNumber } from './io.ts';
import { type SourceOptions, sourceOf } from './source.ts';

interface Options extends SourceOptions {
  model: string;
  count: number;
  json?: boolean;
}

export const neighboursCommand = new Command('neighbours')
  .alias('neighbors')
  .description("list the nearest of the encoder's embeddings, by cosine")
  .argument('<entity>', 'an entity, or a predicate or class such as dbo:birthPlace')
  .option('--model <id>', "a shipped model's id, or the path of a model folder", DEFAULT_MODEL)
  .option('-k, --count <n>', 'how many', wholeNumber(1), NEIGHBOURS)
  .addOption(
    new Option('--endpoint <url>', 'where to look up the class of an entity that the model lacks').conflicts('file'),
  )
  .option('--file <files...>', 'the same, from RDF files')
  .option('--json', 'print one JSON object')
  .action(async (entity: string, options: Options) => {
    const all = embeddingsOf(await (await import('../runtime/node.ts')).readModel(options.model));
    const target = findEmbedding(entity, all) ?? (await substituteFor(entity, all, options));
    const neighbours = neighboursOf(target, all, options.count);
    if (options.json) return console.log(JSON.stringify({ entity, token: target.token, neighbours }));
    for (const { cosine, token, class: name } of neighbours)
      console.log([cosine.toFixed(3), token, name ?? ''].join('\t').trim());
  });

async function substituteFor(entity: string, all: Embedding[], options: Options): Promise<Embedding> {
  const outside = `“${entity}” is outside the model's vocabulary`;
  if (!options.endpoint && !options.file) {
    throw new Error(`${outside}, so its class would stand for it. Give --endpoint or --file to look that up.`);
  }
  const found = await resolve(entity, await sourceOf(options));
  if (found.kind === 'choices') throw new Error(`${outside}, and is ambiguous.`);
  const { entity: iri, nodes } = found.description;
  const target = all.find(({ token }) => token === compact(iri)) ?? standIn(nodes[iri]?.classes ?? [], all);
  if (!target) throw new Error(`${outside}.`);
  note(`${outside}. ${target.token} stands for it.`);
  return target;
}
