// The SPARQL for a Wikidata item's full statements. It is plain 1.1, with no label service.

import { PROP, WIKIBASE } from '../wikidata/rdf.ts';
import { iri, MAX_NODE_TRIPLES, startsWith } from './queries.ts';

const statementsOf = (entity: string): string =>
  `${iri(entity)} ?claim ?statement FILTER (${startsWith('?claim', `${PROP}P`)})`;

/** Ranks, values and qualifiers. References stay behind. */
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
