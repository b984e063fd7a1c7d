// From references to Descriptions, with retries, for all that is not the page: the commands, the library and the element.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import type { Description } from '../rdf/types.ts';
import { addressFor, DBPEDIA_ENDPOINT, enrichesByDefault, WIKIDATA_API } from './addresses.ts';
import { withRetries } from './client.ts';
import type { Scope } from './describe.ts';
import { DEFAULT_TIMEOUT_MS, endpointUrl, type Get } from './http.ts';
import { politeGet } from './polite.ts';
import { sourceAt, WikidataApi } from './remote.ts';
import { ambiguity, resolve, type Source } from './source.ts';

export interface Whence {
  /** A SPARQL endpoint, a Wikidata `api.php`, or `wikidata`. DBpedia by default. */
  endpoint?: string;
  /** Where Wikidata's API is. */
  wikidata?: string;
  /** Whether to add facts from the Wikidata item behind `owl:sameAs`. By default, for DBpedia alone. */
  enrich?: boolean;
  /** How many seconds to wait for each reply. */
  timeout?: number;
  /** Your email address or URL, for the User-Agent in Node. Wikimedia then allows far more requests. */
  contact?: string;
}

export class LookUp {
  readonly endpoint: string;
  readonly #wikidata: string;
  readonly #timeoutMs: number;
  readonly #send: Get;
  readonly #api: WikidataApi | undefined;

  /** `local` stands in for the endpoint, and has been opened with the lexicon. */
  constructor(
    { endpoint = DBPEDIA_ENDPOINT, wikidata = WIKIDATA_API, enrich, timeout, contact }: Whence,
    readonly local?: Source,
    readonly lexicon?: Vocabulary,
  ) {
    this.endpoint = endpoint.toLowerCase() === 'wikidata' ? wikidata : endpoint;
    endpointUrl(this.endpoint);
    this.#wikidata = wikidata;
    this.#timeoutMs = timeout ? timeout * 1000 : DEFAULT_TIMEOUT_MS;
    this.#send = politeGet({ contact });
    const enriches = enrich ?? enrichesByDefault(local ? undefined : this.endpoint);
    this.#api = enriches ? new WikidataApi(wikidata, this.#timeoutMs, this.#send) : undefined;
  }

  sourceFor(reference: string): Source {
    const services = { endpoint: this.endpoint, wikidata: this.#wikidata };
    return this.local ?? sourceAt(addressFor(reference, services), this.#timeoutMs, this.#send, this.lexicon);
  }

  /** Throws when a reference is ambiguous, and lists the choices. */
  async describe(reference: string, signal?: AbortSignal, scope?: Scope): Promise<Description> {
    const source = this.sourceFor(reference);
    const found = await this.retrying(() => resolve(reference, source, signal, this.#api, scope));
    if (found.kind === 'entity') return found.description;
    throw ambiguity(found);
  }

  retrying<T>(ask: () => Promise<T>): Promise<T> {
    return withRetries(ask);
  }
}
