// Triples held in memory, indexed by subject and by object.

import { append, heldMultimap, type Multimap } from './multimap.ts';
import type { Triple } from './types.ts';

export class Graph {
  readonly #bySubject = new Map<string, Triple[]>();
  readonly #byObject = new Map<string, Triple[]>();

  constructor(triples?: Iterable<Triple>) {
    if (triples) this.add(triples);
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

  incoming(node: string, predicate?: string): readonly Triple[] {
    const all = this.#byObject.get(node) ?? [];
    return predicate ? all.filter((triple) => triple.predicate === predicate) : all;
  }

  objects(node: string, predicate: string): string[] {
    const matching = this.outgoing(node).filter((triple) => triple.predicate === predicate);
    return [...new Set(matching.map((triple) => triple.object))].sort();
  }

  /** In the order in which they first came. */
  subjects(): Iterable<string> {
    return this.#bySubject.keys();
  }

  *triples(): Iterable<Triple> {
    for (const subject of this.subjects()) yield* this.outgoing(subject);
  }

  /** An empty index, for what grows with the graph. It is kept where the triples are. */
  newIndex(): Multimap {
    return heldMultimap();
  }
}

/** A graph on disk gives a new object for one triple each time that it is read. */
export function isSameTriple(a: Triple | undefined, b: Triple | undefined): boolean {
  return (['object', 'predicate', 'subject', 'datatype', 'language'] as const).every((part) => a?.[part] === b?.[part]);
}
