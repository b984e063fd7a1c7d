// A source whose triples are all in memory: a user's files, or the bundled examples.

import { bestText, isLabel } from '../lexicon/nodes.ts';
import { lineage } from '../lexicon/ontology.ts';
import { INSTANCE_OF } from '../lexicon/properties.ts';
import { NOTABILITY } from '../lexicon/vocabularies.ts';
import type { Graph } from '../rdf/graph.ts';
import { titleFromIri } from '../rdf/names.ts';
import { searchKey } from '../rdf/strings.ts';
import {
  DBO,
  DESCRIPTION,
  DISAMBIGUATES,
  isBlank,
  isHelper,
  isItem,
  LABEL,
  REDIRECTS,
  TYPE,
  WDT,
} from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import { type Choice, choiceOf, MAX_SUGGESTIONS, type Source } from './source.ts';

export interface GraphSource extends Source {
  /** The entities with the most facts, for a person who does not know what a file holds. */
  richest(count: number): Choice[];
  /** Every entity that has facts, in the order of their IRIs. */
  entities(): string[];
}

interface Entry extends Choice {
  keys: string[];
  facts: number;
}

export function graphSource(name: string, graph: Graph, warnings: string[] = []): GraphSource {
  let entries: Entry[] | undefined;
  const index = (): Entry[] => {
    entries ??= indexOf(graph);
    return entries;
  };
  const choices = (list: Entry[], count: number): Choice[] =>
    list.slice(0, count).map(({ keys, facts, ...choice }) => choice);
  const entities = (): string[] =>
    [...graph.subjects()]
      .filter((iri) => isEntity(iri, graph.outgoing(iri)))
      .filter(
        (iri) => !graph.outgoing(iri).some(({ predicate }) => predicate === REDIRECTS || predicate === DISAMBIGUATES),
      )
      .sort();
  return {
    name,
    entities,
    members: async (kind, after) => entities().filter((iri) => iri > after && classesOf(graph, iri).includes(kind)),
    async find({ iris, names }) {
      const exact = iris.filter((iri) => graph.outgoing(iri).length > 0);
      if (exact.length > 0) return exact.map(choiceOf);
      const wanted = searchKey(names[0] ?? '');
      return choices(
        index().filter(({ keys }) => wanted && keys.includes(wanted)),
        Infinity,
      );
    },
    own: async () => ({ graph, warnings }),
    surroundings: async (_, own) => own,
    async suggest(text) {
      const wanted = searchKey(text);
      const matches = ({ iri, keys }: Entry): boolean =>
        keys.some((key) => ` ${key}`.includes(` ${wanted}`)) && graph.objects(iri, REDIRECTS).length === 0;
      return choices(index().filter(matches), MAX_SUGGESTIONS);
    },
    richest: (count) => choices(index(), count),
  };
}

/** A dump of DBpedia gives only the most specific class. */
function classesOf(graph: Graph, iri: string): string[] {
  return [...graph.objects(iri, TYPE), ...graph.objects(iri, INSTANCE_OF)].flatMap((kind) =>
    kind.startsWith(DBO) ? lineage(kind.slice(DBO.length)).map((name) => DBO + name) : kind,
  );
}

const isFact = (triple: Triple): boolean => !isLabel(triple) && ![TYPE, ...NOTABILITY].includes(triple.predicate);

/** It has more than a label and a type. A blank node needs a label, as JSON-LD often has a name and no id. */
function isEntity(iri: string, triples: readonly Triple[]): boolean {
  const isNamed = isBlank(iri) ? triples.some(isLabel) : !isHelper(iri);
  return isNamed && triples.some(isFact) && !isWikidataScaffolding(iri, triples);
}

/** Those with the most facts first. */
function indexOf(graph: Graph): Entry[] {
  const entries = [...graph.subjects()].flatMap((iri) => {
    const triples = graph.outgoing(iri);
    if (!isEntity(iri, triples)) return [];
    const facts = triples.filter(isFact).length;
    const labels = triples.filter(isLabel);
    const label = bestText(labels)?.object ?? titleFromIri(iri);
    const description = bestText(triples.filter(({ predicate }) => predicate === DESCRIPTION))?.object;
    return [
      {
        iri,
        label,
        ...(description && { description }),
        facts,
        keys: [titleFromIri(iri), ...labels.map(({ object }) => object)].map(searchKey),
      },
    ];
  });
  return entries.sort((a, b) => b.facts - a.facts || (a.iri < b.iri ? -1 : 1));
}

/** A Wikidata export also describes statements, values, articles, and the items that it only mentions. */
function isWikidataScaffolding(iri: string, triples: readonly Triple[]): boolean {
  if (isItem(iri)) return !triples.some(({ predicate }) => predicate.startsWith(WDT));
  return (
    /^https?:\/\/([\w-]+\.)*(wiki(data|pedia|quote|source|media|books|news|voyage|versity)\.org|wikiba\.se)\//.test(
      iri,
    ) && !triples.some(({ predicate }) => predicate === LABEL && !iri.includes('wikidata'))
  );
}
