// The SPARQL that the product sends. Every query is bounded, and a person's text enters one only
// through `iri` and `literal`.

import { INSTANCE_OF } from '../../lexicon/properties.ts';
import { HELPER_FIELDS, LABELS, NOTABILITY, PICTURES, UNREAD } from '../../lexicon/vocabularies.ts';
import {
  CATEGORY,
  DBO,
  DBP,
  DBR,
  DISAMBIGUATES,
  isItem,
  LABEL,
  REDIRECTS,
  SAME_AS,
  TYPE,
  WD,
} from '../../rdf/terms.ts';
import { MAX_INCOMING_PER_PREDICATE, NOTABLE_INCOMING, REPORTED_NOTABILITY } from '../describe.ts';

/** Well under DBpedia's own cap of 10,000, which it applies without always saying so. */
export const MAX_OWN_TRIPLES = 3000;
export const MAX_NODE_TRIPLES = 8000;
export const MAX_MATCHES = 40;
const MAX_PREDICATES = 200;
const MEMBERS_AT_ONCE = 1000;

/** The predicate of the triples with which a query reports a match. */
export const MATCH = 'urn:neural-wikipedian:match';

export function iri(value: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: SPARQL forbids them in an IRI
  return `<${value.replace(/[\u0000- <>"{}|^`\\]/g, (character) => encodeURIComponent(character))}>`;
}

/** A backslash is dropped, since SPARQL reads `\u` escapes before it reads strings. */
export function literal(value: string): string {
  return `"${value.replace(/[\p{Cc}\\]/gu, ' ').replaceAll('"', '\\"')}"`;
}

export const startsWith = (variable: string, prefix: string): string =>
  `STRSTARTS(STR(${variable}), ${literal(prefix)})`;
const noneOf = (prefixes: string[]): string => prefixes.map((prefix) => `!${startsWith('?p', prefix)}`).join(' && ');
export const READABLE = '(!isLiteral(?o) || LANG(?o) = "" || LANG(?o) = "mul" || LANGMATCHES(LANG(?o), "en"))';

export const ANY_LABEL = `VALUES ?naming { ${LABELS.map(iri).join(' ')} }`;

function labelled(names: string[], predicate = iri(LABEL)): string {
  const labels = names.flatMap((name) => ['@en', '@mul', ''].map((tag) => literal(name) + tag));
  return `VALUES ?label { ${labels.join(' ')} } ?s ${predicate} ?label`;
}

/** Which of these IRIs the endpoint describes, and what bears one of these labels. */
export function findQuery(iris: string[], names: string[]): string {
  const parts = iris.map(
    (candidate) => `{ SELECT (${iri(candidate)} AS ?s) WHERE { ${iri(candidate)} ?p ?o } LIMIT 1 }`,
  );
  if (names.length > 0) parts.push(`{ SELECT ?s WHERE { ${labelled(names)} } LIMIT ${MAX_MATCHES} }`);
  return `CONSTRUCT { ?s ${iri(MATCH)} "" } WHERE { ${parts.join(' UNION ')} }`;
}

/** The same for a graph that names its things under SKOS, schema.org, FOAF or Dublin Core. */
export function otherLabelsQuery(names: string[]): string {
  return `CONSTRUCT { ?s ${iri(MATCH)} "" } WHERE { ${ANY_LABEL} ${labelled(names, '?naming')}
FILTER (!${startsWith('?s', DBR)}) } LIMIT ${MAX_MATCHES}`;
}

/** Pages by the last IRI, since Virtuoso refuses a large OFFSET. */
export function membersQuery(kind: string, after: string): string {
  return `CONSTRUCT { ?s ${iri(MATCH)} "" } WHERE { { SELECT DISTINCT ?s WHERE { ?s ${iri(isItem(kind) ? INSTANCE_OF : TYPE)} ${iri(kind)}
FILTER (isIRI(?s) && STR(?s) > ${literal(after)}) } ORDER BY STR(?s) LIMIT ${MEMBERS_AT_ONCE} } }`;
}

/** Leaves out wiki links, abstracts, other languages, and the hundreds of YAGO classes. */
export function ownQuery(entity: string): string {
  const item = `(?p = ${iri(SAME_AS)} && ${startsWith('?o', WD)})`;
  const named = [REDIRECTS, DISAMBIGUATES, ...PICTURES].map((predicate) => `?p = ${iri(predicate)}`);
  const wanted = `${named.join(' || ')} || ${item} || (${noneOf(UNREAD)})`;
  return `CONSTRUCT { ${iri(entity)} ?p ?o } WHERE { ${iri(entity)} ?p ?o
FILTER (${wanted}) FILTER ${READABLE} FILTER (!${startsWith('?o', 'http://dbpedia.org/class/yago/')}) } LIMIT ${MAX_OWN_TRIPLES}`;
}

export function incomingPredicatesQuery(entity: string): string {
  return `CONSTRUCT { ?p ${iri(MATCH)} "" } WHERE { { SELECT DISTINCT ?p WHERE { ?s ?p ${iri(entity)}
FILTER (${noneOf([...UNREAD, DBP])}) } LIMIT ${MAX_PREDICATES} } }`;
}

/** The first few subjects for each predicate, in the order in which `describeEntity` takes them. */
export function incomingQuery(entity: string, predicates: string[]): string {
  const parts = predicates.map(
    (predicate) =>
      `{ SELECT ?s (${iri(predicate)} AS ?p) { ?s ${iri(predicate)} ${iri(entity)} FILTER (isIRI(?s) && !CONTAINS(STR(?s), "__")) } ORDER BY STR(?s) LIMIT ${MAX_INCOMING_PER_PREDICATE} }`,
  );
  return `CONSTRUCT { ?s ?p ${iri(entity)} } WHERE { ${parts.join(' UNION ')} }`;
}

/**
 * The most notable subjects for each predicate that the lexicon wants. Notability is the source's own measure or else
 * the number of a subject's own triples, and is worked out for a bounded number of subjects. Virtuoso fails on an
 * aggregate inside COALESCE.
 */
export function notableIncomingQuery(entity: string, predicates: string[]): string {
  const parts = predicates.map(
    (
      predicate,
    ) => `{ SELECT ?s (${iri(predicate)} AS ?p) ?n { { SELECT ?s (MAX(?given) AS ?measure) (COUNT(*) AS ?size) {
{ SELECT DISTINCT ?s { ?s ${iri(predicate)} ${iri(entity)} FILTER (isIRI(?s) && !CONTAINS(STR(?s), "__")) } LIMIT ${NOTABLE_INCOMING.among} }
?s ?a ?b OPTIONAL { ?s ${NOTABILITY.map(iri).join('|')} ?given } } GROUP BY ?s }
BIND (COALESCE(?measure, ?size) AS ?n) } ORDER BY DESC(?n) STR(?s) LIMIT ${NOTABLE_INCOMING.kept} }`,
  );
  return `CONSTRUCT { ?s ?p ${iri(entity)} . ?s ${iri(REPORTED_NOTABILITY)} ?n } WHERE { ${parts.join(' UNION ')} }`;
}

const IS_NAME = `?p IN (${[...LABELS, ...NOTABILITY].map(iri).join(', ')})`;
const IS_FIELD = `(CONTAINS(STR(?s), "__") && ?p IN (${HELPER_FIELDS.map(iri).join(', ')}))`;
const NAMING = `FILTER ((?p = ${iri(TYPE)} && ${startsWith('?o', DBO)}) || ((${IS_NAME} || ${IS_FIELD}) && ${READABLE}))`;

/** The labels, DBpedia classes and helper fields of the entity's objects, found by a join and not by a list. */
export function objectsQuery(entity: string): string {
  return `CONSTRUCT { ?s ?p ?o } WHERE { { SELECT DISTINCT ?s WHERE { ${iri(entity)} ?p ?s
FILTER (isIRI(?s) && ?p != ${iri(TYPE)} && ?p != ${iri(CATEGORY)} && ${noneOf(UNREAD)}) } LIMIT ${MAX_OWN_TRIPLES} } ?s ?p ?o ${NAMING} } LIMIT ${MAX_NODE_TRIPLES}`;
}

export function nodesQuery(nodes: string[]): string {
  return `CONSTRUCT { ?s ?p ?o } WHERE { VALUES ?s { ${nodes.map(iri).join(' ')} } ?s ?p ?o ${NAMING} } LIMIT ${MAX_NODE_TRIPLES}`;
}
