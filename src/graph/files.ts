// Reads the RDF files that a person brings: Turtle, N-Triples, N-Quads and TriG, gzipped or not.

import { Parser } from 'n3';
import { Graph } from './graph.ts';
import { type GraphSource, graphSource } from './graph-source.ts';
import { parseLines, skippedLines, toTriple } from './ntriples.ts';
import type { Triple } from './types.ts';

export const MAX_FILE_MEGABYTES = 200;
const MAX_BYTES = MAX_FILE_MEGABYTES * 1e6;

export interface RdfFile {
  name: string;
  content: Blob;
}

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
  for (const [at, file] of files.entries()) read.push(parseFile(file.name, await textOf(file), `f${at}_`));
  return { triples: read.flatMap(({ triples }) => triples), warnings: read.flatMap(({ warnings }) => warnings) };
}

async function textOf({ name, content }: RdfFile): Promise<string> {
  const tooLarge = new Error(
    `${name} is over the limit of ${MAX_FILE_MEGABYTES} MB. Load it into a SPARQL endpoint instead.`,
  );
  if (content.size > MAX_BYTES) throw tooLarge;
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) controller.error(tooLarge);
      else controller.enqueue(chunk);
    },
  });
  const isGzip = /\.gz$/i.test(name);
  const stream = isGzip
    ? content.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(capped)
    : content.stream();
  const bytes = await new Response(stream).arrayBuffer().catch((cause) => {
    throw size > MAX_BYTES ? tooLarge : new Error(`${name} cannot be read${isGzip ? ' as gzip' : ''}.`, { cause });
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${name} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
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
