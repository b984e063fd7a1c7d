// The options that say where triples come from, and the look-up that they set up.

import { type Command, Option } from 'commander';
import type { Description } from '../rdf/types.ts';
import { DBPEDIA_ENDPOINT, WIKIDATA_API } from '../sources/addresses.ts';
import type { Scope } from '../sources/describe.ts';
import { fileSource } from '../sources/files.ts';
import type { GraphSource } from '../sources/graph-source.ts';
import { DEFAULT_TIMEOUT_MS, endpointUrl } from '../sources/http.ts';
import { LookUp, type Whence } from '../sources/look-up.ts';
import { decimal, openFiles, wholeNumber } from './io.ts';
import { Pace } from './pace.ts';

export interface SourceOptions extends Whence {
  file?: string[];
  /** In entities a second. */
  rate?: number;
}

/** An entity takes five to ten requests, and DBpedia allows a hundred a second. */
const POLITE_RATE = 2;

export function withSourceOptions(command: Command): Command {
  const endpoint = `a SPARQL endpoint, a Wikidata api.php, or “wikidata” (default: ${DBPEDIA_ENDPOINT})`;
  return command
    .addOption(new Option('--endpoint <url>', endpoint).conflicts('file'))
    .option('--file <files...>', 'RDF files to read in place of an endpoint')
    .option('--enrich', 'add facts from the Wikidata item behind owl:sameAs (the default for DBpedia alone)')
    .option('--no-enrich', 'do not')
    .option('--wikidata <url>', "where Wikidata's API is", WIKIDATA_API)
    .option(
      '--rate <n>',
      `entities a second, at most (default: ${POLITE_RATE} for another machine)`,
      decimal(0.01, 1000),
    )
    .option('--timeout <seconds>', 'how long to wait for each reply', wholeNumber(1, 600), DEFAULT_TIMEOUT_MS / 1000);
}

export interface Opened {
  /** Throws when a reference is ambiguous, and lists the choices. */
  describe(reference: string): Promise<Description>;
  /** The members of a class, a page at a time. */
  members(kind: string): AsyncIterable<string[]>;
  files?: GraphSource;
}

export async function openSource(options: SourceOptions, scope?: Scope): Promise<Opened> {
  const files = options.file && (await fileSource(await openFiles(options.file)));
  const lookUp = new LookUp(options, files);
  const asked = [...(files ? [] : [lookUp.endpoint]), ...(options.enrich ? [options.wikidata ?? WIKIDATA_API] : [])];
  const isLocal = asked.every((address) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(endpointUrl(address).hostname));
  const pace = new Pace(options.rate ?? (isLocal ? Infinity : POLITE_RATE));
  return {
    files,
    describe: (reference) => pace.inTurn(() => lookUp.describe(reference, undefined, scope)),
    async *members(kind) {
      const source = lookUp.sourceFor('');
      for (let after = ''; ; ) {
        const page = await pace.inTurn(() => lookUp.retrying(async () => source.members?.(kind, after)));
        if (!page) throw new Error(`${source.name} cannot list a class. Give a SPARQL endpoint or a file.`);
        if (page.length === 0 && !after) throw new Error(`${source.name} has no entity of the class ${kind}.`);
        if (page.length === 0) return;
        after = page.at(-1) as string;
        yield page;
      }
    },
  };
}

export async function lookUpWith(options: SourceOptions, scope?: Scope): Promise<Opened['describe']> {
  return (await openSource(options, scope)).describe;
}
