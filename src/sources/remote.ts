// The source at an address. The page fetches this code only when it first asks a service.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { isWikibaseApi } from './addresses.ts';
import { DEFAULT_TIMEOUT_MS, type Get } from './http.ts';
import type { Source } from './source.ts';
import { SparqlSource } from './sparql/source.ts';
import { WikidataApi } from './wikidata/api.ts';
import { WikidataSource } from './wikidata/source.ts';

export { WikidataApi };

export function sourceAt(address: string, timeoutMs = DEFAULT_TIMEOUT_MS, send?: Get, lexicon?: Vocabulary): Source {
  return isWikibaseApi(address)
    ? new WikidataSource(new WikidataApi(address, timeoutMs, send), lexicon)
    : new SparqlSource(address, timeoutMs, send, lexicon);
}
