// The `summarise` command: a line for each entity.

import { Command } from 'commander';
import { graphOf, modelFor } from '../models/catalogue.ts';
import { toJson } from '../summary/json.ts';
import { summarise } from '../summary/summarise.ts';
import type { Model } from '../summary/task.ts';
import { note, readList } from './io.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';
import { lookUpWith, type SourceOptions, withSourceOptions } from './source.ts';

interface Options extends SearchOptions, SourceOptions {
  batch?: string;
  model?: string;
  json?: boolean;
}

export const summariseCommand = withSourceOptions(withSearchOptions(new Command('summarise')))
  .alias('summarize')
  .description('write a summary of each entity')
  .argument('[entities...]', 'names, IRIs, dbr: names, Wikidata ids, or DBpedia, Wikidata or Wikipedia URLs')
  .option('--batch <list>', 'a file of entities, one a line')
  .option('--model <id>', "a shipped model's id, or the path of a model folder (default: one that suits the source)")
  .option('--json', 'print one JSON object a line')
  .action(async (named: string[], options: Options) => {
    const entities = [...named, ...(options.batch ? await readList(options.batch) : [])];
    if (entities.length === 0) {
      throw new Error(
        options.batch ? `${options.batch} lists no entity.` : 'Name an entity, before --file if you give one.',
      );
    }
    const lookUp = await lookUpWith(options);
    const { openModel } = await import('../runtime/node.ts');
    const models = new Map<string, Model>();
    const open = async (name: string): Promise<Model> => {
      if (!models.has(name)) models.set(name, await openModel(name));
      return models.get(name) as Model;
    };
    // A model that cannot be opened is one error, and not one for each entity.
    if (options.model) await open(options.model);

    for (const entity of entities) {
      try {
        const description = await lookUp(entity);
        const model = await open(options.model ?? modelFor(graphOf(description.entity)));
        const json = toJson(
          await summarise(description, model, { width: options.beam, lengthPenalty: options.lengthPenalty }),
        );
        const unsupported = json.spans
          .filter(({ support }) => support === 'unsupported')
          .map(({ text }) => `“${text}”`);
        for (const warning of json.warnings) note(`${entity}: ${warning}`);
        if (unsupported.length > 0 && !options.json) note(`${entity}: no fact supports ${unsupported.join(', ')}.`);
        console.log(options.json ? JSON.stringify(json) : json.text);
      } catch (error) {
        const { message } = error as Error;
        process.exitCode = 1;
        note(`error: ${message}`);
        // The lines of the output stay level with the entities.
        if (options.json) console.log(JSON.stringify({ entity, error: message }));
        else if (entities.length > 1) console.log();
      }
    }
  });
