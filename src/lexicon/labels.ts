// The predicates that name a thing.

import { DBR, FOAF, LABEL } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';

/** The best first. */
export const LABELS: readonly string[] = [
  LABEL,
  'http://www.w3.org/2004/02/skos/core#prefLabel',
  'http://schema.org/name',
  'https://schema.org/name',
  `${FOAF}name`,
  'http://purl.org/dc/terms/title',
  'http://purl.org/dc/elements/1.1/title',
];

/** DBpedia's `foaf:name` is an infobox's heading, and a worse name than the title in the IRI. */
export function isLabel({ subject, predicate }: Triple): boolean {
  return predicate === LABEL || (LABELS.includes(predicate) && !subject.startsWith(DBR));
}
