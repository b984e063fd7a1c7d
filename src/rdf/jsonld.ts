// Reads JSON-LD, and fetches no context.

import type { Quad } from '@rdfjs/types';
import jsonld from 'jsonld';

const link = { '@type': '@id' };
/** What matters here of schema.org's context, which most JSON-LD names. */
const SCHEMA_ORG = {
  '@context': { '@vocab': 'http://schema.org/', id: '@id', type: '@type', url: link, sameAs: link, image: link },
};

export async function parseJsonLd(text: string, base: string): Promise<Quad[]> {
  let remote: string | undefined;
  const documentLoader = async (url: string): Promise<{ documentUrl: string; document: typeof SCHEMA_ORG }> => {
    if (/^https?:\/\/schema\.org\/?(docs\/jsonldcontext\.json(ld)?)?$/.test(url))
      return { documentUrl: url, document: SCHEMA_ORG };
    remote = url;
    throw new Error(url);
  };
  const document: unknown = JSON.parse(text);
  // The library would take a string for an address.
  if (typeof document !== 'object' || !document) throw new Error('It holds neither an object nor an array.');
  try {
    return (await jsonld.toRDF(document, { base, documentLoader })) as Quad[];
  } catch (cause) {
    if (!remote) throw cause;
    throw new Error(`Its context ${remote} is remote, and is not fetched. Paste that context into the file.`);
  }
}
