// The two calls that the product makes to Wikidata's API.

import * as z from 'zod/mini';
import { DEFAULT_TIMEOUT_MS, EndpointError, endpointUrl, get } from '../http.ts';
import { type Item, itemSchema } from './json.ts';

/** The API's own limit on the ids of one request. */
const IDS_AT_ONCE = 50;
/** Wikidata allows three requests at once, and one is left for suggestions. */
const REQUESTS_AT_ONCE = 2;

const errorSchema = z.object({ error: z.object({ code: z.string(), info: z.optional(z.string()) }) });
const entitiesSchema = z.object({ entities: z.record(z.string(), itemSchema) });
const hitSchema = z.object({
  id: z.string(),
  label: z.optional(z.string()),
  description: z.optional(z.string()),
  match: z.optional(z.object({ text: z.string() })),
});
export type Hit = z.infer<typeof hitSchema>;

type Part = 'labels' | 'descriptions' | 'claims' | 'sitelinks';

/** Until when each host has asked to be left alone. Wikidata bans a client that asks sooner. */
const quietUntil = new Map<string, number>();

export class WikidataApi {
  readonly host: string;

  constructor(
    readonly address: string,
    readonly timeoutMs = DEFAULT_TIMEOUT_MS,
  ) {
    this.host = endpointUrl(address).host;
  }

  /** Keyed by the id that was asked for. A merged item's record bears the id that it was merged into. */
  async items(ids: readonly string[], parts: Part[], signal?: AbortSignal): Promise<Map<string, Item>> {
    const waiting = [...new Set(ids)];
    const found = new Map<string, Item>();
    const work = async (): Promise<void> => {
      while (waiting.length > 0) {
        const batch = { ids: waiting.splice(0, IDS_AT_ONCE).join('|') };
        const entries = await this.#entities(batch, parts, signal).catch((error: unknown) => {
          waiting.length = 0;
          throw error;
        });
        for (const [id, item] of entries) found.set(id, item);
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
    return found;
  }

  /** The id of the item behind an English Wikipedia article. */
  async idOfArticle(title: string, signal?: AbortSignal): Promise<string | undefined> {
    // A bar would ask for several titles, and no title holds one.
    if (title.includes('|')) return undefined;
    const [entry] = await this.#entities({ sites: 'enwiki', titles: title, normalize: '1' }, ['labels'], signal);
    return entry?.[1].id;
  }

  async search(text: string, limit: number, signal?: AbortSignal): Promise<Hit[]> {
    const parameters = {
      action: 'wbsearchentities',
      search: text,
      language: 'en',
      uselang: 'en',
      limit: String(limit),
    };
    return (await this.#call(parameters, z.object({ search: z.array(hitSchema) }), signal))?.search ?? [];
  }

  async #entities(which: Record<string, string>, parts: Part[], signal?: AbortSignal): Promise<[string, Item][]> {
    const parameters = {
      action: 'wbgetentities',
      ...which,
      props: parts.join('|'),
      languages: 'en|mul',
      sitefilter: 'enwiki',
    };
    const reply = await this.#call(parameters, entitiesSchema, signal);
    return Object.entries(reply?.entities ?? {}).filter(([, item]) => item.missing === undefined);
  }

  /** Undefined when the API knows no such entity. It reports its errors with status 200. */
  async #call<T>(
    parameters: Record<string, string>,
    schema: z.ZodMiniType<T>,
    signal?: AbortSignal,
  ): Promise<T | undefined> {
    const url = endpointUrl(this.address);
    for (const [name, value] of Object.entries({ ...parameters, format: 'json', origin: '*' }))
      url.searchParams.set(name, value);
    const wait = (quietUntil.get(this.host) ?? 0) - Date.now();
    if (wait > 0)
      throw new EndpointError(`${this.host} is limiting requests, for ${Math.ceil(wait / 1000)} more seconds.`, wait);
    const { body } = await get(url, 'application/json', this.timeoutMs, signal).catch((error: unknown) => {
      if (error instanceof EndpointError && error.retryAfterMs)
        quietUntil.set(this.host, Date.now() + error.retryAfterMs);
      throw error;
    });
    const unreadable = new EndpointError(`${this.host} did not answer as Wikidata's API does.`);
    let reply: unknown;
    try {
      reply = JSON.parse(body);
    } catch {
      throw unreadable;
    }
    const error = errorSchema.safeParse(reply).data?.error;
    if (error?.code === 'no-such-entity') return undefined;
    if (error) throw new EndpointError(`${this.host} refused the request (${error.code}). ${error.info ?? ''}`.trim());
    const { data } = schema.safeParse(reply);
    if (!data) throw unreadable;
    return data;
  }
}
