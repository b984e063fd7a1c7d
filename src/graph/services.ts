// Which service is asked about a reference, and whether Wikidata adds to its answer.

import { DEFAULT_TIMEOUT_MS } from './http.ts';
import { parseReference } from './reference.ts';
import type { Source } from './source.ts';
import { SparqlSource } from './sparql/source.ts';
import { isItem } from './terms.ts';
import { WikidataApi } from './wikidata/api.ts';
import { WikidataSource } from './wikidata/source.ts';

export const DBPEDIA_ENDPOINT = 'https://dbpedia.org/sparql';
export const WIKIDATA_API = 'https://www.wikidata.org/w/api.php';

export interface Services {
  /** A SPARQL endpoint, or the `api.php` of Wikidata or of a mirror. */
  endpoint: string;
  /** The API that enriches, and that takes the items which DBpedia is asked for. */
  wikidata: string;
}

export function isWikibaseApi(endpoint: string): boolean {
  return /\/api\.php\/?(\?|$)/.test(endpoint.trim());
}

function isDbpedia(endpoint: string): boolean {
  return /^https?:\/\/dbpedia\.org\/sparql\/?$/.test(endpoint.trim());
}

/** DBpedia knows no Wikidata item, so one goes to Wikidata. Any other endpoint is taken at its word. */
export function addressFor(text: string, { endpoint, wikidata }: Services): string {
  return isDbpedia(endpoint) && namesItem(text) ? wikidata : endpoint;
}

export function namesItem(text: string): boolean {
  try {
    return parseReference(text).iris.some(isItem);
  } catch {
    // The reference's fault is reported when it is looked up.
    return false;
  }
}

export function sourceAt(address: string, timeoutMs = DEFAULT_TIMEOUT_MS): Source {
  return isWikibaseApi(address)
    ? new WikidataSource(new WikidataApi(address, timeoutMs))
    : new SparqlSource(address, timeoutMs);
}

/** Unless it is asked for, nothing of a person's own endpoint or file is sent to Wikidata. */
export function enrichesByDefault(endpoint: string | undefined): boolean {
  return endpoint !== undefined && isDbpedia(endpoint);
}
