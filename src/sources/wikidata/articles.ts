// An item's article in the English Wikipedia, from the sitelinks in a graph.

import type { Graph } from '../../rdf/graph.ts';
import { percentDecode } from '../../rdf/names.ts';
import type { Reference } from '../../rdf/reference.ts';
import { DBR } from '../../rdf/terms.ts';
import type { NodeInfo } from '../../rdf/types.ts';

export const ABOUT = 'http://schema.org/about';
export const WIKIPEDIA = 'https://en.wikipedia.org/wiki/';

/** Undefined for an address that is no article's. */
export function titleOfArticle(address: string): string | undefined {
  return address.startsWith(WIKIPEDIA)
    ? percentDecode(address.slice(WIKIPEDIA.length)).replaceAll('_', ' ')
    : undefined;
}

/** The addresses that the articles behind a reference may have. Exports differ in which marks they percent-encode. */
export function articleAddresses({ exact, iris }: Reference): string[] {
  const addresses = iris.flatMap((iri) => {
    if (!iri.startsWith(DBR)) return [];
    const title = percentDecode(iri.slice(DBR.length)).replace(/\p{Surrogate}/gu, '');
    const encoded = encodeURIComponent(title);
    const asMediaWiki = encoded.replace(/%(24|2C|2F|3A|3B|40)/g, percentDecode);
    return [title, encoded, asMediaWiki, asMediaWiki.replaceAll("'", '%27')].map((path) => WIKIPEDIA + path);
  });
  return [...new Set([...(exact?.includes('.wikipedia.org/') ? [exact] : []), ...addresses])];
}

export function articleOf(graph: Graph, item: string): Pick<NodeInfo, 'article'> {
  const [article] = graph.incoming(item, ABOUT).flatMap(({ subject }) => titleOfArticle(subject) || []);
  return article ? { article } : {};
}
