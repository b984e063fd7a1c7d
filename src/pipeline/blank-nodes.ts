// Lasting ids for blank nodes. A parser labels them by their place in the file, so one label may mean another node in
// the next run. An id is made of the node's name and facts instead: `_:bo-lund-NAME-FACTS`, with a hash of each.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bestText, isLabel } from '../lexicon/nodes.ts';
import type { Graph } from '../rdf/graph.ts';
import { isBlank } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import type { SummaryJson } from './json.ts';

/** How far a node's facts are followed through nodes without a name, such as an address. */
const DEPTH = 3;

export const hash = (value: unknown, digits = 16): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, digits);

/** The part of an id that namesakes share. Undefined for a parser's label. */
export function namePartOf(id: string): string | undefined {
  return /^(_:[a-z\d-]*[\da-f]{8})-[\da-f]{16}(?:-\d+)?$/.exec(id)?.[1];
}

export function nameOf(graph: Graph, node: string): string | undefined {
  const labels = graph.outgoing(node).filter(isLabel);
  return (bestText(labels)?.object ?? labels.map(({ object }) => object).sort()[0])?.normalize();
}

/** The id of each blank node that has triples of its own. */
export function lastingIds(graph: Graph): Map<string, string> {
  const known = new Map<string, string>();
  const term = (node: string, depth: number): string => {
    if (!isBlank(node)) return node;
    const key = `${depth}${node}`;
    if (!known.has(key)) known.set(key, nameOf(graph, node) ?? (depth > 0 ? hash(factsOf(node, depth - 1)) : ''));
    return known.get(key) as string;
  };
  const factsOf = (node: string, depth = DEPTH): string[] =>
    sorted(graph.outgoing(node), (t) => [t.predicate, t.datatype ? t.object : term(t.object, depth), t.language]);
  const idOf = (node: string, facts: unknown): string => {
    const name = nameOf(graph, node) ?? '';
    const words =
      name
        .normalize('NFD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .match(/[a-z\d]+/g) ?? [];
    return `_:${[...words.slice(0, 4), hash(name, 8), hash(facts)].join('-')}`;
  };

  const plain = [...graph.subjects()].filter(isBlank).map((node) => ({ node, id: idOf(node, factsOf(node)) }));
  const sharers = new Map<string, number>();
  for (const { id } of plain) sharers.set(id, (sharers.get(id) ?? 0) + 1);
  const given = new Map<string, number>();
  return new Map(
    plain.map(({ node, id }) => {
      if (sharers.get(id) === 1) return [node, id];
      // Nodes with the same facts are told apart by what points at them and, failing that, are numbered.
      const own = idOf(node, [id, sorted(graph.incoming(node), (t) => [t.predicate, term(t.subject, DEPTH)])]);
      const count = (given.get(own) ?? 0) + 1;
      given.set(own, count);
      return [node, count === 1 ? own : `${own}-${count}`];
    }),
  );
}

function sorted(triples: readonly Triple[], partsOf: (triple: Triple) => unknown[]): string[] {
  return [...new Set(triples.map((triple) => JSON.stringify(partsOf(triple))))].sort();
}

/** The same summary, with another id for its entity. */
export function renamed(summary: SummaryJson, id: string): SummaryJson {
  if (id === summary.entity) return summary;
  const node = (name: string): string => (name === summary.entity ? id : name);
  return {
    ...summary,
    entity: id,
    spans: summary.spans.map((span) => (span.entity ? { ...span, entity: node(span.entity) } : span)),
    facts: summary.facts.map((t) => ({
      ...t,
      subject: node(t.subject),
      object: t.datatype ? t.object : node(t.object),
    })),
  };
}
