// Chooses the things of a graph that a draft is made from, without examining every node.

import { randomLcg } from 'd3-random';
import type { Graph } from '../../rdf/graph.ts';
import { TYPE } from '../../rdf/terms.ts';

export const SAMPLE_SIZE = 300;
/** How many nodes are tried for a predicate or a class that the sample lacks. */
const TRIES = 5;

/** Some at random, the same at every run, and then one for each predicate and class that those lack. */
export function sampleOf(graph: Graph, isSubject: (node: string) => boolean): { things: string[]; isAll: boolean } {
  const random = randomLcg(1);
  const nodes = [...graph.subjects()].map((node) => ({ node, place: random() })).sort((a, b) => a.place - b.place);
  const things: string[] = [];
  const tries = new Map<string, number>();
  let isAll = true;
  for (const { node } of nodes) {
    const terms = graph.outgoing(node).map(({ predicate, object }) => (predicate === TYPE ? object : predicate));
    const isRare = (term: string): boolean => (tries.get(term) ?? 0) < TRIES;
    const isFull = things.length >= SAMPLE_SIZE;
    if (isFull && (things.length >= 2 * SAMPLE_SIZE || !terms.some(isRare))) isAll = false;
    else if (isSubject(node)) {
      things.push(node);
      for (const term of terms) tries.set(term, TRIES);
    } else if (isFull) for (const term of new Set(terms)) tries.set(term, (tries.get(term) ?? 0) + 1);
  }
  return { things: things.sort(), isAll };
}
