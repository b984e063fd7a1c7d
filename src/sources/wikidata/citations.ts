// A Wikidata statement's references as citations. The result does not depend on their order, which RDF does not keep.

import { CIRCULAR, CITATION_FIELDS, DERIVED } from '../../lexicon/references.ts';
import { entryOf } from '../../lexicon/vocabularies.ts';
import { isItem, WD } from '../../rdf/terms.ts';
import type { Citation, Triple } from '../../rdf/types.ts';

/** For one fact. A date of birth may have dozens. */
const MAX_CITATIONS = 2;
/** Of the items that one entity's citations name. Their labels cost less than one more request to the API. */
const MAX_CITED_ITEMS = 30;

/** Undefined for a reference that names nothing which a reader could look up outside Wikipedia. */
export function citationOf(snaks: [property: string, value: string | undefined][]): Citation | undefined {
  if (snaks.some(([property]) => DERIVED.includes(property))) return undefined;
  const citation: Citation = {};
  for (const [property, field] of Object.entries(CITATION_FIELDS)) {
    const values = snaks.flatMap(([own, value]) => (own === property && value) || []).sort();
    if (field && values.length > 0) citation[field] = [...new Set([...(citation[field] ?? []), ...values])];
  }
  const { url, work, title, doi } = citation;
  const isCircular =
    CIRCULAR.works.some((id) => work?.includes(WD + id)) ||
    url?.some(
      (one) => URL.canParse(one) && CIRCULAR.hosts.some((host) => `.${new URL(one).host}`.endsWith(`.${host}`)),
    );
  return (url || work || title || doi) && !isCircular ? citation : undefined;
}

/** Those that can be followed come first, and then those that say most. */
export function bestCitations(citations: readonly Citation[]): Citation[] {
  const worth = (citation: Citation): number => (citation.url ? 100 : 0) + Object.keys(citation).length;
  return [...new Map(citations.map((citation) => [JSON.stringify(citation), citation]))]
    .sort(([a, one], [b, other]) => worth(other) - worth(one) || (a < b ? -1 : 1))
    .slice(0, MAX_CITATIONS)
    .map(([, citation]) => citation);
}

/** The works, authors and publishers whose labels are wanted, for the facts that a lead can say. */
export function citedItems(triples: readonly Triple[]): string[] {
  const values = triples
    .filter(({ predicate }) => entryOf(predicate))
    .flatMap(({ citations = [] }) => citations.flatMap((citation) => Object.values(citation).flat()));
  return [...new Set(values.filter(isItem))].slice(0, MAX_CITED_ITEMS);
}
