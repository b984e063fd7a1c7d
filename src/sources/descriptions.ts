// The Descriptions of many entities of a graph in memory, one after another.

import type { Description } from '../rdf/types.ts';
import type { GraphSource } from './graph-source.ts';
import { choiceOf, resolveAmong, reworded, type Source } from './source.ts';

/** All the graph's entities or, if it has over `most`, that many with the most facts. */
export function richestOf(source: GraphSource, most: number): string[] {
  const all = source.entities();
  return all.length > most ? source.richest(most).map(({ iri }) => iri) : all;
}

/** An entity that cannot be described, such as one with nothing but a name, gives undefined. */
export async function* descriptionsOf(
  entities: Iterable<string>,
  source: Source,
): AsyncGenerator<Description | undefined> {
  for (const iri of entities) {
    const found = await resolveAmong([choiceOf(iri)], { text: iri, iris: [iri], names: [] }, source).catch(() => {});
    yield found?.kind === 'entity' ? await reworded(found.description, source) : undefined;
  }
}
