// An endpoint's graph, read through the lexicons that it uses.

import { lexiconFor } from '../../lexicon/layers.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import { nameKey } from '../../rdf/strings.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { describeByPaths, withOwnEntries } from '../paths/describe.ts';
import { namesOf } from '../paths/nodes.ts';
import { termsIn, withFactsOf } from '../paths/reader.ts';
import { isPart } from '../paths/subjects.ts';
import { Walker } from '../paths/walker.ts';
import { crawl, nearTextsQuery } from './crawl.ts';

type Ask = (query: string) => Promise<Triple[]>;

/** With `known`, which is DBpedia's or Wikidata's description of the entity, only the user's entries are read. */
export async function describeAt(
  ask: Ask,
  entity: string,
  own: Vocabulary | undefined,
  known?: Description,
): Promise<Description> {
  const { result, isCut } = await crawl(ask, async (edges, graph) => {
    const lexicon = await lexiconFor(termsIn(graph), own);
    if (known) return withOwnEntries(new Walker(withFactsOf(known, edges), lexicon, graph), known);
    return describeByPaths(new Walker(edges, lexicon, graph), entity, false);
  });
  if (isCut) result.warnings.push('The record reaches further than is followed, so some values may be missing.');
  return result;
}

/** The things that bear one of these names, wherever their vocabulary keeps it. */
export async function findAt(ask: Ask, names: string[], own: Vocabulary | undefined): Promise<string[]> {
  const candidates = new Set((await ask(nearTextsQuery(names.slice(0, 3)))).map(({ subject }) => subject));
  const wanted = nameKey(names[0] ?? '');
  const { result } = await crawl(ask, async (edges, graph) => {
    const walker = new Walker(edges, await lexiconFor(termsIn(graph), own), graph);
    return [...candidates].filter(
      (node) => namesOf(walker, node).some((name) => nameKey(name) === wanted) && !isPart(walker, node),
    );
  });
  return result.sort();
}
