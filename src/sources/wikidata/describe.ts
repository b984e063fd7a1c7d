// Cuts a Wikidata item's Description out of a graph. It holds what the API can give in a few small
// requests, whatever the source: no incoming triples, and no classes of the neighbours.

import { INSTANCE_OF, linkedClass } from '../../lexicon/mapping.ts';
import { bestText, nodeInfo } from '../../lexicon/nodes.ts';
import type { Graph } from '../../rdf/graph.ts';
import { DESCRIPTION, LABEL, localName, WD } from '../../rdf/terms.ts';
import type { Description, NodeInfo, Triple } from '../../rdf/types.ts';
import { truthy } from './claims.ts';
import { claimsInGraph } from './rdf.ts';

/** Undefined when the graph says nothing of the item in Wikidata's own properties. */
export function describeItem(graph: Graph, entity: string): Description | undefined {
  const stated = truthy(entity, claimsInGraph(graph, entity));
  if (stated.length === 0) return undefined;
  const nodes: Description['nodes'] = {
    [entity]: nodeInfo(stated.concat(graph.outgoing(entity).filter(isLabel)), entity),
  };
  const named = (node: string): NodeInfo => nodeInfo(graph.outgoing(node).filter(isLabel), node);
  for (const { predicate, object, datatype } of stated) {
    nodes[predicate] ??= named(WD + localName(predicate));
    if (datatype) continue;
    const ownClass = predicate === INSTANCE_OF ? linkedClass(object) : undefined;
    nodes[object] ??= { ...named(object), classes: ownClass ? [ownClass] : [] };
  }
  const texts = [LABEL, DESCRIPTION].flatMap(
    (wanted) => bestText(graph.outgoing(entity).filter(({ predicate }) => predicate === wanted)) ?? [],
  );
  const warnings = nodes[entity]?.label ? [] : ['The item has no English label, so its number stands for its name.'];
  return { entity, facts: [...texts, ...stated], nodes, warnings };
}

function isLabel({ predicate }: Triple): boolean {
  return predicate === LABEL;
}
