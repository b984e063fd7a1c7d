// A source whose triples are all at hand: a user's files, or the bundled examples.

import { isLabel } from '../lexicon/nodes.ts';
import { lineage } from '../lexicon/ontology.ts';
import { INSTANCE_OF } from '../lexicon/properties.ts';
import { sourceOf } from '../lexicon/vocabularies.ts';
import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import type { Graph } from '../rdf/graph.ts';
import type { Reference } from '../rdf/reference.ts';
import { nameKey } from '../rdf/strings.ts';
import { DBO, DBR, DISAMBIGUATES, isBlank, isItem, REDIRECTS, TYPE } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import { isWikiPage, matchOf, NO_MATCH, toldApart } from './choices.ts';
import { GraphIndex, type Indexed, isWikidataScaffolding } from './graph-index.ts';
import type { Reader } from './paths/reader.ts';
import { type Choice, choiceOf, MAX_SUGGESTIONS, type Source } from './source.ts';
import { ABOUT, articleAddresses } from './wikidata/articles.ts';

export interface GraphSource extends Source {
  /** The entities with the most facts, for a person who does not know what a file holds. */
  richest(count: number): Choice[];
  /** Every thing that the graph is about, in the order of their IRIs. */
  entities(): string[];
  /** The same, or those of one class, without holding them in memory. It can be gone through more than once. */
  listing(kind?: string): Iterable<string>;
  /** The same things and any redirects, with the names that they are searched by. */
  entries(): Indexed[];
  /** An entity with its name and, under `description`, its sort and a few of its values. */
  choice(entity: string): Choice;
  /** DBpedia's and Wikidata's entities that have this label, even if the graph says no more of them. */
  labelled(name: string): Choice[];
  /** The same graph, read through another lexicon of the user's. */
  withLexicon(lexicon: Vocabulary | undefined): Promise<GraphSource>;
}

export async function graphSource(
  name: string,
  graph: Graph,
  warnings: string[] = [],
  lexicon?: Vocabulary,
): Promise<GraphSource> {
  const reader =
    lexicon || hasOwnNodes(graph) ? await (await import('./paths/reader.ts')).Reader.open(graph, lexicon) : undefined;
  const index = new GraphIndex(graph, reader);
  const isRedirect = (iri: string): boolean =>
    graph.outgoing(iri).some(({ predicate }) => predicate === REDIRECTS || predicate === DISAMBIGUATES);
  const listing = (kind?: string): Iterable<string> => {
    const found = index.subjects(kind ? (iri) => isMember(graph, reader, iri, kind) : undefined);
    return {
      *[Symbol.iterator]() {
        for (const iri of found.keys()) if (!isRedirect(iri)) yield iri;
      },
    };
  };
  let listed: string[] | undefined;
  const entities = (): string[] => {
    listed ??= [...listing()];
    return listed;
  };
  const choices = (entries: Indexed[]): Choice[] => toldApart(entries.map(({ iri }) => index.choice(iri)));
  return {
    name,
    lexicon,
    entities,
    listing,
    entries: () => index.entries(),
    choice: (entity) => index.choice(entity),
    labelled(text) {
      const wanted = nameKey(text);
      const bears = (triple: Triple): boolean => isLabel(triple) && nameKey(triple.object) === wanted;
      const found = [...graph.subjects()].filter(
        (iri) => (isItem(iri) || iri.startsWith(DBR)) && graph.outgoing(iri).some(bears),
      );
      return toldApart(found.map((iri) => index.choice(iri)).filter((one) => !isWikiPage(one)));
    },
    withLexicon(this: GraphSource, other) {
      return graphSource(this.name, graph, warnings, other);
    },
    members: async (kind, after) => entities().filter((iri) => iri > after && isMember(graph, reader, iri, kind)),
    async find(reference) {
      const found = find(graph, index, reference);
      if (found.length > 0) return found;
      const [item] = articleAddresses(reference).flatMap((article) => graph.objects(article, ABOUT));
      return item && graph.outgoing(item).length > 0 ? [index.choice(item)] : [];
    },
    own: async () => ({ graph, warnings }),
    surroundings: async (_, own) => own,
    ...(reader && {
      read: async (entity, known) => (known ? reader.reworded(known) : reader.describe(entity)),
    }),
    described: async (some) =>
      some.map((one) => (one.description || graph.outgoing(one.iri).length === 0 ? one : index.choice(one.iri))),
    async suggest(text) {
      const wanted = nameKey(text);
      const matches = index.entries().flatMap((entry) => {
        const match = Math.min(...entry.keys.map((key) => matchOf(key, wanted)));
        const isOffered = match < NO_MATCH && !isWikiPage(entry) && graph.objects(entry.iri, REDIRECTS).length === 0;
        return isOffered ? { entry, isPart: Number(match > 0) } : [];
      });
      const best = matches.sort((a, b) => a.isPart - b.isPart).slice(0, MAX_SUGGESTIONS);
      return choices(best.map(({ entry }) => entry));
    },
    richest: (count) =>
      choices(
        index
          .entries()
          .filter((entry) => !isWikiPage(entry))
          .slice(0, count),
      ),
  };
}

function hasOwnNodes(graph: Graph): boolean {
  for (const node of graph.subjects())
    if (!sourceOf(node) && !isWikidataScaffolding(node, graph.outgoing(node))) return true;
  return false;
}

/** An IRI as it is typed, then a name as it is typed, and only then other spellings of either. */
function find(graph: Graph, index: GraphIndex, { text, exact, iris, names }: Reference): Choice[] {
  if (exact && graph.outgoing(exact).length > 0 && !isWikidataScaffolding(exact, graph.outgoing(exact)))
    return [choiceOf(exact)];
  const spelt = iris.filter((iri) => graph.outgoing(iri).length > 0);
  const [name] = names;
  if (!name || (spelt.length > 0 && !index.reader)) return spelt.map(choiceOf);

  const alike = index.named(nameKey(name)).filter((entry) => !isWikiPage(entry));
  const same = (fold: (text: string) => string): Indexed[] =>
    alike.filter((entry) => entry.names.some((one) => [text, name].map(fold).includes(fold(one.normalize()))));
  const asTyped = same(String);
  // A name that only spells a DBpedia resource gives way to a thing of the graph's own that bears it.
  if (spelt.length > 0 && asTyped.every(({ iri }) => sourceOf(iri))) return spelt.map(choiceOf);
  const alikeAs = [asTyped, same((one) => one.toLowerCase()), alike].find(({ length }) => length > 0) ?? [];
  // A record's own video or edition may bear its name.
  const isInner = ({ iri }: Indexed): boolean =>
    isBlank(iri) && graph.incoming(iri).some(({ subject }) => alikeAs.some((one) => one.iri === subject));
  const outer = alikeAs.filter((entry) => !isInner(entry));
  const found = outer.length > 0 ? outer : alikeAs;
  const own = found.filter(({ iri }) => !spelt.includes(iri));
  return [...own, ...found.filter((entry) => !own.includes(entry))].map(({ iri, label }) =>
    found.length > 1 ? index.choice(iri) : { iri, label },
  );
}

/** A dump of DBpedia gives only the most specific class. */
function isMember(graph: Graph, reader: Reader | undefined, iri: string, kind: string): boolean {
  const stated = [...graph.objects(iri, TYPE), ...graph.objects(iri, INSTANCE_OF)].flatMap((one) =>
    one.startsWith(DBO) ? lineage(one.slice(DBO.length)).map((name) => DBO + name) : one,
  );
  return stated.includes(kind) || (reader?.isA(iri, kind) ?? false);
}
