// Which source opens an entity of DBpedia or Wikidata, whatever the page is reading now.

import { sourceOf } from '../../../lexicon/vocabularies.ts';
import { isItem } from '../../../rdf/terms.ts';
import { DBPEDIA_ENDPOINT, isWikibaseApi } from '../../../sources/addresses.ts';
import type { PageState } from '../../state/url.ts';

type Origin = Pick<PageState, 'source' | 'endpoint' | 'wikidata'>;

export interface Here extends Origin {
  /** The IRI of the entity on show. */
  shown: string;
  /** The entities that the bundled examples hold. */
  bundled: readonly string[];
}

export function originOf(entity: string, { source, endpoint, wikidata, shown, bundled }: Here): Partial<Origin> {
  // An endpoint that gave one entity of this graph is a mirror of it.
  if (source === 'endpoint' && sourceOf(shown) === sourceOf(entity)) return { source };
  if (source === 'examples' && bundled.includes(entity)) return { source };
  if (isItem(entity)) {
    // DBpedia passes an item on to Wikidata.
    const isFit = endpoint === DBPEDIA_ENDPOINT || isWikibaseApi(endpoint);
    return { source: 'endpoint', endpoint: isFit ? endpoint : wikidata };
  }
  const isAnothers = !endpoint || isWikibaseApi(endpoint) || source === 'endpoint';
  return { source: 'endpoint', endpoint: isAnothers ? DBPEDIA_ENDPOINT : endpoint };
}
