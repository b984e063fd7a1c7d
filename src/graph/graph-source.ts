// A source whose triples are all in memory: a user's files, or the bundled examples.

import type { Graph } from './graph.ts';
import { titleFromIri } from './names.ts';
import { bestText } from './nodes.ts';
import { type Choice, choiceOf, MAX_SUGGESTIONS, type Source } from './source.ts';
import { DESCRIPTION, isHelper, isItem, LABEL, REDIRECTS, TYPE, WDT } from './terms.ts';
import type { Triple } from './types.ts';

export interface GraphSource extends Source {
  /** The entities with the most facts, for a person who does not know what a file holds. */
  richest(count: number): Choice[];
}

interface Entry extends Choice {
  keys: string[];
  facts: number;
}

/** For matching without regard to case or accents. */
export function searchKey(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ').trim().toLowerCase();
}

export function graphSource(name: string, graph: Graph, warnings: string[] = []): GraphSource {
  let entries: Entry[] | undefined;
  const index = (): Entry[] => {
    entries ??= indexOf(graph);
    return entries;
  };
  const choices = (list: Entry[], count: number): Choice[] =>
    list.slice(0, count).map(({ keys, facts, ...choice }) => choice);
  return {
    name,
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

/** The entities that have more than a label and a type, those with the most facts first. */
function indexOf(graph: Graph): Entry[] {
  const entries = [...graph.subjects()].flatMap((iri) => {
    const triples = graph.outgoing(iri);
    const facts = triples.filter(({ predicate }) => predicate !== LABEL && predicate !== TYPE).length;
    if (isHelper(iri) || facts === 0 || isWikidataScaffolding(iri, triples)) return [];
    const labels = triples.filter(({ predicate }) => predicate === LABEL);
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
