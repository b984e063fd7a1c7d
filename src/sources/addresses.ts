// Which service is asked about a reference, at what address, and whether Wikidata adds to its answer.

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

const PUBLIC_SERVICE = /^https?:\/\/((?:www\.)?dbpedia\.org|(?:[\w-]+\.)?wikidata\.org)(?::80|:443)?(?=[/?]|$)/i;

/** Whether it is one of DBpedia's or Wikidata's. */
export function isPublicService(address: string): boolean {
  return PUBLIC_SERVICE.test(address.trim());
}

/** DBpedia and Wikidata are often given with `http://`, which a page on HTTPS may not ask. Both answer on HTTPS. */
export function secured(address: string): string {
  const own = address.trim().replace(PUBLIC_SERVICE, (_, host: string) => `https://${host.toLowerCase()}`);
  return own === `${DBPEDIA_ENDPOINT}/` ? DBPEDIA_ENDPOINT : own;
}

/** A first step with a dot or a colon in it, as in `data.example/sparql`, is a host that lacks its scheme. */
const RELATIVE = /^(\.{0,2}\/\S*|[\w~-]+(\.php)?([/?]\S*)?)$/;

/** The whole address of an endpoint as it is written at `base`. What is no address comes back as it is. */
export function endpointFrom(text: string, base: string): string {
  const given = text.trim();
  if (given.toLowerCase() === 'wikidata') return WIKIDATA_API;
  return secured(RELATIVE.test(given) && URL.canParse(given, base) ? new URL(given, base).href : given);
}

/** Why a request for `url` failed, if that is the rule against mixed content. Browsers exempt loopback from it. */
export function mixedContent({ protocol, hostname }: URL): string | undefined {
  const isLoopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  if (!globalThis.origin?.startsWith('https:') || protocol !== 'http:' || isLoopback) return undefined;
  return 'this page is on HTTPS, so the browser blocks an http:// address as mixed content; use an https:// one';
}

function isDbpedia(endpoint: string): boolean {
  return secured(endpoint) === DBPEDIA_ENDPOINT;
}

/** DBpedia knows no Wikidata item, so one goes to Wikidata. Any other endpoint is taken at its word. */
export function addressFor(text: string, { endpoint, wikidata }: Services): string {
  return secured(isDbpedia(endpoint) && namesItem(text) ? wikidata : endpoint);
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
