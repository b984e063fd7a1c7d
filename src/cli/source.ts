// The options that say where triples come from, and the look-up that they set up.

import { type Command, Option } from 'commander';
import { createQueryClient } from '../graph/client.ts';
import { describeEntity } from '../graph/describe.ts';
import { fileSource } from '../graph/files.ts';
import { DEFAULT_TIMEOUT_MS, endpointUrl } from '../graph/http.ts';
import { sourceAt } from '../graph/remote.ts';
import { addressFor, DBPEDIA_ENDPOINT, enrichesByDefault, WIKIDATA_API } from '../graph/services.ts';
import { resolve } from '../graph/source.ts';
import type { Description } from '../graph/types.ts';
import { WikidataApi } from '../graph/wikidata/api.ts';
import { openFiles, wholeNumber } from './io.ts';

export interface SourceOptions {
  endpoint?: string;
  file?: string[];
  wikidata: string;
  enrich?: boolean;
  /** In seconds. */
  timeout: number;
}

export function withSourceOptions(command: Command): Command {
  const endpoint = `a SPARQL endpoint, a Wikidata api.php, or “wikidata” (default: ${DBPEDIA_ENDPOINT})`;
  return command
    .addOption(new Option('--endpoint <url>', endpoint).conflicts('file'))
    .option('--file <files...>', 'RDF files to read in place of an endpoint')
    .option('--enrich', 'add facts from the Wikidata item behind owl:sameAs (the default for DBpedia alone)')
    .option('--no-enrich', 'do not')
    .option('--wikidata <url>', "where Wikidata's API is", WIKIDATA_API)
    .option('--timeout <seconds>', 'how long to wait for each reply', wholeNumber(1, 600), DEFAULT_TIMEOUT_MS / 1000);
}

/** The function that it gives throws when a reference is ambiguous, and lists the choices. */
export async function lookUpWith(
  options: SourceOptions,
  describe = describeEntity,
): Promise<(reference: string) => Promise<Description>> {
  const { file, wikidata, timeout, endpoint: given = DBPEDIA_ENDPOINT } = options;
  const endpoint = given.toLowerCase() === 'wikidata' ? wikidata : given;
  endpointUrl(endpoint);
  const files = file && (await fileSource(await openFiles(file)));
  const enriches = options.enrich ?? enrichesByDefault(file ? undefined : endpoint);
  const api = enriches ? new WikidataApi(wikidata, timeout * 1000) : undefined;
  const client = createQueryClient();

  return async (reference) => {
    const source = files ?? sourceAt(addressFor(reference, { endpoint, wikidata }), timeout * 1000);
    const found = await client.fetchQuery({
      queryKey: [reference],
      queryFn: ({ signal }) => resolve(reference, source, signal, api, describe),
      gcTime: 0,
    });
    if (found.kind === 'entity') return found.description;
    const choices = found.choices.map(({ iri, description }) => (description ? `${iri} (${description})` : iri));
    throw new Error(`“${found.name}” is ambiguous. Choose one of: ${choices.join(' ')}`);
  };
}
