// Reads RDF/XML.

import type { Quad } from '@rdfjs/types';
import { RdfXmlParser } from 'rdfxml-streaming-parser';

/** Entities abbreviate namespaces. A long one, used many times, would fill the memory. */
const LONG_ENTITY = /<!ENTITY[^>]{500}/;

export function parseRdfXml(text: string, baseIRI: string): Promise<Quad[]> {
  if (LONG_ENTITY.test(text)) throw new Error('An XML entity can have at most 500 characters.');
  // DBpedia's IRIs are not all valid, and the other syntaxes let them through.
  const parser = new RdfXmlParser({ baseIRI, trackPosition: true, validateUri: false, allowDuplicateRdfIds: true });
  const quads: Quad[] = [];
  return new Promise((resolve, reject) => {
    parser.on('data', (quad: Quad) => quads.push(quad)).on('error', reject);
    parser.on('end', () => {
      // Left alone, it takes a file that is cut short for a whole one.
      (parser as unknown as { saxParser: { close(): void } }).saxParser.close();
      resolve(quads);
    });
    parser.end(text);
  });
}
