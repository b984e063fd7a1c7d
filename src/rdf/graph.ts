// Triples held in memory, indexed by subject and by object.

import type { Triple } from './types.ts';

export class Graph {
  readonly #bySubject = new Map<string, Triple[]>();
  readonly #byObject = new Map<string, Triple[]>();

  constructor(triples: Iterable<Triple> = []) {
    this.add(triples);
  }

  add(triples: Iterable<Triple>): void {
    for (const triple of triples) {
      append(this.#bySubject, triple.subject, triple);
      if (!triple.datatype) append(this.#byObject, triple.object, triple);
    }
  }

  outgoing(node: string): readonly Triple[] {
    return this.#bySubject.get(node) ?? [];
  }

  incoming(node: string): readonly Triple[] {
    return this.#byObject.get(node) ?? [];
  }

  objects(node: string, predicate: string): string[] {
    const matching = this.outgoing(node).filter((triple) => triple.predicate === predicate);
    return [...new Set(matching.map((triple) => triple.object))].sort();
  }

  subjects(): Iterable<string> {
    return this.#bySubject.keys();
  }
}

function append(index: Map<string, Triple[]>, key: string, triple: Triple): void {
  const list = index.get(key);
  if (list) list.push(triple);
  else index.set(key, [triple]);
}
