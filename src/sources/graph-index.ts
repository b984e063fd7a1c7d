// The things that a graph is about, with their names. It is made when it is first needed.

import { bestText, isLabel, nodeInfo } from '../lexicon/nodes.ts';
import { INSTANCE_OF } from '../lexicon/properties.ts';
import { DESCRIPTIONS, NOTABILITY, sourceOf } from '../lexicon/vocabularies.ts';
import type { Graph } from '../rdf/graph.ts';
import type { Multimap } from '../rdf/multimap.ts';
import { camelWords, titleFromIri } from '../rdf/names.ts';
import { nameKey } from '../rdf/strings.ts';
import { DISAMBIGUATES, isBlank, isHelper, isItem, LABEL, TYPE, WDT } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import type { Reader } from './paths/reader.ts';
import type { Choice } from './source.ts';

export interface Indexed {
  iri: string;
  label: string;
  /** As they are written, and as they are searched for. */
  names: string[];
  keys: string[];
  facts: number;
}

const MAX_DESCRIPTION_LENGTH = 250;

const isFact = (triple: Triple): boolean => !isLabel(triple) && ![TYPE, ...NOTABILITY].includes(triple.predicate);

const byFacts = (a: Indexed, b: Indexed): number => b.facts - a.facts || (a.iri < b.iri ? -1 : 1);

export class GraphIndex {
  #subjects: Multimap | undefined;
  #names: Multimap | undefined;
  #mentioned: Multimap | undefined;
  #entries: Indexed[] | undefined;

  /** Without a reader, the graph holds only DBpedia's and Wikidata's entities. */
  constructor(
    readonly graph: Graph,
    readonly reader?: Reader,
  ) {}

  /** Each is a key of the index. With `isWanted`, no other is looked at closely. */
  subjects(isWanted?: (iri: string) => boolean): Multimap {
    if (!isWanted && this.#subjects) return this.#subjects;
    const found = this.graph.newIndex();
    for (const iri of this.graph.subjects()) if (isWanted?.(iri) !== false && this.isSubject(iri)) found.add(iri, '');
    if (!isWanted) this.#subjects = found;
    return found;
  }

  /** Those with the most facts first. They are all held in memory. */
  entries(): Indexed[] {
    this.#entries ??= Array.from(this.subjects().keys(), (iri) => this.#entryOf(iri)).sort(byFacts);
    return this.#entries;
  }

  /** Those that bear a name. What the graph only mentions, as it does a painter, counts where nothing else does. */
  named(key: string): Indexed[] {
    const listed = this.#entries?.filter(({ keys }) => keys.includes(key)) ?? this.#listedAs(key);
    if (listed.length > 0 || !this.reader) return listed;
    const isMentioned = (iri: string): boolean =>
      !isWikidataScaffolding(iri, this.graph.outgoing(iri)) && this.#readerOf(iri)?.isPart(iri) === false;
    this.#mentioned ??= this.#indexed(this.graph.subjects(), (iri) =>
      isMentioned(iri) ? this.#entryOf(iri).names.map(nameKey) : [],
    );
    return Array.from(this.#mentioned.get(key), (iri) => this.#entryOf(iri));
  }

  choice(iri: string): Choice {
    const description = this.#readerOf(iri)?.hintOf(iri) ?? this.#hintOf(iri);
    return { iri, label: this.#entryOf(iri).label, ...(description && { description }) };
  }

  /** For DBpedia's or Wikidata's entity: its short description, or else its sort. */
  #hintOf(iri: string): string | undefined {
    const triples = this.graph.outgoing(iri);
    const having = (...predicates: string[]): Triple[] => triples.filter((one) => predicates.includes(one.predicate));
    if (having(DISAMBIGUATES).length > 0) return 'a name with several meanings';
    const short = having(...DESCRIPTIONS).filter(({ object }) => object.length <= MAX_DESCRIPTION_LENGTH);
    const [sort] = having(INSTANCE_OF).flatMap(
      ({ object }) => nodeInfo(this.graph.outgoing(object), object).label ?? [],
    );
    const [kind] = nodeInfo(triples, iri).classes;
    return bestText(short)?.object ?? sort ?? (kind && camelWords(kind));
  }

  #listedAs(key: string): Indexed[] {
    this.#names ??= this.#indexed(this.subjects().keys(), (iri) => this.#entryOf(iri).keys);
    return Array.from(this.#names.get(key), (iri) => this.#entryOf(iri)).sort(byFacts);
  }

  #indexed(iris: Iterable<string>, keysOf: (iri: string) => string[]): Multimap {
    const index = this.graph.newIndex();
    for (const iri of iris) for (const key of new Set(keysOf(iri))) index.add(key, iri);
    return index;
  }

  isSubject(iri: string): boolean {
    const triples = this.graph.outgoing(iri);
    if (isWikidataScaffolding(iri, triples)) return false;
    return this.#readerOf(iri)?.isSubject(iri) ?? (!isHelper(iri) && triples.some(isFact));
  }

  #readerOf(iri: string): Reader | undefined {
    return sourceOf(iri) ? undefined : this.reader;
  }

  #entryOf(iri: string): Indexed {
    const triples = this.graph.outgoing(iri);
    const labels = triples.filter(isLabel);
    const given = this.#readerOf(iri)?.namesOf(iri) ?? [bestText(labels)?.object ?? titleFromIri(iri)];
    const names = [...given, ...labels.map(({ object }) => object)];
    return {
      iri,
      label: given[0] ?? titleFromIri(iri),
      names,
      keys: [...(isBlank(iri) ? [] : [titleFromIri(iri)]), ...names].map(nameKey),
      facts: triples.filter(isFact).length,
    };
  }
}

const WIKIMEDIA =
  /^https?:\/\/([\w-]+\.)*(wiki(data|pedia|quote|source|media|books|news|voyage|versity)\.org|wikiba\.se)\//;

/** A Wikidata export also describes statements, values, articles, and the items that it only mentions. */
export function isWikidataScaffolding(iri: string, triples: readonly Triple[]): boolean {
  if (isItem(iri)) return !triples.some(({ predicate }) => predicate.startsWith(WDT));
  if (isBlank(iri)) return triples.some(({ predicate }) => WIKIMEDIA.test(predicate) && !predicate.startsWith(WDT));
  const isPage = !iri.includes('wikidata') || /\/wiki\/Q\d+$/.test(iri);
  return WIKIMEDIA.test(iri) && !(isPage && triples.some(({ predicate }) => predicate === LABEL));
}
