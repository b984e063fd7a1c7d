// An item's article in the English Wikipedia, from the sitelinks in a graph.

import type { Graph } from '../../rdf/graph.ts';
import { percentDecode } from '../../rdf/names.ts';
import type { NodeInfo } from '../../rdf/types.ts';

export const ABOUT = 'http://schema.org/about';
export const WIKIPEDIA = 'https://en.wikipedia.org/wiki/';

/** Undefined for an address that is no article's. */
export function titleOfArticle(address: string): string | undefined {
  return address.startsWith(WIKIPEDIA)
    ? percentDecode(address.slice(WIKIPEDIA.length)).replaceAll('_', ' ')
    : undefined;
}

export function articleOf(graph: Graph, item: string): Pick<NodeInfo, 'article'> {
  const [article] = graph.incoming(item, ABOUT).flatMap(({ subject }) => titleOfArticle(subject) || []);
  return article ? { article } : {};
}
