// The `summarise` command: a line for each entity.

import { Command, Option } from 'commander';
import { DEFAULT_MODEL } from '../generators/catalogue.ts';
import { pooled } from '../networks/pool.ts';
import { exported, FORMATS, type FormatName } from '../pipeline/export.ts';
import { type SummaryJson, toJson } from '../pipeline/json.ts';
import { summarise } from '../pipeline/summarise.ts';
import { MAX_LENGTH } from '../selection/length.ts';
import { everyEntity, forEachEntity, listed, standardOutput } from './entities.ts';
import { note, noteRate, wholeNumber } from './io.ts';
import { RECORDS, type RecordFormat, type RecordName, recordFormatOf } from './records.ts';
import { openResults } from './results-file.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';
import { openSource, type SourceOptions, withSourceOptions } from './source.ts';
import { type WishOptions, wishesFor, withWishOptions } from './wishes.ts';

interface Options extends SearchOptions, SourceOptions, WishOptions {
  length?: number;
  batch?: string;
  all?: boolean;
  class?: string;
  model: string;
  format?: FormatName | RecordName;
  json?: boolean;
  out?: string;
}

/** How many entities share each step of the network. */
const AT_ONCE = 8;

export const summariseCommand = withWishOptions(withSourceOptions(withSearchOptions(new Command('summarise'))))
  .alias('summarize')
  .description('write a summary of each entity')
  .argument('[entities...]', 'names, IRIs, dbr: names, Wikidata ids, or DBpedia, Wikidata or Wikipedia URLs')
  .option('--batch <list>', 'a file of entities, one a line')
  .addOption(new Option('--all', 'every entity of the files').conflicts('batch'))
  .addOption(new Option('--class <iri>', 'every entity of a class, such as dbo:City').conflicts('batch'))
  .option('--model <id>', "a shipped model's id, or the path of a model folder", DEFAULT_MODEL)
  .option('--length <n>', 'how many facts to give the model (default: as suits the model)', wholeNumber(1, MAX_LENGTH))
  .option('--json', 'print one JSON object a line')
  .addOption(
    new Option('--format <name>', 'a record for each entity, or a document with links, sources and licences')
      .choices([...Object.keys(RECORDS), ...Object.keys(FORMATS)])
      .conflicts('json'),
  )
  .option('--out <file>', 'add the records to a .jsonl, .csv or .nt file, and skip the entities that it holds')
  .action(async (named: string[], options: Options) => {
    const { out, beam: width, lengthPenalty, length } = options;
    const format = options.json ? 'jsonl' : (options.format ?? (out && recordFormatOf(out)));
    const record: RecordFormat | undefined = format && format in RECORDS ? RECORDS[format as RecordName] : undefined;
    if (out && !record) throw new Error(`--out takes the formats ${Object.keys(RECORDS).join(', ')}.`);
    const isWhole = options.all || options.class;
    if (isWhole && named.length > 0) throw new Error('Give entities, or --all or --class, but not both.');
    const given = isWhole ? undefined : await listed(named, options.batch);
    const source = await openSource(options);
    const entities = given ?? (await everyEntity(source, options.class));
    const opened = await (await import('../runtime/node.ts')).openAuthor(options.model);
    const model = opened.network ? { ...opened, network: pooled(opened.network) } : opened;

    const file = out && record ? await openResults(out, record) : undefined;
    if (file?.done.size) note(`${out} holds ${file.done.size} entities already, which are skipped.`);
    if (!file && record?.header) console.log(record.header);
    // A table or a graph has no line to keep level.
    const output = file ?? (record && format !== 'jsonl' ? { write: console.log } : standardOutput(!!record, entities));
    const started = performance.now();

    const work = async (entity: string): Promise<string | undefined> => {
      if (file?.done.has(entity)) return undefined;
      const description = await source.describe(entity);
      if (file?.done.has(description.entity)) return undefined;
      const wishes = wishesFor(description, options);
      const summary = await summarise(description, model, { width, lengthPenalty, length, ...wishes });
      const json = toJson(summary);
      for (const remark of [...json.warnings, ...(format === 'jsonl' ? [] : doubtsAbout(json))])
        note(`${entity}: ${remark}`);
      return record ? record.line(json) : format ? exported(summary, format as FormatName) : json.text;
    };
    const count = await forEachEntity(entities, output, work, AT_ONCE);
    if (options.batch || isWhole) noteRate(count, 'entities', started);
  });

function doubtsAbout({ spans, review }: SummaryJson): string[] {
  const unsupported = spans.filter(({ support }) => support === 'unsupported').map(({ text }) => `“${text}”`);
  return [
    ...review,
    ...(unsupported.length > 0 ? [`no fact supports ${unsupported.join(', ')}.`] : []),
    ...(spans.some(({ fallback }) => fallback) ? ["a sentence is the plain lead's, and not the model's."] : []),
  ];
}
