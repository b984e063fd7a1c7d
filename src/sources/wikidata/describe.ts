// Cuts a Wikidata item's Description out of a graph. It holds what the API can give in a few small
// requests, whatever the source: no incoming triples, and no classes of the neighbours.

import { bestText, nodeInfo } from '../../lexicon/nodes.ts';
import { INSTANCE_OF, linkedClass } from '../../lexicon/properties.ts';
import { Graph } from '../../rdf/graph.ts';
import { misleadsBare } from '../../rdf/qualifiers.ts';
import { DESCRIPTION, isItem, LABEL, localName, WD } from '../../rdf/terms.ts';
import type { Description, NodeInfo, Triple } from '../../rdf/types.ts';
import { articleOf } from './articles.ts';
import { citedItems } from './citations.ts';
import { triplesOfClaims } from './claims.ts';
import { claimsInGraph } from './rdf.ts';

/** An item from the API, whose statements have been read already. The graph's own triples are labels, descriptions and pictures. */
export class ItemGraph extends Graph {
  constructor(
    readonly stated: Triple[],
    texts: Iterable<Triple>,
  ) {
    super(texts);
  }
}

/** Undefined when the graph says nothing of the item in Wikidata's own properties. */
export function describeItem(graph: Graph, entity: string): Description | undefined {
  const stated = graph instanceof ItemGraph ? graph.stated : triplesOfClaims(entity, claimsInGraph(graph, entity));
  if (stated.length === 0) return undefined;
  const labels = (node: string): Triple[] => graph.outgoing(node).filter(({ predicate }) => predicate === LABEL);
  const classes = stated.filter(({ qualifiers }) => !misleadsBare(qualifiers));
  const nodes: Description['nodes'] = { [entity]: nodeInfo([...classes, ...labels(entity)], entity) };
  const named = (node: string): NodeInfo => nodeInfo(labels(node), node);
  for (const { predicate, object, datatype } of stated) {
    nodes[predicate] ??= named(WD + localName(predicate));
    if (datatype || !isItem(object)) continue;
    const ownClass = predicate === INSTANCE_OF ? linkedClass(object) : undefined;
    nodes[object] ??= { ...named(object), ...articleOf(graph, object), classes: ownClass ? [ownClass] : [] };
  }
  for (const item of citedItems(stated)) nodes[item] ??= named(item);
  const texts = [LABEL, DESCRIPTION].flatMap(
    (wanted) => bestText(graph.outgoing(entity).filter(({ predicate }) => predicate === wanted)) ?? [],
  );
  const warnings = nodes[entity]?.label ? [] : ['The item has no English label, so its number stands for its name.'];
  return { entity, facts: [...texts, ...stated], nodes, warnings };
}
