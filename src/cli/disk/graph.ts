// A graph that is too large for memory. Its triples are sorted into temporary files, by subject and by object, and the
// nodes that were read last are remembered. The input may be in any order, and is quickest when grouped by subject.

import { Graph } from '../../rdf/graph.ts';
import type { Multimap } from '../../rdf/multimap.ts';
import { TYPE } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { DiskMultimap } from './multimap.ts';
import { Spool } from './spool.ts';

/** The predicate and the datatype are numbers of terms. `more` is the rest of the triple, such as its language. */
type Edge = [predicate: number, object: string, datatype?: number | null, more?: Partial<Triple>];
/** Triples of one subject that came together, with the count of such stretches before them. */
type Stretch = [place: number, edges: Edge[]];

/** A path takes no more values than this in one step, and nothing else reads a class's instances. */
const MAX_INSTANCES = 2000;
/** About how much memory the nodes that were read last may take, and a triple beside its object. */
const RECENT_BYTES = 4e6;
const TRIPLE_BYTES = 150;

export class DiskGraph extends Graph {
  size = 0;
  readonly #bySubject = new DiskMultimap();
  readonly #byObject = new DiskMultimap();
  /** The subject of each stretch. */
  readonly #order = new Spool();
  #stretches = 0;
  readonly #terms: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #recent = new Recent();

  constructor(readonly onProgress?: (triples: number) => void) {
    super();
  }

  override add(triples: Iterable<Triple>): void {
    const edges: Edge[] = [];
    let current = '';
    const endStretch = (): void => {
      this.size += edges.length;
      this.#bySubject.addJson(current, JSON.stringify([this.#stretches++, edges.splice(0)]));
      this.#order.add(JSON.stringify(current));
    };
    for (const { subject, predicate, object, datatype, ...more } of triples) {
      if (subject !== current && edges.length > 0) endStretch();
      current = subject;
      const edge: Edge = [this.#numberOf(predicate), object];
      const hasMore = Object.keys(more).length > 0;
      if (datatype || hasMore) edge[2] = datatype ? this.#numberOf(datatype) : null;
      if (hasMore) edge[3] = more;
      edges.push(edge);
      if (!datatype) this.#byObject.addJson(object, JSON.stringify(edge.with(1, subject)));
    }
    if (edges.length === 0) return;
    endStretch();
    this.onProgress?.(this.size);
  }

  override outgoing(node: string): readonly Triple[] {
    return this.#own(node).triples;
  }

  override incoming(node: string, predicate = ''): readonly Triple[] {
    return this.#recent.get(`^${predicate} ${node}`, () => {
      const triples: Triple[] = [];
      let instances = 0;
      for (const edge of this.#byObject.values<Edge>(node)) {
        const own = this.#terms[edge[0]];
        if ((predicate && own !== predicate) || (own === TYPE && ++instances > MAX_INSTANCES)) continue;
        triples.push(this.#triple(edge[1], node, edge));
      }
      return { triples };
    }).triples;
  }

  override *subjects(): Iterable<string> {
    let place = 0;
    for (const line of this.#order.lines()) {
      const subject: string = JSON.parse(line);
      if (this.#own(subject).firstPlace === place++) yield subject;
    }
  }

  override newIndex(): Multimap {
    return new DiskMultimap();
  }

  #own(node: string): Read {
    return this.#recent.get(` ${node}`, () => {
      const read: Read = { triples: [] };
      for (const [place, edges] of this.#bySubject.values<Stretch>(node)) {
        read.firstPlace ??= place;
        for (const edge of edges) read.triples.push(this.#triple(node, edge[1], edge));
      }
      return read;
    });
  }

  #triple(subject: string, object: string, [term, , type, more]: Edge): Triple {
    const predicate = this.#terms[term] as string;
    const triple: Triple =
      typeof type === 'number'
        ? { subject, predicate, object, datatype: this.#terms[type] }
        : { subject, predicate, object };
    return more ? Object.assign(triple, more) : triple;
  }

  #numberOf(term: string): number {
    const known = this.#numbers.get(term);
    if (known !== undefined) return known;
    // A copy keeps no piece of the file in memory.
    const copy = structuredClone(term);
    this.#numbers.set(copy, this.#terms.length);
    return this.#terms.push(copy) - 1;
  }
}

interface Read {
  triples: Triple[];
  firstPlace?: number;
}

/** When the newer half is full it becomes the older, so what is still in use is never dropped. */
class Recent {
  #newer = new Map<string, Read>();
  #older = new Map<string, Read>();
  #bytes = 0;

  get(key: string, read: () => Read): Read {
    const known = this.#newer.get(key);
    if (known) return known;
    const found = this.#older.get(key) ?? read();
    if (this.#bytes > RECENT_BYTES) [this.#older, this.#newer, this.#bytes] = [this.#newer, new Map(), 0];
    this.#newer.set(key, found);
    const bytes = found.triples.reduce((sum, { object }) => sum + TRIPLE_BYTES + object.length, 2 * TRIPLE_BYTES);
    // A crowded node counts for less than it holds, or a few of them would keep pushing each other out.
    this.#bytes += Math.min(bytes, RECENT_BYTES / 10);
    return found;
  }
}
