// Cuts one entity's Description out of a graph. The result does not depend on the order of the
// triples, so a file, an endpoint and a training dump give the same one.

import { isLabel } from '../lexicon/labels.ts';
import { languageRank, MAX_LITERAL_LENGTH, nodeInfo } from '../lexicon/nodes.ts';
import type { Graph } from '../rdf/graph.ts';
import { CATEGORY, DBO, DBP, FOAF, isBlank, isHelper, isItem, RDFS, TYPE } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';
import { describeItem } from './wikidata/describe.ts';

export const MAX_OWN_FACTS = 1000;
export const MAX_INCOMING_PER_PREDICATE = 3;
export const MAX_INCOMING_PREDICATES = 40;
/** For one predicate. Of thousands of people born in a city, none is a fact for its summary. */
const MAX_INCOMING_TO_CHOOSE = 100;

/** Prefixes of the predicates that describe a wiki page and not its subject, or that hold its prose. */
export const NOISE = [
  `${DBO}wikiPage`,
  `${DBP}wikiPage`,
  `${DBO}abstract`,
  `${DBO}thumbnail`,
  `${RDFS}comment`,
  `${RDFS}seeAlso`,
  `${FOAF}depiction`,
  `${FOAF}isPrimaryTopicOf`,
  `${FOAF}primaryTopic`,
  'http://www.w3.org/2002/07/owl#',
  'http://www.w3.org/ns/prov#',
  CATEGORY,
  'http://purl.org/linguistics/gold/',
];

/** Infobox fields that only lay the box out. */
const LAYOUT = /image|caption|logo|^alt$|map|signature|size$|^width$|align|footnote|pushpin|style$/i;

const WELL_KNOWN =
  /^https?:\/\/(www\.)?(dbpedia\.org|wikidata\.org|w3\.org|xmlns\.com|schema\.org|purl\.org\/dc|ontologydesignpatterns\.org|umbel\.org)\//;

export function describeEntity(graph: Graph, entity: string): Description {
  const item = isItem(entity) && describeItem(graph, entity);
  if (item) return item;
  const warnings = longTexts(graph, entity);
  const { classes } = nodeInfo(graph.outgoing(entity), entity);
  const wantedType = (iri: string): boolean => classes.length === 0 || classes.some((name) => iri === DBO + name);
  const own = ordered(
    graph.outgoing(entity).filter((t) => isFact(t) && (t.predicate !== TYPE || wantedType(t.object))),
  );
  if (own.length > MAX_OWN_FACTS) {
    warnings.push(`Only ${MAX_OWN_FACTS} of the entity's ${own.length} facts were read.`);
  }
  return withNodes(graph, entity, [...own.slice(0, MAX_OWN_FACTS), ...fewIncoming(graph, entity)], warnings);
}

/** The same, with every class, the categories, and far more incoming triples: all that can be chosen among. */
export function describeWhole(graph: Graph, entity: string): Description {
  const item = isItem(entity) && describeItem(graph, entity);
  if (item) return item;
  const own = graph.outgoing(entity).filter((t) => isFact(t) || t.predicate === CATEGORY);
  const incoming = graph.incoming(entity).filter((t) => readsBackwards(t.predicate) && t.subject !== entity);
  const counts = new Map<string, number>();
  const some = ordered(incoming).filter(({ predicate }) => {
    counts.set(predicate, (counts.get(predicate) ?? 0) + 1);
    return (counts.get(predicate) ?? 0) <= MAX_INCOMING_TO_CHOOSE;
  });
  return withNodes(graph, entity, [...ordered(own), ...some], longTexts(graph, entity));
}

function longTexts(graph: Graph, entity: string): string[] {
  const isLong = (t: Triple): boolean => t.object.length > MAX_LITERAL_LENGTH && !isNoise(t.predicate);
  return graph.outgoing(entity).some(isLong)
    ? [`A value of over ${MAX_LITERAL_LENGTH.toLocaleString('en')} characters was left out.`]
    : [];
}

/** The predicates and classes of a graph's own vocabulary, whose labels may say more than their IRIs. */
export function ownTerms(triples: readonly Triple[]): string[] {
  const terms = triples.map(({ predicate, object, datatype }) =>
    predicate === TYPE && !datatype ? object : predicate,
  );
  return [...new Set(terms)].filter((term) => !WELL_KNOWN.test(term) && !isBlank(term));
}

function withNodes(graph: Graph, entity: string, facts: Triple[], warnings: string[]): Description {
  const ends = facts.flatMap((t) => (t.datatype || t.predicate === TYPE ? [] : [t.subject, t.object]));
  const labelled = ownTerms(facts.filter(({ subject }) => subject === entity)).filter((term) =>
    graph.outgoing(term).some(isLabel),
  );
  const nodes = Object.fromEntries(
    [...new Set([entity, ...ends, ...labelled])].map((node) => [node, nodeInfo(graph.outgoing(node), node)]),
  );
  return { entity, facts, nodes, warnings };
}

function isNoise(predicate: string): boolean {
  return NOISE.some((prefix) => predicate.startsWith(prefix));
}

function isFact(triple: Triple): boolean {
  const { predicate } = triple;
  if (isNoise(predicate) || triple.object.length > MAX_LITERAL_LENGTH) return false;
  if (predicate.startsWith(DBP) && LAYOUT.test(predicate.slice(DBP.length))) return false;
  return languageRank(triple) >= 0;
}

/** Raw infobox fields are too noisy to read backwards, and an instance says nothing of its class. */
export function readsBackwards(predicate: string): boolean {
  return predicate !== TYPE && !isNoise(predicate) && !predicate.startsWith(DBP);
}

function fewIncoming(graph: Graph, entity: string): Triple[] {
  const candidates = graph
    .incoming(entity)
    .filter((t) => readsBackwards(t.predicate) && !isHelper(t.subject) && t.subject !== entity);
  const counts = new Map<string, number>();
  return ordered(candidates).filter(({ predicate }) => {
    const count = (counts.get(predicate) ?? 0) + 1;
    counts.set(predicate, count);
    return count <= MAX_INCOMING_PER_PREDICATE && counts.size <= MAX_INCOMING_PREDICATES;
  });
}

/** Sorted and without repeats: the label, the types, curated facts, then raw infobox fields. */
function ordered(triples: readonly Triple[]): Triple[] {
  const group = (t: Triple): number =>
    isLabel(t) ? 0 : t.predicate === TYPE ? 1 : t.predicate.startsWith(DBP) ? 3 : 2;
  const keyed = new Map(
    triples.map((t) => [[group(t), t.predicate, t.subject, languageRank(t), t.object].join('\t'), t]),
  );
  return [...keyed].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, triple]) => triple);
}
