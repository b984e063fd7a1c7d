// Reads the RDF files that a person brings, in any of the standard syntaxes, gzipped or not.

import { Parser } from 'n3';
import { parseLines, skippedLines, toTriple } from '../rdf/ntriples.ts';
import { type NamedFile, readText } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';

export const MAX_FILE_MEGABYTES = 200;
/** Its parser holds several copies of the whole document. */
export const MAX_JSON_MEGABYTES = 50;

export type RdfFile = NamedFile;

export interface FileTriples {
  triples: Triple[];
  warnings: string[];
}

export async function readFiles(files: readonly RdfFile[]): Promise<FileTriples> {
  const read: FileTriples[] = [];
  for (const [at, file] of files.entries()) {
    const own = await readFile(file, `f${at}_`);
    if (own.triples.length === 0) throw new Error(`${file.name} holds no triples.`);
    read.push(own);
  }
  return { triples: read.flatMap(({ triples }) => triples), warnings: read.flatMap(({ warnings }) => warnings) };
}

/** `scope` keeps the blank nodes of one file apart from another's. */
async function readFile(file: RdfFile, scope: string): Promise<FileTriples> {
  const { name } = file;
  const extension = /\.([\w-]+?)(\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? '';
  const isJson = /^json(-?ld)?$/.test(extension);
  const megabytes = isJson ? MAX_JSON_MEGABYTES : MAX_FILE_MEGABYTES;
  const text = await readText(file, megabytes, 'Load it into a SPARQL endpoint instead.');
  const base = `file:///${encodeURIComponent(name)}`;
  // An .owl or .rdf file may be in either XML or Turtle.
  const isXml = /^\s*<(\?xml|!--|!DOCTYPE|[\w:]+\s)/.test(text);

  if (isJson || isXml) {
    const parse = isJson
      ? (await import('../rdf/jsonld.ts')).parseJsonLd
      : (await import('../rdf/rdfxml.ts')).parseRdfXml;
    try {
      return { triples: (await parse(text, base)).map((quad) => scoped(toTriple(quad), scope)), warnings: [] };
    } catch (cause) {
      const syntax = isJson ? 'JSON-LD' : 'RDF/XML';
      throw new Error(`${name} cannot be read as ${syntax}. ${(cause as Error).message}`, { cause });
    }
  }
  try {
    // With no format named, N3.js takes Turtle, TriG, N-Triples and N-Quads.
    const quads = new Parser({ baseIRI: base, blankNodePrefix: scope }).parse(text);
    return { triples: quads.map(toTriple), warnings: [] };
  } catch (cause) {
    // An N-Triples file is mostly a dump or a saved reply, and its lines stand alone.
    const lines = extension === 'nt' ? parseLines(text.split(/\r\n?|\n/), scope) : undefined;
    if (!lines || lines.badLines >= lines.triples.length)
      throw new Error(`${name} is not valid RDF. ${(cause as Error).message}`, { cause });
    return { triples: lines.triples, warnings: lines.badLines ? [skippedLines(lines.badLines, name)] : [] };
  }
}

function scoped(triple: Triple, scope: string): Triple {
  const own = (node: string): string => node.replace(/^_:/, `_:${scope}`);
  return { ...triple, subject: own(triple.subject), object: triple.datatype ? triple.object : own(triple.object) };
}
