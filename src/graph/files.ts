// Reads the RDF files that a person brings: Turtle, N-Triples, N-Quads and TriG, gzipped or not.

import { Parser } from 'n3';
import { Graph } from './graph.ts';
import { type GraphSource, graphSource } from './graph-source.ts';
import { parseLines, skippedLines, toTriple } from './ntriples.ts';
import { type NamedFile, textOf } from './text.ts';
import type { Triple } from './types.ts';

export const MAX_FILE_MEGABYTES = 200;

export type RdfFile = NamedFile;

export interface FileTriples {
  triples: Triple[];
  warnings: string[];
}

export async function fileSource(files: readonly RdfFile[]): Promise<GraphSource> {
  const { triples, warnings } = await readFiles(files);
  return graphSource(files.map(({ name }) => name).join(', '), new Graph(triples), warnings);
}

export async function readFiles(files: readonly RdfFile[]): Promise<FileTriples> {
  const read: FileTriples[] = [];
  for (const [at, file] of files.entries()) {
    const text = await textOf(file, MAX_FILE_MEGABYTES, 'Load it into a SPARQL endpoint instead.');
    read.push(parseFile(file.name, text, `f${at}_`));
  }
  return { triples: read.flatMap(({ triples }) => triples), warnings: read.flatMap(({ warnings }) => warnings) };
}

/** `scope` keeps the blank nodes of one file apart from another's. */
function parseFile(name: string, text: string, scope: string): FileTriples {
  if (/\.(rdf|xml|owl|json|jsonld)(\.gz)?$/i.test(name)) {
    throw new Error(`${name} cannot be read: save it as Turtle, N-Triples, N-Quads or TriG.`);
  }
  let triples: Triple[];
  let warnings: string[] = [];
  try {
    // With no format named, N3.js takes all four.
    triples = new Parser({ baseIRI: `file:///${encodeURIComponent(name)}`, blankNodePrefix: scope })
      .parse(text)
      .map(toTriple);
  } catch (cause) {
    // An N-Triples file is mostly a dump or a saved reply, and its lines stand alone.
    const lines = /\.nt(\.gz)?$/i.test(name) ? parseLines(text.split(/\r\n?|\n/), scope) : undefined;
    if (!lines || lines.badLines >= lines.triples.length)
      throw new Error(`${name} is not valid RDF. ${(cause as Error).message}`, { cause });
    triples = lines.triples;
    warnings = lines.badLines ? [skippedLines(lines.badLines, name)] : [];
  }
  if (triples.length === 0) throw new Error(`${name} holds no triples.`);
  return { triples, warnings };
}
