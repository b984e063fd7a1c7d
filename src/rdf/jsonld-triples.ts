// Turns expanded JSON-LD into triples, in one pass and with each array's values in their order. The library's own
// conversion takes quadratic time in the values of a property, and drops a node whose id holds a space.

import type { JsonObject } from './json.ts';
import { isBlank, LANG_STRING, RDF, TYPE, XSD } from './terms.ts';
import type { Triple } from './types.ts';

type Term = Pick<Triple, 'object' | 'datatype' | 'language'>;

export class TripleCollector {
  readonly triples: Triple[] = [];
  /** Records repeat what they say of shared nodes, such as a concept's label. */
  readonly #seen = new Set<string>();
  readonly #labels = new Map<string, string>();
  #blankNodes = 0;

  /** `scope` starts the name of every blank node. */
  constructor(readonly scope: string) {}

  /** From here on, a label such as `_:b0` is another node than it was. */
  forgetLabels(): void {
    this.#labels.clear();
  }

  /** Blank nodes are numbered as the library numbers them, since stored results hold those numbers. */
  addNode(node: JsonObject, name?: string): void {
    const types = [node['@type']].flat().flatMap((type) => (type ? this.#name(type) : []));
    const subject = name ?? this.#name(node['@id']);
    for (const key of Object.keys(node).sort()) {
      const values = node[key] as JsonObject[];
      if (key === '@type') {
        for (const object of types) this.#add(subject, TYPE, { object });
      } else if (key === '@graph' || key === '@included') {
        for (const member of values) this.addNode(member);
      } else if (key === '@reverse') {
        for (const [predicate, others] of Object.entries(node[key] as Record<string, JsonObject[]>))
          for (const other of others) this.#add(this.#term(other).object, predicate, { object: subject });
      } else if (!key.startsWith('@')) {
        const predicate = this.#name(key);
        for (const value of values) this.#term(value, (term) => this.#add(subject, predicate, term));
      }
    }
  }

  /** `link` is called before the value's own triples are added, so that a record starts with its subject. */
  #term(value: JsonObject, link?: (term: Term) => void): Term {
    const list = value['@list'] as JsonObject[] | undefined;
    const isLiteral = '@value' in value;
    const term = isLiteral ? literal(value) : { object: list ? this.#list(list) : this.#name(value['@id']) };
    link?.(term);
    if (!isLiteral && !list) this.addNode(value, term.object);
    return term;
  }

  #list(items: readonly JsonObject[]): string {
    const terms = items.map((item) => this.#term(item));
    const cells = terms.map(() => this.#name(undefined));
    for (const [at, subject] of cells.entries()) {
      this.#add(subject, `${RDF}first`, terms[at] as Term);
      this.#add(subject, `${RDF}rest`, { object: cells[at + 1] ?? `${RDF}nil` });
    }
    return cells[0] ?? `${RDF}nil`;
  }

  #name(id: unknown): string {
    if (typeof id !== 'string') return `_:${this.scope}b${this.#blankNodes++}`;
    if (!isBlank(id)) return id.replace(/\s/g, encodeURIComponent);
    const name = this.#labels.get(id) ?? this.#name(undefined);
    this.#labels.set(id, name);
    return name;
  }

  #add(subject: string, predicate: string, term: Term): void {
    if (!isBlank(subject)) {
      const key = [subject, predicate, term.language ?? term.datatype, term.object].join(' ');
      if (this.#seen.has(key)) return;
      this.#seen.add(key);
    }
    this.triples.push({ subject, predicate, ...term });
  }
}

function literal({ '@value': value, '@type': type, '@language': language }: JsonObject): Term {
  if (type === '@json') return { object: JSON.stringify(value), datatype: `${RDF}JSON` };
  const object = String(value);
  if (typeof type === 'string') return { object, datatype: type };
  if (typeof language === 'string' && language) return { object, datatype: LANG_STRING, language };
  const numeric = /^-?\d+$/.test(object) ? 'integer' : 'double';
  return { object, datatype: XSD + (typeof value === 'number' ? numeric : typeof value) };
}
