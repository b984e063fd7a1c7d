// Reads an endpoint as if its graph were in memory. The reading is run on what has been fetched, the nodes that it
// asked about in vain are fetched, and it is run again. So a path gives the same from an endpoint as from a file.

import { Graph } from '../../rdf/graph.ts';
import { isBlank } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { MAX_INCOMING_PREDICATES } from '../describe.ts';
import { MAX_INCOMING } from '../paths/claims.ts';
import { MAX_VALUES } from '../paths/describe.ts';
import type { Edges } from '../paths/walker.ts';
import { incomingPredicatesQuery, iri, literal, MATCH, MAX_NODE_TRIPLES, startsWith } from './queries.ts';

/** A path has a few steps, and the name of what it reaches a few more. */
const MAX_ROUNDS = 10;
const MAX_NODES = 800;
/** A blank node cannot be asked for again, so it comes with the node that it hangs on, to this depth. */
const BLANK_DEPTH = 7;
/** Of the list in one query. It keeps a GET request under the 8 KB that many servers allow. */
const MAX_CHARACTERS = 3200;
const WIKI_PROSE = [
  'http://dbpedia.org/ontology/wikiPageW',
  'http://dbpedia.org/ontology/wikiPageE',
  'http://dbpedia.org/ontology/abstract',
];

/** `where` binds `?s ?p ?o0`. */
function withBlankNodes(where: string): string {
  const depths = Array.from({ length: BLANK_DEPTH }, (_, at) => at);
  const step = (at: number): string => `?o${at} ?p${at} ?o${at + 1}`;
  const nested = depths.reduceRight((inner, at) => `OPTIONAL { ${step(at)} FILTER isBlank(?o${at}) ${inner}} `, '');
  return `CONSTRUCT { ?s ?p ?o0 . ${depths.map(step).join(' . ')} } WHERE { ${where} ${nested}} LIMIT ${MAX_NODE_TRIPLES}`;
}

const UNWANTED = `FILTER (${WIKI_PROSE.map((start) => `!${startsWith('?p', start)}`).join(' && ')})`;

const wholeNodesQuery = (nodes: string[]): string =>
  withBlankNodes(`VALUES ?s { ${nodes.map(iri).join(' ')} } ?s ?p ?o0 ${UNWANTED}`);

const predicatesQuery = (node: string): string =>
  `CONSTRUCT { ?p ${iri(MATCH)} "" } WHERE { { SELECT DISTINCT ?p WHERE { ${iri(node)} ?p ?o ${UNWANTED} } LIMIT 200 } }`;

/** One more than is kept, which shows that there are more. */
const someValuesQuery = (node: string, predicates: string[]): string =>
  withBlankNodes(
    predicates
      .map(
        (one) =>
          `{ SELECT (${iri(node)} AS ?s) (${iri(one)} AS ?p) ?o0 { ${iri(node)} ${iri(one)} ?o0 } LIMIT ${MAX_VALUES + 1} }`,
      )
      .join(' UNION '),
  );

const subjectsQuery = (node: string, predicates: string[]): string =>
  `CONSTRUCT { ?s ?p ${iri(node)} } WHERE { ${predicates
    .map(
      (one) =>
        `{ SELECT ?s (${iri(one)} AS ?p) { ?s ${iri(one)} ${iri(node)} FILTER isIRI(?s) } ORDER BY STR(?s) LIMIT ${MAX_INCOMING + 1} }`,
    )
    .join(' UNION ')} }`;

const blankSubjectsQuery = (node: string): string =>
  withBlankNodes(`{ SELECT DISTINCT ?s { ?s ?q ${iri(node)} FILTER isBlank(?s) } LIMIT ${MAX_VALUES} } ?s ?p ?o0`);

/** What bears one of these texts under any property, and what lies one step from that: a title's book, a proxy's object. */
export function nearTextsQuery(names: string[]): string {
  const texts = `VALUES ?text { ${names.flatMap((name) => [literal(name), `${literal(name)}@en`]).join(' ')} }`;
  const patterns = ['?s ?p ?text', '?n ?p ?text . ?s ?q ?n', '?n ?p ?text . ?n ?q ?s'];
  const parts = patterns.map((pattern) => `{ SELECT DISTINCT ?s { ${texts} ${pattern} FILTER isIRI(?s) } LIMIT 30 }`);
  return `CONSTRUCT { ?s ${iri(MATCH)} "" } WHERE { ${parts.join(' UNION ')} }`;
}

/** `cost` is how many characters of a query each takes. */
function inParts(items: readonly string[], cost: (item: string) => number): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const item of items) {
    if (cost(item) > room) {
      parts.push([]);
      room = MAX_CHARACTERS;
    }
    parts.at(-1)?.push(item);
    room -= cost(item);
  }
  return parts;
}

export interface Crawled<T> {
  result: T;
  /** Whether it stopped at a bound of its own. */
  isCut: boolean;
}

/** `read` is given the edges to follow, and the graph so far. */
export async function crawl<T>(
  ask: (query: string) => Promise<Triple[]>,
  read: (edges: Edges, known: Graph) => Promise<T>,
): Promise<Crawled<T>> {
  const graph = new Graph();
  const held = new Set<string>();
  let replies = 0;
  const add = (triples: readonly Triple[]): void => {
    // A blank node's label means something within one reply alone.
    const scope = `_:r${replies++}_`;
    for (const triple of triples) {
      const object = triple.datatype ? triple.object : triple.object.replace(/^_:/, scope);
      const scoped = { ...triple, subject: triple.subject.replace(/^_:/, scope), object };
      const key = JSON.stringify(scoped);
      if (!held.has(key)) graph.add([scoped]);
      held.add(key);
    }
  };
  const matches = async (query: string): Promise<string[]> => (await ask(query)).map(({ subject }) => subject).sort();
  const byPredicate = async (node: string, predicates: string[], query: typeof subjectsQuery): Promise<void> => {
    for (const part of inParts(predicates, ({ length }) => 2 * (length + node.length) + 110))
      add(await ask(query(node, part)));
  };
  const fetchNodes = async (nodes: string[]): Promise<void> => {
    const triples = await ask(wholeNodesQuery(nodes));
    const [node = ''] = nodes;
    if (triples.length < MAX_NODE_TRIPLES) return add(triples);
    // Some node has thousands of values of one predicate, which must not push out the others.
    if (nodes.length === 1) return byPredicate(node, await matches(predicatesQuery(node)), someValuesQuery);
    await fetchNodes(nodes.slice(0, nodes.length >> 1));
    await fetchNodes(nodes.slice(nodes.length >> 1));
  };
  const fetchIncoming = async (node: string): Promise<void> => {
    const predicates = await matches(incomingPredicatesQuery(node));
    await byPredicate(node, predicates.slice(0, MAX_INCOMING_PREDICATES), subjectsQuery);
    if (predicates.length > 0) add(await ask(blankSubjectsQuery(node)));
  };

  const asked = { outgoing: new Set<string>(), incoming: new Set<string>() };
  for (let round = 0; ; round++) {
    const wanted = { outgoing: [] as string[], incoming: [] as string[] };
    const noting = (way: keyof Edges) => (node: string) => {
      if (!isBlank(node) && !asked[way].has(node)) wanted[way].push(node);
      asked[way].add(node);
      return graph[way](node);
    };
    const result = await read({ outgoing: noting('outgoing'), incoming: noting('incoming') }, graph);
    const isCut = wanted.outgoing.length + wanted.incoming.length > 0;
    if (!isCut || round === MAX_ROUNDS || asked.outgoing.size > MAX_NODES + wanted.outgoing.length)
      return { result, isCut };
    for (const part of inParts(wanted.outgoing, ({ length }) => length + 10)) await fetchNodes(part);
    for (const node of wanted.incoming) await fetchIncoming(node);
  }
}
