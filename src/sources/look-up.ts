// From references to Descriptions, with retries, for all that is not the page: the commands, the library and the element.

import type { Description } from '../rdf/types.ts';
import { addressFor, DBPEDIA_ENDPOINT, enrichesByDefault, WIKIDATA_API } from './addresses.ts';
import { createQueryClient } from './client.ts';
import type { Scope } from './describe.ts';
import { DEFAULT_TIMEOUT_MS, endpointUrl } from './http.ts';
import { sourceAt, WikidataApi } from './remote.ts';
import { resolve, type Source } from './source.ts';

export interface Whence {
  /** A SPARQL endpoint, a Wikidata `api.php`, or `wikidata`. DBpedia by default. */
  endpoint?: string;
  /** Where Wikidata's API is. */
  wikidata?: string;
  /** Whether to add facts from the Wikidata item behind `owl:sameAs`. By default, for DBpedia alone. */
  enrich?: boolean;
  /** How many seconds to wait for each reply. */
  timeout?: number;
}

export class LookUp {
  readonly endpoint: string;
  readonly #wikidata: string;
  readonly #timeoutMs: number;
  readonly #api: WikidataApi | undefined;
  readonly #client = createQueryClient();
  #asked = 0;

  /** `local` stands in for the endpoint. */
  constructor(
    { endpoint = DBPEDIA_ENDPOINT, wikidata = WIKIDATA_API, enrich, timeout }: Whence,
    readonly local?: Source,
  ) {
    this.endpoint = endpoint.toLowerCase() === 'wikidata' ? wikidata : endpoint;
    endpointUrl(this.endpoint);
    this.#wikidata = wikidata;
    this.#timeoutMs = timeout ? timeout * 1000 : DEFAULT_TIMEOUT_MS;
    const enriches = enrich ?? enrichesByDefault(local ? undefined : this.endpoint);
    this.#api = enriches ? new WikidataApi(wikidata, this.#timeoutMs) : undefined;
  }

  sourceFor(reference: string): Source {
    const services = { endpoint: this.endpoint, wikidata: this.#wikidata };
    return this.local ?? sourceAt(addressFor(reference, services), this.#timeoutMs);
  }

  /** Throws when a reference is ambiguous, and lists the choices. */
  async describe(reference: string, signal?: AbortSignal, scope?: Scope): Promise<Description> {
    const source = this.sourceFor(reference);
    const found = await this.retrying(() => resolve(reference, source, signal, this.#api, scope));
    if (found.kind === 'entity') return found.description;
    const choices = found.choices.map(({ iri, description }) => (description ? `${iri} (${description})` : iri));
    throw new Error(`“${found.name}” is ambiguous. Choose one of: ${choices.join(' ')}`);
  }

  retrying<T>(ask: () => Promise<T>): Promise<T> {
    return this.#client.fetchQuery({ queryKey: [this.#asked++], queryFn: ask, gcTime: 0 });
  }
}
