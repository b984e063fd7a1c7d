// The `summarise` command: a line for each entity.

import { Command, Option } from 'commander';
import { DEFAULT_MODEL } from '../generators/catalogue.ts';
import { pooled } from '../networks/pool.ts';
import { exported, FORMATS, type FormatName } from '../pipeline/export.ts';
import { type SummaryJson, toJson } from '../pipeline/json.ts';
import { summarise } from '../pipeline/summarise.ts';
import type { Description } from '../rdf/types.ts';
import { MAX_LENGTH } from '../selection/length.ts';
import { renamed } from './blank-nodes.ts';
import { everyEntity, forEachEntity, listed, standardOutput } from './entities.ts';
import { note, noteRate, wholeNumber } from './io.ts';
import { Ledger } from './ledger.ts';
import { RECORDS, type RecordFormat, type RecordName, recordFormatOf } from './records.ts';
import { openResults } from './results-file.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';
import { incompleteOption, openSource, type SourceOptions, withLexiconOptions, withSourceOptions } from './source.ts';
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

export const summariseCommand = withWishOptions(
  withLexiconOptions(withSourceOptions(withSearchOptions(new Command('summarise')))),
)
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
  .addOption(incompleteOption().conflicts('out'))
  .action(async (named: string[], options: Options) => {
    const { out, beam: width, lengthPenalty, length } = options;
    const format = options.json ? 'jsonl' : (options.format ?? (out && recordFormatOf(out)));
    const record: RecordFormat | undefined = format && format in RECORDS ? RECORDS[format as RecordName] : undefined;
    if (out && !record) throw new Error(`--out takes the formats ${Object.keys(RECORDS).join(', ')}.`);
    const isWhole = options.all || options.class;
    if (isWhole && named.length > 0) throw new Error('Give entities, or --all or --class, but not both.');
    const given = isWhole ? undefined : await listed(named, options.batch);
    // One text for a person to read comes with its warning, as on the page. A record would be taken for done.
    const isAlone = !record && !options.batch && given?.total === 1;
    const source = await openSource({ allowIncomplete: isAlone, ...options });
    const entities = given ?? (await everyEntity(source, options.class));
    const opened = await (await import('../runtime/node.ts')).openAuthor(options.model);
    const model = opened.network ? { ...opened, network: pooled(opened.network) } : opened;

    const file = out && record ? await openResults(out, format as RecordName) : undefined;
    if (file?.done.size) note(`${out} holds ${file.done.size} entities already, which are skipped.`);
    if (!file && record?.header) console.log(record.header);
    // JSON lines on standard output stay level with the entities. A file, a table or a graph holds each entity once.
    const isLevel = !file && (!record || format === 'jsonl');
    const output = file ?? (isLevel ? standardOutput(!!record, entities) : { write: console.log });
    const ledger = record && new Ledger(record, (await source.files?.own(''))?.graph, file);
    const started = performance.now();

    const recordOf = async (description: Description, entity: string): Promise<string> => {
      const wishes = wishesFor(description, options);
      const summary = await summarise(description, model, { width, lengthPenalty, length, ...wishes });
      const json = toJson(summary);
      for (const remark of [...json.warnings, ...(format === 'jsonl' ? [] : doubtsAbout(json))])
        note(`${entity}: ${remark}`);
      if (ledger) return record.line(renamed(json, ledger.idOf(json.entity)));
      return format ? exported(summary, format as FormatName) : json.text;
    };
    const job = { lookUp: source.lookUp, output, ledger: isLevel ? undefined : ledger, recordOf, atOnce: AT_ONCE };
    const count = await forEachEntity(entities, job);
    file?.close();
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
