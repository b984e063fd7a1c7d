// The SPARQL for a Wikidata item's full statements. It is plain 1.1, with no label service.

import { REFERENCE_PROPERTIES } from '../../lexicon/references.ts';
import { localName, WDT } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { ABOUT } from '../wikidata/articles.ts';
import { DERIVED_FROM, PROP, WIKIBASE } from '../wikidata/rdf.ts';
import { iri, MAX_NODE_TRIPLES, startsWith } from './queries.ts';

const statementsOf = (entity: string): string =>
  `${iri(entity)} ?claim ?statement FILTER (${startsWith('?claim', `${PROP}P`)})`;

/** Ranks, values and qualifiers. */
export function statementsQuery(entity: string): string {
  return `CONSTRUCT { ?statement ?p ?o } WHERE { ${statementsOf(entity)} ?statement ?p ?o
FILTER (?p = ${iri(`${WIKIBASE}rank`)} || ${startsWith('?p', `${PROP}statement/`)} || ${startsWith('?p', `${PROP}qualifier/`)})
FILTER (!CONTAINS(STR(?p), "normalized")) } LIMIT ${MAX_NODE_TRIPLES}`;
}

/** The precision of each date and the unit of each quantity. */
export function valueNodesQuery(entity: string): string {
  return `CONSTRUCT { ?node ?p ?o } WHERE { { SELECT DISTINCT ?node WHERE { ${statementsOf(entity)} ?statement ?value ?node
FILTER (${startsWith('?value', `${PROP}statement/value/`)} || ${startsWith('?value', `${PROP}qualifier/value/`)}) } }
?node ?p ?o FILTER (${startsWith('?p', WIKIBASE)}) } LIMIT ${MAX_NODE_TRIPLES}`;
}

/**
 * The references of the statements behind some facts, and the English articles of their values. It is a query of its
 * own, so that thousands of references never crowd a rank or a qualifier out of a reply.
 */
export function referencesQuery(entity: string, facts: readonly Triple[]): string {
  const ids = new Set(facts.flatMap(({ predicate }) => (predicate.startsWith(WDT) ? localName(predicate) : [])));
  const claims = [...ids].filter((id) => /^P\d+$/.test(id)).map((id) => `p:${id}`);
  return `PREFIX p: ${iri(PROP)} PREFIX pr: ${iri(`${PROP}reference/`)}
CONSTRUCT { ?statement ${iri(DERIVED_FROM)} ?reference . ?reference ?p ?o . ?reference ?dated ?node . ?node ?part ?time .
?article ${iri(ABOUT)} ?value } WHERE { VALUES ?claim { ${claims.join(' ')} } ${iri(entity)} ?claim ?statement .
{ ?statement ${iri(DERIVED_FROM)} ?reference . ?reference ?p ?o FILTER (?p IN (${REFERENCE_PROPERTIES.map((id) => `pr:${id}`).join(', ')})) }
UNION { ?statement ${iri(DERIVED_FROM)} ?reference . ?reference ?dated ?node . ?node ?part ?time
FILTER (${startsWith('?dated', `${PROP}reference/value/`)} && ${startsWith('?part', `${WIKIBASE}time`)}) }
UNION { ?statement ?main ?value . ?article ${iri(ABOUT)} ?value ; <http://schema.org/isPartOf> <https://en.wikipedia.org/>
FILTER (${startsWith('?main', `${PROP}statement/P`)}) } } LIMIT ${MAX_NODE_TRIPLES}`;
}
