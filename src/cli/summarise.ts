// The `summarise` command: a line for each entity.

import { Command, Option } from 'commander';
import { DEFAULT_BEAM, MAX_BEAM } from '../decoding/trace.ts';
import { resolve } from '../graph/source.ts';
import { createQueryClient } from '../graph/sparql/client.ts';
import { DBPEDIA_ENDPOINT, DEFAULT_TIMEOUT_MS } from '../graph/sparql/request.ts';
import { DEFAULT_MODEL } from '../models/catalogue.ts';
import { toJson } from '../summary/json.ts';
import { summarise } from '../summary/summarise.ts';
import { note, readList, wholeNumber } from './io.ts';
import { type SourceOptions, sourceOf } from './source.ts';

interface Options extends SourceOptions {
  batch?: string;
  model: string;
  beam: number;
  json?: boolean;
}

export const summariseCommand = new Command('summarise')
  .alias('summarize')
  .description('write a summary of each entity')
  .argument('[entities...]', 'names, IRIs, dbr: names, or DBpedia or Wikipedia URLs')
  .addOption(new Option('--endpoint <url>', `a SPARQL endpoint (default: ${DBPEDIA_ENDPOINT})`).conflicts('file'))
  .option('--file <files...>', 'RDF files to read in place of an endpoint')
  .option('--batch <list>', 'a file of entities, one a line')
  .option('--model <id>', "a shipped model's id, or the path of a model folder", DEFAULT_MODEL)
  .option('--beam <n>', 'beam width', wholeNumber(1, MAX_BEAM), DEFAULT_BEAM)
  .option('--timeout <seconds>', 'how long to wait for each reply', wholeNumber(1, 600), DEFAULT_TIMEOUT_MS / 1000)
  .option('--json', 'print one JSON object a line')
  .action(async (named: string[], options: Options) => {
    const entities = [...named, ...(options.batch ? await readList(options.batch) : [])];
    if (entities.length === 0) {
      throw new Error(
        options.batch ? `${options.batch} lists no entity.` : 'Name an entity, before --file if you give one.',
      );
    }
    const source = await sourceOf(options);
    const model = await (await import('../runtime/node.ts')).openModel(options.model);
    const client = createQueryClient();

    for (const entity of entities) {
      try {
        const found = await client.fetchQuery({
          queryKey: [entity],
          queryFn: ({ signal }) => resolve(entity, source, signal),
          gcTime: 0,
        });
        if (found.kind === 'choices') {
          throw new Error(
            `“${found.name}” is ambiguous. Choose one of: ${found.choices.map(({ iri }) => iri).join(' ')}`,
          );
        }
        const json = toJson(await summarise(found.description, model, { width: options.beam }));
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
