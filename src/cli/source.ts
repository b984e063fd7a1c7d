// The options that say where triples come from, and the look-up that they set up.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { DATE_ORDERS, UNIT_SYSTEMS, withStyle } from '../lexicon/style.ts';
import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import type { Description, Style } from '../rdf/types.ts';
import { DBPEDIA_ENDPOINT, WIKIDATA_API } from '../sources/addresses.ts';
import type { Scope } from '../sources/describe.ts';
import type { GraphSource } from '../sources/graph-source.ts';
import { DEFAULT_TIMEOUT_MS } from '../sources/http.ts';
import { checkedContact, REQUESTS_A_MINUTE } from '../sources/wikimedia.ts';
import { BatchLookUp, type BatchOptions, POLITE_RATE } from './batch-look-up.ts';
import { sourceOfFiles } from './files.ts';
import { decimal, openFiles, wholeNumber } from './io.ts';

export interface SourceOptions extends BatchOptions, Style {
  file?: string[];
  lexicon?: string;
}

export function withSourceOptions(command: Command): Command {
  const endpoint = `a SPARQL endpoint, a Wikidata api.php, or “wikidata” (default: ${DBPEDIA_ENDPOINT})`;
  const { anonymous, identified } = REQUESTS_A_MINUTE;
  return command
    .addOption(new Option('--endpoint <url>', endpoint).conflicts('file'))
    .option('--file <files...>', 'RDF files to read in place of an endpoint')
    .option('--enrich', 'add facts from the Wikidata item behind owl:sameAs (the default for DBpedia alone)')
    .option('--no-enrich', 'do not')
    .option('--wikidata <url>', "where Wikidata's API is", WIKIDATA_API)
    .option(
      '--contact <address>',
      `your email address or URL, for the User-Agent: Wikidata then allows ${identified} requests a minute, not ${anonymous}`,
      contact,
    )
    .option(
      '--rate <n>',
      `entities a second, at most (default: ${POLITE_RATE} for another machine than Wikimedia's)`,
      decimal(0.01, 1000),
    )
    .option('--timeout <seconds>', 'how long to wait for each reply', wholeNumber(1, 600), DEFAULT_TIMEOUT_MS / 1000);
}

export function withLexiconOptions(command: Command): Command {
  return command
    .option('--lexicon <file>', 'your own names, paths and wording, as JSON')
    .addOption(new Option('--dates <order>', 'the order of a date (default: dmy)').choices(DATE_ORDERS))
    .addOption(
      new Option('--units <system>', 'convert measures (default: metric, or as your graph gives them)').choices(
        UNIT_SYSTEMS,
      ),
    );
}

export async function lexiconOf({ lexicon, dates, units }: SourceOptions): Promise<Vocabulary | undefined> {
  const [file] = await openFiles(lexicon ? [lexicon] : []);
  return withStyle(file && (await (await import('../lexicon/own.ts')).readLexicon(file)), { dates, units });
}

export function incompleteOption(): Option {
  return new Option('--allow-incomplete', "print, with a warning, what a service's failure has left incomplete");
}

function contact(text: string): string {
  try {
    return checkedContact(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export interface Opened {
  /** Throws when a reference is ambiguous, and lists the choices. */
  describe(reference: string): Promise<Description>;
  lookUp: BatchLookUp;
  files?: GraphSource;
}

export async function openSource(options: SourceOptions, scope?: Scope): Promise<Opened> {
  const lexicon = await lexiconOf(options);
  const files = options.file && (await sourceOfFiles(options.file, lexicon));
  const lookUp = new BatchLookUp(options, files, scope, lexicon);
  return { files, lookUp, describe: (reference) => lookUp.describe(reference) as Promise<Description> };
}

export async function lookUpWith(options: SourceOptions, scope?: Scope): Promise<Opened['describe']> {
  return (await openSource(options, scope)).describe;
}
