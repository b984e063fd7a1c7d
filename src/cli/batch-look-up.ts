// Looks up the entities of one run. They take turns at an endpoint, and go to Wikidata's API together, which lets
// them share its few requests.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { parseReference, type Reference, referenceTo } from '../rdf/reference.ts';
import { isItem } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { addressFor, enrichesByDefault, isWikibaseApi, secured, WIKIDATA_API } from '../sources/addresses.ts';
import type { Scope } from '../sources/describe.ts';
import { DEFAULT_TIMEOUT_MS, endpointUrl } from '../sources/http.ts';
import { LookUp, type Whence } from '../sources/look-up.ts';
import { politeGet } from '../sources/polite.ts';
import { sourceAt, WikidataApi } from '../sources/remote.ts';
import { ambiguity, type Choice, type Resolution, resolveAmong, reworded, type Source } from '../sources/source.ts';
import { enrich } from '../sources/wikidata/enrich.ts';
import { WikidataSource } from '../sources/wikidata/source.ts';
import { allowance, isWikimedia, REQUESTS_A_MINUTE } from '../sources/wikimedia.ts';
import { note } from './io.ts';
import { Pace } from './pace.ts';
import type { Shard } from './shard.ts';

export interface BatchOptions extends Whence {
  /** In entities a second. */
  rate?: number;
  /** Whether to take a description that a service's failure has left incomplete. */
  allowIncomplete?: boolean;
  /** The shards of a run share its rate and Wikimedia's allowance. */
  shard?: Shard;
}

/** An entity takes five to ten requests, and DBpedia allows a hundred a second. */
export const POLITE_RATE = 2;
/** More entities than this are likely to use up a minute's requests. */
const FEW_ENTITIES = 2;

const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

export class BatchLookUp {
  readonly #single: LookUp;
  readonly #sourceFor: (reference: string) => Source;
  readonly #enricher: WikidataApi | undefined;
  readonly #asked: URL[];
  readonly #pace: Pace;
  #needsAdvice: boolean;

  /** `files` stand in for the endpoint. */
  constructor(
    readonly options: BatchOptions,
    readonly files?: Source,
    readonly scope?: Scope,
    lexicon?: Vocabulary,
  ) {
    const { wikidata = WIKIDATA_API, timeout, contact, rate } = options;
    const shards = options.shard?.count ?? 1;
    this.#single = new LookUp(options);
    const { endpoint } = this.#single;
    const timeoutMs = timeout ? timeout * 1000 : DEFAULT_TIMEOUT_MS;
    const send = politeGet({ contact, shards, isPatient: true, onWait: (...wait) => this.#report(...wait) });
    const api = new WikidataApi(wikidata, timeoutMs, send);
    const sources = new Map<string, Source>(
      isWikibaseApi(wikidata) ? [[secured(wikidata), new WikidataSource(api, lexicon)]] : [],
    );
    this.#sourceFor = (reference) => {
      if (files) return files;
      const address = addressFor(reference, { endpoint, wikidata });
      const source = sources.get(address) ?? sourceAt(address, timeoutMs, send, lexicon);
      sources.set(address, source);
      return source;
    };
    this.#enricher = (options.enrich ?? enrichesByDefault(files ? undefined : endpoint)) ? api : undefined;
    this.#asked = [...(files ? [] : [endpoint]), ...(this.#enricher ? [wikidata] : [])].map(endpointUrl);
    // Wikimedia's hosts are paced by requests instead.
    const isFree = this.#asked.every((url) => isLoopback(url) || isWikimedia(url));
    this.#pace = new Pace((rate ?? (isFree ? Infinity : POLITE_RATE)) / shards);
    // Too many shards are refused now, and not once for each entity.
    if (this.#asked.some(isWikimedia)) allowance(contact, shards);
    this.#needsAdvice = !contact;
  }

  /** Whether it waits for no service. */
  get isOffline(): boolean {
    return this.#asked.length === 0;
  }

  /** Says at the start of a long run, or of one of unknown length, what would make it faster. */
  announce(total = Infinity): void {
    const paced = this.#asked.find(isWikimedia);
    if (paced && total > FEW_ENTITIES) this.#advise(paced.host);
  }

  /** The entity that a reference spells out, where it takes no request to tell. */
  spelledBy(text: string): string | undefined {
    if (this.files) return undefined;
    try {
      const [iri] = parseReference(text).iris;
      return iri && (isItem(iri) || !(this.#sourceFor(text) instanceof WikidataSource)) ? iri : undefined;
    } catch {
      // The reference's fault is reported when it is looked up.
      return undefined;
    }
  }

  /**
   * Undefined for an entity that `isDone`, of which nothing more is asked. It throws when the reference is ambiguous,
   * or the description incomplete.
   */
  async describe(text: string, isDone = (_entity: string) => false): Promise<Description | undefined> {
    const source = this.#sourceFor(text);
    const found = await this.#resolve(referenceTo(text), source, isDone);
    if (found?.kind === 'choices') throw ambiguity(found);
    if (!found || isDone(found.description.entity)) return undefined;
    const description = this.#whole(found.description);
    const { links } = found;
    const api = this.#enricher;
    const enriched =
      links && api ? this.#whole(await this.#pace.together(() => enrich(description, links, api))) : description;
    return this.scope === 'whole' ? enriched : this.#single.retrying(() => reworded(enriched, source));
  }

  /** The members of a class, a page at a time. */
  async *members(kind: string): AsyncIterable<string[]> {
    const source = this.#sourceFor('');
    for (let after = ''; ; ) {
      const page = await this.#pace.inTurn(() => this.#single.retrying(async () => source.members?.(kind, after)));
      if (!page) throw new Error(`${source.name} cannot list a class. Give a SPARQL endpoint or a file.`);
      if (page.length === 0 && !after) throw new Error(`${source.name} has no entity of the class ${kind}.`);
      if (page.length === 0) return;
      after = page.at(-1) as string;
      yield page;
    }
  }

  async #resolve(
    reference: Reference,
    source: Source,
    isDone: (entity: string) => boolean,
  ): Promise<Resolution | undefined> {
    const among = async (found: Choice[]): Promise<Resolution | undefined> =>
      found.length === 1 && found.every(({ iri }) => isDone(iri))
        ? undefined
        : resolveAmong(found, reference, source, undefined, this.scope);
    if (!(source instanceof WikidataSource)) return this.#pace.inTurn(async () => among(await source.find(reference)));
    const found = await this.#pace.inTurn(() => source.find(reference));
    return this.#pace.together(() => among(found));
  }

  #whole(description: Description): Description {
    if (!description.incomplete || this.options.allowIncomplete) return description;
    throw new Error(`The record is incomplete, so nothing was written. Try again. ${description.incomplete.join(' ')}`);
  }

  #report(host: string, seconds: number, limit?: number): void {
    if (limit) this.#advise(host);
    note(
      `Waiting ${seconds} seconds, as ${host} ${limit ? `allows ${this.options.shard ? 'this shard ' : ''}${limit} requests a minute` : 'asked'}.`,
    );
  }

  #advise(host: string): void {
    const { anonymous, identified } = REQUESTS_A_MINUTE;
    if (this.#needsAdvice)
      note(
        `${host} allows ${anonymous} requests a minute. To go faster, give your email address or URL with --contact: it then allows ${identified}.`,
      );
    this.#needsAdvice = false;
  }
}
