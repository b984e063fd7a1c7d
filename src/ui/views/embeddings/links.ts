// Where a neighbour leads: to its own neighbours, or to its lead.

import { expand } from '../../../rdf/terms.ts';
import { EXAMPLES, HAS_OWN_EXAMPLES } from '../../state/config.ts';
import { FRESH, type PageState } from '../../state/url.ts';
import { originOf } from './destination.ts';

export type LinkTo = (token: string) => Partial<PageState>;

export const toToken: LinkTo = (token) => ({ token, x: undefined, y: undefined });

/** In the source that is being read. */
export const toOwnEntity: LinkTo = (token) => ({ ...FRESH, entity: expand(token) });

/** For an entity of DBpedia or Wikidata. `shown` is the entity on show. */
export function toPublicEntity(state: PageState, shown: string): LinkTo {
  const here = { ...state, shown, bundled: HAS_OWN_EXAMPLES ? [] : EXAMPLES };
  return (token) => ({ ...toOwnEntity(token), ...originOf(expand(token), here) });
}
