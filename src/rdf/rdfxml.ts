// Reads RDF/XML.

import type { Quad } from '@rdfjs/types';
import { RdfXmlParser } from 'rdfxml-streaming-parser';

/** Entities abbreviate namespaces. A long one, used many times, would fill the memory. */
const LONG_ENTITY = /<!ENTITY[^>]{500}/;

/** Wikidata's names for blank nodes may start with a digit, which XML's names may not. */
class Parser extends RdfXmlParser {
  override validateNcname(name: string): void {
    if (!/^\S+$/.test(name)) super.validateNcname(name);
  }
}

export function parseRdfXml(text: string, baseIRI: string): Promise<Quad[]> {
  if (LONG_ENTITY.test(text)) throw new Error('An XML entity can have at most 500 characters.');
  // DBpedia's IRIs are not all valid, and the other syntaxes let them through.
  const parser = new Parser({ baseIRI, trackPosition: true, validateUri: false, allowDuplicateRdfIds: true });
  const quads: Quad[] = [];
  return new Promise((resolve, reject) => {
    parser.on('data', (quad: Quad) => quads.push(quad)).on('error', reject);
    parser.on('end', () => {
      // Left alone, it takes a file that is cut short for a whole one.
      (parser as unknown as { saxParser: { close(): void } }).saxParser.close();
      resolve(quads);
    });
    parser.end(text.trimStart());
  });
}
