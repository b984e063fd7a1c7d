// Reads JSON-LD, and fetches no context.

import type { Quad } from '@rdfjs/types';
import jsonld from 'jsonld';
import { builtInContext } from './contexts.ts';
import { repairSchemaOrg } from './schema-org.ts';

export async function parseJsonLd(text: string, base: string): Promise<Quad[]> {
  let remote: string | undefined;
  const documentLoader = async (url: string): Promise<{ documentUrl: string; document: object }> => {
    const document = await builtInContext(url);
    if (document) return { documentUrl: url, document };
    remote = url;
    throw new Error(url);
  };
  const document: unknown = JSON.parse(text);
  // The library would take a string for an address.
  if (typeof document !== 'object' || !document) throw new Error('It holds neither an object nor an array.');
  repairSchemaOrg(document);
  try {
    return (await jsonld.toRDF(document, { base, documentLoader })) as Quad[];
  } catch (cause) {
    if (!remote) throw cause;
    throw new Error(`Its context ${remote} is remote, and is not fetched. Paste that context into the file.`);
  }
}
