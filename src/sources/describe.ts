// Cuts one entity's Description out of a graph. The result does not depend on the order of the
// triples, so a file, an endpoint and a training dump give the same one.

import { isLabel, languageRank, MAX_LITERAL_LENGTH, nodeInfo } from '../lexicon/nodes.ts';
import { entryOf, isRaw, isUnread, NOTABILITY, needsEntry, WANTED_INCOMING } from '../lexicon/vocabularies.ts';
import type { Graph } from '../rdf/graph.ts';
import { DBO, isBlank, isHelper, isItem, TYPE } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';
import { describeItem } from './wikidata/describe.ts';

/** What a lead can use, or all that `select` can choose among. */
export type Scope = 'lead' | 'whole';

/** An endpoint reports under this predicate how notable the subject of an incoming triple is. */
export const REPORTED_NOTABILITY = 'urn:neural-wikipedian:notability';

export const MAX_OWN_FACTS = 1000;
export const MAX_INCOMING_PER_PREDICATE = 3;
export const MAX_INCOMING_PREDICATES = 40;
/** Of a predicate that the lexicon reads from its object, the most notable few among this many are kept. */
export const NOTABLE_INCOMING = { kept: 12, among: 300 };
/** For one predicate. Of thousands of people born in a city, none is a fact for its summary. */
const MAX_TO_CHOOSE = 100;

const WELL_KNOWN =
  /^https?:\/\/(www\.)?(dbpedia\.org|wikidata\.org|w3\.org|xmlns\.com|schema\.org|purl\.org\/dc|ontologydesignpatterns\.org|umbel\.org)\//;

/** Whether a term is of a vocabulary that a graph does not define for itself. */
export function isWellKnown(term: string): boolean {
  return WELL_KNOWN.test(term);
}

export const longValueWarning = `A value of over ${MAX_LITERAL_LENGTH.toLocaleString('en')} characters was left out.`;

export function describeEntity(graph: Graph, entity: string): Description {
  const item = isItem(entity) && describeItem(graph, entity);
  if (item) return item;
  const warnings = longTexts(graph, entity);
  const { classes } = nodeInfo(graph.outgoing(entity), entity);
  const wantedType = (iri: string): boolean => classes.length === 0 || classes.some((name) => iri === DBO + name);
  const own = ordered(
    graph.outgoing(entity).filter((t) => isFact(t) && (t.predicate !== TYPE || wantedType(t.object))),
  );
  const read = own.length > MAX_OWN_FACTS ? fewOfEach(own, MAX_TO_CHOOSE).slice(0, MAX_OWN_FACTS) : own;
  if (read.length < own.length) warnings.push(`Only ${read.length} of the entity's ${own.length} facts were read.`);
  return withNodes(graph, entity, [...read, ...fewIncoming(graph, entity)], warnings);
}

/** The same, with every class and far more incoming triples: all that can be chosen among. */
export function describeWhole(graph: Graph, entity: string): Description {
  const item = isItem(entity) && describeItem(graph, entity);
  if (item) return item;
  const own = graph.outgoing(entity).filter((t) => isFact(t) && entryOf(t.predicate)?.meaning !== 'hypernym');
  const incoming = graph.incoming(entity).filter((t) => readsBackwards(t.predicate) && t.subject !== entity);
  const some = fewOfEach(ordered(incoming), MAX_TO_CHOOSE);
  return withNodes(graph, entity, [...ordered(own), ...some], longTexts(graph, entity));
}

function fewOfEach(triples: readonly Triple[], most: number): Triple[] {
  const counts = new Map<string, number>();
  return triples.filter(({ predicate }) => {
    counts.set(predicate, (counts.get(predicate) ?? 0) + 1);
    return (counts.get(predicate) ?? 0) <= most;
  });
}

function longTexts(graph: Graph, entity: string): string[] {
  const isLong = (t: Triple): boolean => t.object.length > MAX_LITERAL_LENGTH && !isUnread(t.predicate);
  return graph.outgoing(entity).some(isLong) ? [longValueWarning] : [];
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

function isFact(triple: Triple): boolean {
  return !isUnread(triple.predicate) && triple.object.length <= MAX_LITERAL_LENGTH && languageRank(triple) >= 0;
}

/** Categories and hypernyms tell what a thing is, but only of their own subject. */
function isEvidence(predicate: string): boolean {
  return ['category', 'hypernym'].includes(entryOf(predicate)?.meaning ?? '');
}

/** Raw infobox fields are too noisy to read backwards, and an instance says nothing of its class. */
export function readsBackwards(predicate: string): boolean {
  return predicate !== TYPE && !isUnread(predicate) && !isRaw(predicate) && !isEvidence(predicate);
}

/** The source's own measure, or else how many triples the node has. */
function notabilityOf(graph: Graph, node: string): number {
  const triples = graph.outgoing(node);
  const given = triples.find(({ predicate }) => NOTABILITY.includes(predicate) || predicate === REPORTED_NOTABILITY);
  return given ? Number(given.object) : triples.length;
}

/** The most notable of what the lexicon wants, and a few for each predicate that needs no entry. */
function fewIncoming(graph: Graph, entity: string): Triple[] {
  const candidates = ordered(graph.incoming(entity).filter((t) => !isHelper(t.subject) && t.subject !== entity));
  const having = (predicate: string): Triple[] => candidates.filter((triple) => triple.predicate === predicate);
  const notable = WANTED_INCOMING.flatMap((predicate) =>
    having(predicate)
      .map((triple) => ({ triple, notability: notabilityOf(graph, triple.subject) }))
      .sort((a, b) => b.notability - a.notability)
      .slice(0, NOTABLE_INCOMING.kept)
      .map(({ triple }) => triple),
  );
  const others = otherIncoming([...new Set(candidates.map(({ predicate }) => predicate))], entity, 'lead');
  return [...notable, ...others.flatMap((predicate) => having(predicate).slice(0, MAX_INCOMING_PER_PREDICATE))];
}

/** Which of the predicates that point at an entity are read, besides those that the lexicon wants. */
export function otherIncoming(predicates: readonly string[], entity: string, scope: Scope): string[] {
  return predicates
    .filter((predicate) => readsBackwards(predicate) && !WANTED_INCOMING.includes(predicate))
    .filter((predicate) => scope === 'whole' || !needsEntry(predicate, entity))
    .sort()
    .slice(0, MAX_INCOMING_PREDICATES);
}

/** Sorted and without repeats: the label, the types, curated facts, then raw infobox fields. */
function ordered(triples: readonly Triple[]): Triple[] {
  const group = (t: Triple): number => (isLabel(t) ? 0 : t.predicate === TYPE ? 1 : isRaw(t.predicate) ? 3 : 2);
  const keyed = new Map(
    triples.map((t) => [[group(t), t.predicate, t.subject, languageRank(t), t.object].join('\t'), t]),
  );
  return [...keyed].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, triple]) => triple);
}
