// The `summarise` command: a line for each entity.

import { Command, Option } from 'commander';
import { DEFAULT_MODEL } from '../generators/catalogue.ts';
import { FORMATS, type FormatName } from '../pipeline/export.ts';
import { RECORDS, type RecordFormat, type RecordName, recordFormatOf } from '../pipeline/records.ts';
import { MAX_LENGTH } from '../selection/length.ts';
import { everyEntity, forEachEntity, type Job, listed, standardOutput } from './entities.ts';
import { note, noteRate, wholeNumber } from './io.ts';
import { Crew, jobsOption } from './jobs/crew.ts';
import { Ledger } from './ledger.ts';
import { openResults } from './results-file.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';
import { shardOf, shardOption } from './shard.ts';
import { incompleteOption, openSource, type SourceOptions, withLexiconOptions, withSourceOptions } from './source.ts';
import { type WishOptions, withWishOptions } from './wishes.ts';

interface Options extends SearchOptions, SourceOptions, WishOptions {
  length?: number;
  batch?: string;
  all?: boolean;
  class?: string;
  model: string;
  format?: FormatName | RecordName;
  json?: boolean;
  out?: string;
  jobs?: number;
}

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
  .addOption(jobsOption())
  .addOption(shardOption())
  .action(async (named: string[], options: Options) => {
    const { out, shard, model, beam, lengthPenalty, length, pin, drop } = options;
    const format = options.json ? 'jsonl' : (options.format ?? (out ? recordFormatOf(out) : undefined));
    const record: RecordFormat | undefined = format && format in RECORDS ? RECORDS[format as RecordName] : undefined;
    if (out && !record) throw new Error(`--out takes the formats ${Object.keys(RECORDS).join(', ')}.`);
    const isWhole = options.all || options.class;
    if (isWhole && named.length > 0) throw new Error('Give entities, or --all or --class, but not both.');
    const given = isWhole ? undefined : await listed(named, options.batch);
    // One text for a person to read comes with its warning, as on the page. A record would be taken for done.
    const isAlone = !record && !options.batch && given?.isOne;
    const source = await openSource({ allowIncomplete: isAlone, ...options });
    const all = given ?? (await everyEntity(source, options.class));
    const entities = shard ? await shardOf(all, shard, source.files) : all;
    const crew = await Crew.open(
      'summarise',
      { model, format, beam, lengthPenalty, length, pin, drop },
      { jobs: options.jobs, total: entities.total, waitsForReplies: !source.lookUp.isOffline },
    );

    const file = out && record ? await openResults(out, format as RecordName) : undefined;
    if (file?.done.size) note(`${out} holds ${file.done.size} entities already, which are skipped.`);
    if (!file && record?.header) console.log(record.header);
    // JSON lines on standard output stay level with the entities. A file, a table or a graph holds each entity once.
    const isLevel = !file && (!record || format === 'jsonl');
    const output = file ?? (isLevel ? standardOutput(!!record, entities) : { write: console.log });
    const ledger = record && new Ledger(record, (await source.files?.own(''))?.graph, file);
    const started = performance.now();

    const recordOf: Job['recordOf'] = async (description, reference, remark) => {
      const done = await crew.run({ description, reference, id: ledger?.idOf(description.entity) });
      done.remarks.forEach(remark);
      if ('error' in done) throw new Error(done.error);
      return done.record;
    };
    const job = { lookUp: source.lookUp, output, ledger: isLevel ? undefined : ledger, recordOf };
    const count = await forEachEntity(entities, { ...job, ahead: () => crew.room }).finally(() => crew.close());
    file?.close();
    if (options.batch || isWhole) noteRate(count, 'entities', started);
  });
