// Expands JSON-LD with jsonld.js, so that every key is an IRI and every value is explicit.
//
// The library's public `expand` copies the whole active context several times for each node whose class has a context
// of its own, as all of Linked Art's have: a third of a second for one record. So its expansion is called directly, with
// an active context whose copies share their terms. That is why package.json pins its version.

import ContextResolver from 'jsonld/lib/ContextResolver.js';
import contextApi from 'jsonld/lib/context.js';
import expandApi from 'jsonld/lib/expand.js';
import { isObject, type JsonObject } from './json.ts';

const PROCESSING_MODE = 'json-ld-1.1';

/** The terms that a context defines, over those of the context that it was copied from. */
class Terms {
  readonly #own = new Map<string, object | undefined>();

  constructor(readonly inherited?: Terms) {}

  get(term: string): object | undefined {
    return this.#own.has(term) ? this.#own.get(term) : this.inherited?.get(term);
  }

  has(term: string): boolean {
    return this.get(term) !== undefined;
  }

  set(term: string, definition: object): void {
    this.#own.set(term, definition);
  }

  delete(term: string): void {
    this.#own.set(term, undefined);
  }
}

interface ActiveContext {
  mappings: Terms;
  protected: object;
  previousContext?: ActiveContext;
  clone(): ActiveContext;
  revertToPreviousContext(): ActiveContext;
}

/** The library never changes a context once it has been processed, so nothing needs a deep copy. */
function emptyContext(): ActiveContext {
  return {
    ...contextApi.getInitialContext({ processingMode: PROCESSING_MODE }),
    mappings: new Terms(),
    protected: {},
    clone() {
      return { ...this, mappings: new Terms(this.mappings), protected: { ...this.protected } };
    },
    revertToPreviousContext() {
      return this.previousContext ?? this;
    },
  };
}

/** What the library reports as it goes, such as a key that it drops. */
export interface ExpansionEvent {
  code: string;
  details: JsonObject;
}

export type Expand = (json: unknown, base: string, onEvent: (event: ExpansionEvent) => void) => Promise<JsonObject[]>;

/** Each context is processed once for all the documents that the result is given. */
export function expander(contextAt: (address: string) => Promise<object>): Expand {
  const activeCtx = emptyContext();
  const contextResolver = new ContextResolver({ sharedCache: new Map() });
  return async (element, base, onEvent) => {
    let unavailable: unknown;
    const options = {
      base,
      contextResolver,
      processingMode: PROCESSING_MODE,
      eventHandler: [({ event }: { event: ExpansionEvent }) => onEvent(event)],
      async documentLoader(documentUrl: string) {
        try {
          // The library writes into the document.
          return { documentUrl, document: structuredClone(await contextAt(documentUrl)) };
        } catch (error) {
          unavailable = error;
          throw error;
        }
      },
    };
    try {
      return [await expandApi.expand({ activeCtx, element, options })].flat().filter(isObject);
    } catch (error) {
      throw unavailable ?? error;
    }
  };
}
