// The things that a graph in memory is about, with their names. It is made when it is first needed.

import { bestText, isLabel } from '../lexicon/nodes.ts';
import { NOTABILITY, sourceOf } from '../lexicon/vocabularies.ts';
import type { Graph } from '../rdf/graph.ts';
import { titleFromIri } from '../rdf/names.ts';
import { searchKey } from '../rdf/strings.ts';
import { DESCRIPTION, isBlank, isHelper, isItem, LABEL, TYPE, WDT } from '../rdf/terms.ts';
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

const isFact = (triple: Triple): boolean => !isLabel(triple) && ![TYPE, ...NOTABILITY].includes(triple.predicate);

export class GraphIndex {
  #subjects: string[] | undefined;
  #entries: Indexed[] | undefined;
  #mentioned: Indexed[] | undefined;

  /** Without a reader, the graph holds only DBpedia's and Wikidata's entities. */
  constructor(
    readonly graph: Graph,
    readonly reader?: Reader,
  ) {}

  subjects(): string[] {
    this.#subjects ??= [...this.graph.subjects()].filter((iri) => {
      const triples = this.graph.outgoing(iri);
      if (isWikidataScaffolding(iri, triples)) return false;
      return this.#readerOf(iri)?.isSubject(iri) ?? (!isHelper(iri) && triples.some(isFact));
    });
    return this.#subjects;
  }

  /** Those with the most facts first. */
  entries(): Indexed[] {
    this.#entries ??= this.subjects()
      .map((iri) => this.#entryOf(iri))
      .sort((a, b) => b.facts - a.facts || (a.iri < b.iri ? -1 : 1));
    return this.#entries;
  }

  /** Those that bear a name. What the graph only mentions, as it does a painter, counts where nothing else does. */
  named(key: string): Indexed[] {
    const listed = this.entries().filter(({ keys }) => keys.includes(key));
    if (listed.length > 0 || !this.reader) return listed;
    const isMentioned = (iri: string): boolean =>
      !isWikidataScaffolding(iri, this.graph.outgoing(iri)) && this.#readerOf(iri)?.isPart(iri) === false;
    this.#mentioned ??= [...this.graph.subjects()].filter(isMentioned).map((iri) => this.#entryOf(iri));
    return this.#mentioned.filter(({ names }) => names.map(searchKey).includes(key));
  }

  choice(iri: string): Choice {
    const own = this.graph.outgoing(iri).filter(({ predicate }) => predicate === DESCRIPTION);
    const description = this.#readerOf(iri)?.hintOf(iri) ?? bestText(own)?.object;
    return { iri, label: this.#entryOf(iri).label, ...(description && { description }) };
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
      keys: [...(isBlank(iri) ? [] : [titleFromIri(iri)]), ...names].map(searchKey),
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
