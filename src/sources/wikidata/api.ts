// The two calls that the product makes to Wikidata's API.

import * as z from 'zod/mini';
import { DEFAULT_TIMEOUT_MS, EndpointError, endpointUrl, type Get } from '../http.ts';
import { politeGet } from '../polite.ts';
import { ItemQueue, type Part } from './item-queue.ts';
import { type Item, itemSchema } from './json.ts';

const errorSchema = z.object({ error: z.object({ code: z.string(), info: z.optional(z.string()) }) });
const entitiesSchema = z.object({ entities: z.record(z.string(), itemSchema) });
const hitSchema = z.object({
  id: z.string(),
  label: z.optional(z.string()),
  description: z.optional(z.string()),
  match: z.optional(z.object({ text: z.string() })),
});
export type Hit = z.infer<typeof hitSchema>;

export class WikidataApi {
  readonly host: string;
  readonly #queue = new ItemQueue((ids, parts, signal) => this.#all(ids, parts, signal));

  constructor(
    readonly address: string,
    readonly timeoutMs = DEFAULT_TIMEOUT_MS,
    readonly send: Get = politeGet(),
  ) {
    this.host = endpointUrl(address).host;
  }

  /**
   * Keyed by the id that was asked for. A merged item's record bears the id that it was merged into. Calls that are
   * made together share their requests.
   */
  async items(ids: readonly string[], parts: Part[], signal?: AbortSignal): Promise<Map<string, Item>> {
    const items = await Promise.all(ids.map((id) => this.#queue.item(id, parts, signal)));
    return new Map(ids.flatMap((id, at) => (items[at] ? [[id, items[at]] as const] : [])));
  }

  /** The id of the item behind an English Wikipedia article. */
  async idOfArticle(title: string, signal?: AbortSignal): Promise<string | undefined> {
    // A bar would ask for several titles, and no title holds one.
    if (title.includes('|')) return undefined;
    const items = await this.#entities({ sites: 'enwiki', titles: title, normalize: '1' }, ['labels'], signal);
    return Object.values(items ?? {}).find(({ missing }) => missing === undefined)?.id;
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

  /** No id costs another its record: the API refuses a whole request for one impossible id, and cuts a long reply short. */
  async #all(ids: string[], parts: Part[], signal?: AbortSignal): Promise<Record<string, Item>> {
    const items = await this.#entities({ ids: ids.join('|') }, parts, signal).catch((error: unknown) => {
      if (ids.length === 1 || !(error instanceof EndpointError) || error.kind !== 'too large') throw error;
    });
    if (!items) {
      if (ids.length === 1) return {};
      const first = await this.#all(ids.slice(0, ids.length >> 1), parts, signal);
      return { ...first, ...(await this.#all(ids.slice(ids.length >> 1), parts, signal)) };
    }
    const [only] = Object.values(items);
    if (only && ids.length === 1) return { [ids[0] as string]: only };
    const absent = ids.filter((id) => !items[id]);
    if (absent.length === ids.length) throw new EndpointError(`${this.host} left items out of its reply.`);
    return absent.length > 0 ? { ...items, ...(await this.#all(absent, parts, signal)) } : items;
  }

  async #entities(
    which: Record<string, string>,
    parts: Part[],
    signal?: AbortSignal,
  ): Promise<Record<string, Item> | undefined> {
    const parameters = {
      action: 'wbgetentities',
      ...which,
      props: parts.join('|'),
      languages: 'en|mul',
      sitefilter: 'enwiki',
    };
    return (await this.#call(parameters, entitiesSchema, signal))?.entities;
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
    const { body } = await this.send(url, 'application/json', this.timeoutMs, signal);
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
