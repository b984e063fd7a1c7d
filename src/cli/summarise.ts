// The `summarise` command: a line for each entity.

import { Command } from 'commander';
import { graphOf, modelFor } from '../models/catalogue.ts';
import { MAX_LENGTH } from '../selection/selector.ts';
import { toJson } from '../summary/json.ts';
import { summarise } from '../summary/summarise.ts';
import type { Model } from '../summary/task.ts';
import { entitiesOf, forEachEntity } from './entities.ts';
import { note, wholeNumber } from './io.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';
import { lookUpWith, type SourceOptions, withSourceOptions } from './source.ts';
import { type WishOptions, wishesFor, withWishOptions } from './wishes.ts';

interface Options extends SearchOptions, SourceOptions, WishOptions {
  length?: number;
  batch?: string;
  model?: string;
  json?: boolean;
}

export const summariseCommand = withWishOptions(withSourceOptions(withSearchOptions(new Command('summarise'))))
  .alias('summarize')
  .description('write a summary of each entity')
  .argument('[entities...]', 'names, IRIs, dbr: names, Wikidata ids, or DBpedia, Wikidata or Wikipedia URLs')
  .option('--batch <list>', 'a file of entities, one a line')
  .option('--model <id>', "a shipped model's id, or the path of a model folder (default: one that suits the source)")
  .option('--length <n>', 'how many facts to give the model (default: as suits the model)', wholeNumber(1, MAX_LENGTH))
  .option('--json', 'print one JSON object a line')
  .action(async (named: string[], options: Options) => {
    const entities = await entitiesOf(named, options.batch);
    const lookUp = await lookUpWith(options);
    const { openModel } = await import('../runtime/node.ts');
    const models = new Map<string, Model>();
    const open = async (name: string): Promise<Model> => {
      if (!models.has(name)) models.set(name, await openModel(name));
      return models.get(name) as Model;
    };
    // A model that cannot be opened is one error, and not one for each entity.
    if (options.model) await open(options.model);

    await forEachEntity(entities, options.json, async (entity) => {
      const description = await lookUp(entity);
      const model = await open(options.model ?? modelFor(graphOf(description.entity)));
      const { beam: width, lengthPenalty, length } = options;
      const json = toJson(
        await summarise(description, model, { width, lengthPenalty, length, ...wishesFor(description, options) }),
      );
      const unsupported = json.spans.filter(({ support }) => support === 'unsupported').map(({ text }) => `“${text}”`);
      for (const warning of json.warnings) note(`${entity}: ${warning}`);
      if (unsupported.length > 0 && !options.json) note(`${entity}: no fact supports ${unsupported.join(', ')}.`);
      return options.json ? JSON.stringify(json) : json.text;
    });
  });
