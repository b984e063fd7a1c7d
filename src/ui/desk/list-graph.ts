// The rows of a graph that is held in memory. This runs where the graph is, which for a file is in a worker.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { nodeInfo, termOf } from '../../lexicon/nodes.ts';
import { INSTANCE_OF } from '../../lexicon/properties.ts';
import { sourceOf } from '../../lexicon/vocabularies.ts';
import { lastingIds } from '../../pipeline/blank-nodes.ts';
import type { Graph } from '../../rdf/graph.ts';
import { camelWords, titleOf } from '../../rdf/names.ts';
import { DBO, isBlank, localName } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';
import type { GraphSource } from '../../sources/graph-source.ts';
import { rowsOf } from './rows.ts';
import type { Details, Listed } from './types.ts';

export async function listGraph(source: GraphSource): Promise<Listed> {
  const { graph, warnings } = await source.own('');
  const entities = new Set(source.entities());
  const ids = source.entities().some(isBlank) ? lastingIds(graph) : undefined;
  const named = source
    .entries()
    .filter(({ iri }) => entities.has(iri))
    .map(({ iri, label, names }) => {
      const name = isBlank(iri) && names.length === 0 ? '(unnamed)' : label;
      return { id: ids?.get(iri) ?? iri, node: iri, name, names };
    });
  const hash = sha256.create();
  for (const subject of graph.subjects()) hash.update(utf8ToBytes(JSON.stringify(graph.outgoing(subject))));
  return { rows: rowsOf(named), digest: bytesToHex(hash.digest()), warnings };
}

export async function detailsOf(source: GraphSource, nodes: readonly string[]): Promise<Details[]> {
  const { graph } = await source.own('');
  return Promise.all(
    nodes.map(async (node) => {
      const description = sourceOf(node) ? undefined : await source.read?.(node);
      const classes = description ? ownClasses(description) : statedClasses(graph, node);
      return { hint: source.choice(node).description ?? classes[0]?.name ?? '', classes };
    }),
  );
}

/** With the types that its vocabulary gives it, since every object of a museum may have one class. */
function ownClasses(description: Description): Details['classes'] {
  const { entity, facts, nodes } = description;
  return facts
    .filter((triple) => triple.subject === entity && /^(class|type)$/.test(termOf(triple, description)?.meaning ?? ''))
    .flatMap(({ object, datatype }) => {
      const name = datatype ? object : (nodes[object]?.label ?? titleOf(object, nodes));
      return name ? { iri: object, name: name.trim().toLowerCase() } : [];
    });
}

function statedClasses(graph: Graph, node: string): Details['classes'] {
  const items = graph.objects(node, INSTANCE_OF);
  if (items.length > 0)
    return items.map((iri) => ({ iri, name: nodeInfo(graph.outgoing(iri), iri).label ?? localName(iri) }));
  return nodeInfo(graph.outgoing(node), node).classes.map((name) => ({ iri: DBO + name, name: camelWords(name) }));
}
