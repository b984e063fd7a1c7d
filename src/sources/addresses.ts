// Which service is asked about a reference, and whether Wikidata adds to its answer.

import { parseReference } from '../rdf/reference.ts';
import { isItem } from '../rdf/terms.ts';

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

/** Unless it is asked for, nothing of a person's own endpoint or file is sent to Wikidata. */
export function enrichesByDefault(endpoint: string | undefined): boolean {
  return endpoint !== undefined && isDbpedia(endpoint);
}
