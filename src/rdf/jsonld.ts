// Reads the JSON-LD documents of one file into triples, and keeps a list of what had to be left out.

import type { Contexts } from './contexts.ts';
import { isObject, type JsonObject } from './json.ts';
import { type Expand, type ExpansionEvent, expander } from './jsonld-expand.ts';
import { TripleCollector } from './jsonld-triples.ts';
import { repairSchemaOrg } from './schema-org.ts';

/** A long array is expanded in parts, so that its expanded form is never all in memory. */
const NODES_AT_ONCE = 200;
const MAX_NAMED = 8;

/** Files that name the same context by its address share the work of processing it. */
const sharedExpanders = new WeakMap<Contexts, Expand>();

export class JsonLdReader extends TripleCollector {
  readonly #undefinedKeys = new Set<string>();
  readonly #strays = new Set<string>();
  readonly #shared: Expand;
  /** A context that is written out may depend on the file's base. */
  readonly #own: Expand;

  constructor(scope: string, contexts: Contexts) {
    super(scope);
    const contextAt = (address: string): Promise<object> => contexts.at(address);
    this.#own = expander(contextAt);
    this.#shared = sharedExpanders.get(contexts) ?? expander(contextAt);
    sharedExpanders.set(contexts, this.#shared);
  }

  /** It changes the document. */
  async read(document: unknown, base: string): Promise<void> {
    if (!isObject(document) && !Array.isArray(document)) throw new Error('It holds neither an object nor an array.');
    repairSchemaOrg(document);
    const expand = isObject(document) && typeof document['@context'] === 'string' ? this.#shared : this.#own;
    for (const part of partsOf(document)) {
      const nodes = await expand(part, base, (event) => this.#note(event));
      // An object with nothing but a graph is a wrapper, and no node.
      const [first = {}] = nodes;
      const isWrapper = isObject(part) && Object.keys(first).join() === '@graph';
      for (const node of isWrapper ? (first['@graph'] as JsonObject[]) : nodes) this.addNode(node);
    }
  }

  warnings(file: string): string[] {
    const leftOut = (what: string, names: Set<string>): string[] => {
      const shown = [...names].slice(0, MAX_NAMED).map((name) => `“${name.slice(0, 60)}”`);
      const more = names.size > MAX_NAMED ? ` and ${names.size - MAX_NAMED} more` : '';
      return names.size > 0 ? [`Left out of ${file}, ${what}: ${shown.join(', ')}${more}.`] : [];
    };
    return [
      ...leftOut('as keys that its @context does not define', this.#undefinedKeys),
      ...leftOut('as values that JSON-LD has no place for', this.#strays),
    ];
  }

  #note({ code, details }: ExpansionEvent): void {
    if (code === 'invalid property') {
      const key = String(details.property);
      // A context that maps a key to null leaves it out on purpose.
      if (details.expandedProperty !== null || key.startsWith('@')) this.#undefinedKeys.add(key);
    } else if (code === 'reserved @id value') {
      this.#strays.add(String(details.id));
    } else if (/^(free-floating scalar|object with only @(value|list))$/.test(code)) {
      this.#strays.add(typeof details.value === 'string' ? details.value : JSON.stringify(details.value));
    }
  }
}

function partsOf(document: JsonObject | unknown[]): unknown[] {
  if (Array.isArray(document)) {
    return Array.from({ length: Math.ceil(document.length / NODES_AT_ONCE) }, (_, at) =>
      document.slice(at * NODES_AT_ONCE, (at + 1) * NODES_AT_ONCE),
    );
  }
  const { '@context': _, '@graph': graph, ...others } = document;
  if (!Array.isArray(graph) || Object.keys(others).length > 0) return [document];
  return partsOf(graph).map((part) => ({ ...document, '@graph': part }));
}
