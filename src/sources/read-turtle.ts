// Reads a file of Turtle, TriG, N-Triples or N-Quads.

import { DataFactory, Parser } from 'n3';
import { parseLines, skippedLines, toTriple } from '../rdf/ntriples.ts';
import type { PlacedFile } from './file-bases.ts';
import type { FileTriples } from './read-files.ts';

/** `scope` starts the name of every blank node. */
export function readTurtle({ name, base }: PlacedFile, text: string, scope: string): FileTriples {
  try {
    // With no format named, N3.js takes Turtle, TriG, N-Triples and N-Quads.
    const quads = new Parser({ baseIRI: base, blankNodePrefix: scope, factory: numbering(scope) }).parse(text);
    return { triples: quads.map(toTriple), warnings: [] };
  } catch (cause) {
    // An N-Triples file is mostly a dump or a saved reply, and its lines stand alone.
    const lines = /\.nt(\.gz)?$/i.test(name) ? parseLines(text.split(/\r\n?|\n/), scope) : undefined;
    if (!lines || lines.badLines >= lines.triples.length)
      throw new Error(`${name} is not valid RDF. ${(cause as Error).message}`, { cause });
    return { triples: lines.triples, warnings: lines.badLines ? [skippedLines(lines.badLines, name)] : [] };
  }
}

/** The parser counts unlabelled blank nodes across all files. A node must have one name at every opening of its own. */
function numbering(scope: string): typeof DataFactory {
  let count = 0;
  return { ...DataFactory, blankNode: (name = `${scope}-${count++}`) => DataFactory.blankNode(name) };
}
