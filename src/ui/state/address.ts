// The page's state as a link of this site: against the site's own defaults, and never too long for its host.

import { endpointFrom } from '../../sources/addresses.ts';
import { type PageState, readUrl, writeUrl } from './url.ts';

export interface Site {
  /** Where the site is. A relative endpoint is read against it. */
  base: string;
  endpoint: string;
  hasOwnFile: boolean;
}

/** Hosts refuse a request whose first line is long, some from 2,048 characters of query. */
export const MAX_QUERY_LENGTH = 2000;

/** Where a name is looked up first. The site's own file comes before its endpoint, but before no other. */
export function usualSource(endpoint: string, site: Site): PageState['source'] {
  return site.hasOwnFile && endpoint === site.endpoint ? 'examples' : 'endpoint';
}

/** `address` is the query and the fragment. */
export function readAddress(address: string, site: Site): ReturnType<typeof readUrl> {
  const search = address.replace('#', '&');
  const { state, problems } = readUrl(search, site.endpoint);
  const given = new URLSearchParams(search);
  const endpoint = endpointFrom(state.endpoint, site.base);
  const isOpen = state.source === 'endpoint' && (!endpoint || !(given.get('source') || given.get('endpoint')));
  const source = isOpen ? usualSource(endpoint, site) : state.source;
  return { problems, state: { ...state, source, endpoint, wikidata: endpointFrom(state.wikidata, site.base) } };
}

/** While the query is too long, its longest parameter moves to the fragment, which a browser sends to no host. */
export function writeAddress(state: PageState, site: Site): string {
  const query = new URLSearchParams(writeUrl(state, site.endpoint));
  if (state.source === usualSource(state.endpoint, site)) query.delete('source');
  else query.set('source', state.source);

  const fragment = new URLSearchParams();
  const size = (name: string): number => query.getAll(name).join(name).length;
  while (String(query).length > MAX_QUERY_LENGTH) {
    const longest = [...new Set(query.keys())].reduce((one, other) => (size(other) > size(one) ? other : one));
    for (const value of query.getAll(longest)) fragment.append(longest, value);
    query.delete(longest);
  }
  return `?${query}${String(fragment) && `#${fragment}`}`;
}
