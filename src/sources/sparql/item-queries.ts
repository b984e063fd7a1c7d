// The SPARQL for a Wikidata item's full statements. It is plain 1.1, with no label service.

import { END_TIME, POINT_IN_TIME, PROP, WIKIBASE } from '../wikidata/rdf.ts';
import { iri, MAX_NODE_TRIPLES, startsWith } from './queries.ts';

const statementsOf = (entity: string): string =>
  `${iri(entity)} ?claim ?statement FILTER (${startsWith('?claim', `${PROP}P`)})`;

/** Ranks, values and the two qualifiers that are read. References and identifiers stay behind. */
export function statementsQuery(entity: string): string {
  const read = [`${WIKIBASE}rank`, END_TIME, POINT_IN_TIME].map(iri).join(', ');
  return `CONSTRUCT { ?statement ?p ?o } WHERE { ${statementsOf(entity)} ?statement ?p ?o
FILTER (?p IN (${read}) || ${startsWith('?p', `${PROP}statement/`)}) } LIMIT ${MAX_NODE_TRIPLES}`;
}

/** The precision of each date and the unit of each quantity. */
export function valueNodesQuery(entity: string): string {
  return `CONSTRUCT { ?node ?p ?o } WHERE { ${statementsOf(entity)} ?statement ?value ?node
FILTER (${startsWith('?value', `${PROP}statement/value/`)}) ?node ?p ?o FILTER (${startsWith('?p', WIKIBASE)}) } LIMIT ${MAX_NODE_TRIPLES}`;
}
