// The `summarise` command: a line for each entity.

import { Command, Option } from 'commander';
import { DEFAULT_MODEL } from '../models/catalogue.ts';
import { pooled } from '../models/pool.ts';
import { MAX_LENGTH } from '../selection/length.ts';
import { exported, FORMATS, type FormatName } from '../summary/export.ts';
import { toJson } from '../summary/json.ts';
import { summarise } from '../summary/summarise.ts';
import { entitiesOf, forEachEntity } from './entities.ts';
import { note, noteRate, wholeNumber } from './io.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';
import { lookUpWith, type SourceOptions, withSourceOptions } from './source.ts';
import { type WishOptions, wishesFor, withWishOptions } from './wishes.ts';

interface Options extends SearchOptions, SourceOptions, WishOptions {
  length?: number;
  batch?: string;
  model: string;
  format?: FormatName;
  json?: boolean;
}

/** How many entities share each step of the network. */
const AT_ONCE = 8;

export const summariseCommand = withWishOptions(withSourceOptions(withSearchOptions(new Command('summarise'))))
  .alias('summarize')
  .description('write a summary of each entity')
  .argument('[entities...]', 'names, IRIs, dbr: names, Wikidata ids, or DBpedia, Wikidata or Wikipedia URLs')
  .option('--batch <list>', 'a file of entities, one a line')
  .option('--model <id>', "a shipped model's id, or the path of a model folder", DEFAULT_MODEL)
  .option('--length <n>', 'how many facts to give the model (default: as suits the model)', wholeNumber(1, MAX_LENGTH))
  .option('--json', 'print one JSON object a line')
  .addOption(
    new Option('--format <name>', 'print a document, with links, sources and licences')
      .choices(Object.keys(FORMATS))
      .conflicts('json'),
  )
  .action(async (named: string[], options: Options) => {
    const entities = await entitiesOf(named, options.batch);
    const lookUp = await lookUpWith(options);
    const { openModel } = await import('../runtime/node.ts');
    const opened = await openModel(options.model);
    const model = { ...opened, network: pooled(opened.network) };
    const started = performance.now();
    let lookedUp: Promise<unknown> = Promise.resolve();

    await forEachEntity(
      entities,
      options.json,
      async (entity) => {
        // An endpoint is asked about one entity at a time.
        const own = lookedUp.then(() => lookUp(entity));
        lookedUp = own.catch(() => {});
        const description = await own;
        const { beam: width, lengthPenalty, length } = options;
        const summary = await summarise(description, model, {
          width,
          lengthPenalty,
          length,
          ...wishesFor(description, options),
        });
        const json = toJson(summary);
        const unsupported = json.spans
          .filter(({ support }) => support === 'unsupported')
          .map(({ text }) => `“${text}”`);
        for (const warning of json.warnings) note(`${entity}: ${warning}`);
        if (unsupported.length > 0 && !options.json) note(`${entity}: no fact supports ${unsupported.join(', ')}.`);
        if (json.spans.some(({ fallback }) => fallback) && !options.json)
          note(`${entity}: a sentence is a plain pattern's, and not the model's.`);
        if (options.format) return exported(summary, options.format);
        return options.json ? JSON.stringify(json) : json.text;
      },
      AT_ONCE,
    );
    if (options.batch) noteRate(entities.length, 'entities', started);
  });
