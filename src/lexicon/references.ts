// What the properties of a Wikidata statement's reference mean.

import type { Citation } from '../rdf/types.ts';
import references from './data/references.json' with { type: 'json' };

/** The part of a citation that each property gives. */
export const CITATION_FIELDS = references.fields as Record<string, keyof Citation | undefined>;

/** These say that a statement was imported from a Wikimedia project or inferred, so their reference cites nothing. */
export const DERIVED: readonly string[] = references.derived;

/** Wikipedia and what is made from it, which Wikipedia does not cite: items, and hosts with their subdomains. */
export const CIRCULAR = references.circular;

export const REFERENCE_PROPERTIES = [...Object.keys(CITATION_FIELDS), ...DERIVED];
