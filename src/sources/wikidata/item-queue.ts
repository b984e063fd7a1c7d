// Gathers the items that are wanted at about the same time into few requests, and remembers their names.

import { EndpointError } from '../http.ts';
import type { Item } from './json.ts';

export type Part = 'labels' | 'descriptions' | 'claims' | 'sitelinks';

/** The API's own limit on the ids of one request. */
export const IDS_AT_ONCE = 50;
/** Wikidata allows three requests at once, and one is left for suggestions. */
const REQUESTS_AT_ONCE = 2;
const MAX_REMEMBERED = 50_000;

type Items = Record<string, Item>;
type Fetch = (ids: string[], parts: Part[], signal?: AbortSignal) => Promise<Items>;

interface Request {
  ids: Set<string>;
  parts: Part[];
  signal?: AbortSignal;
  reply: Promise<Items>;
  settle(reply: Promise<Items>): void;
}

export class ItemQueue {
  readonly #waiting: Request[] = [];
  readonly #sent = new Set<Request>();
  /** Records without statements, which are small and wanted again and again. The least recently used comes first. */
  readonly #remembered = new Map<string, Item | undefined>();

  constructor(
    readonly fetchItems: Fetch,
    readonly capacity = MAX_REMEMBERED,
  ) {}

  /** Undefined when there is no such item. */
  async item(id: string, parts: Part[], signal?: AbortSignal): Promise<Item | undefined> {
    const key = `${id} ${parts}`;
    const item = this.#remembered.has(key)
      ? this.#remembered.get(key)
      : (await this.#requestFor(id, parts, signal).reply)[id];
    if (!parts.includes('claims')) {
      this.#remembered.delete(key);
      this.#remembered.set(key, item);
      if (this.#remembered.size > this.capacity)
        this.#remembered.delete(this.#remembered.keys().next().value as string);
    }
    return item?.missing === undefined ? item : undefined;
  }

  #requestFor(id: string, parts: Part[], signal?: AbortSignal): Request {
    // Callers that can be cancelled apart share nothing.
    const isAlike = (request: Request): boolean => request.signal === signal && `${request.parts}` === `${parts}`;
    const request =
      [...this.#sent, ...this.#waiting].find((one) => one.ids.has(id) && isAlike(one)) ??
      this.#waiting.find((one) => one.ids.size < IDS_AT_ONCE && isAlike(one)) ??
      this.#begin(parts, signal);
    request.ids.add(id);
    return request;
  }

  #begin(parts: Part[], signal?: AbortSignal): Request {
    let settle!: Request['settle'];
    const reply = new Promise<Items>((resolve) => {
      settle = resolve;
    });
    const request = { ids: new Set<string>(), parts, signal, reply, settle };
    this.#waiting.push(request);
    setTimeout(() => this.#sendNext());
    return request;
  }

  async #sendNext(): Promise<void> {
    const request = this.#sent.size < REQUESTS_AT_ONCE && this.#waiting.shift();
    if (!request) return;
    this.#sent.add(request);
    const reply = this.fetchItems([...request.ids], request.parts, request.signal);
    request.settle(reply);
    await reply.catch((error: unknown) => {
      if (!(error instanceof EndpointError) || error.retryAfterMs === undefined) return;
      // A host that is busy or down is spared the requests that were to follow.
      for (const other of this.#waiting.splice(0)) other.settle(reply);
    });
    this.#sent.delete(request);
    // Later, so that those who have just had their answer can fill the next request.
    setTimeout(() => this.#sendNext());
  }
}
