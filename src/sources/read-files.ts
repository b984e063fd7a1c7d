// Reads the files that a person brings into triples: RDF in any of the standard syntaxes, Wikidata's JSON, and web
// pages with JSON-LD in them, gzipped or not. Each parser but Turtle's is loaded when a file needs it.

import { Parser } from 'n3';
import { declaredEncoding, isHtml, isXml } from '../rdf/markup.ts';
import { parseLines, skippedLines, toTriple } from '../rdf/ntriples.ts';
import { decode, type NamedFile, readBytes } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import { type PlacedFile, placed, type RdfFile } from './file-bases.ts';
import type { JsonFiles } from './read-json.ts';

export type { RdfFile };

export const MAX_FILE_MEGABYTES = 200;
/** The whole of a JSON file is held as objects, beside its triples. */
export const MAX_JSON_MEGABYTES = 150;
/** A larger file is not looked at as a JSON-LD context. */
const MAX_CONTEXT_BYTES = 5e6;

const JSON_NAME = /\.(json(-?ld|l)?|ndjson)(\.gz)?$/i;
const HTML_NAME = /\.x?html?(\.gz)?$/i;

export interface FileTriples {
  triples: Triple[];
  warnings: string[];
}

export interface ReadOptions {
  /** JSON-LD contexts, by the addresses that documents name them by. */
  contexts?: Readonly<Record<string, object>>;
}

export async function readFiles(files: readonly RdfFile[], { contexts = {} }: ReadOptions = {}): Promise<FileTriples> {
  let json: JsonFiles | undefined;
  const jsonFiles = async (): Promise<JsonFiles> => {
    json ??= new (await import('./read-json.ts')).JsonFiles(contexts);
    return json;
  };
  const data: RdfFile[] = [];
  for (const file of files) {
    const mayBeContext = JSON_NAME.test(file.name) && file.content.size <= MAX_CONTEXT_BYTES;
    if (!mayBeContext || !(await jsonFiles()).keepContext(file.name, await textOf(file))) data.push(file);
  }
  if (files[0] && data.length === 0)
    throw new Error(`${files[0].name} is a JSON-LD context, and holds no triples. Open it together with the data.`);

  const read: FileTriples[] = [];
  for (const [at, file] of (await placed(data)).entries()) {
    const own = await readFile(file, `f${at}_`, jsonFiles);
    if (own.triples.length === 0) throw new Error([`${file.name} holds no triples.`, ...own.warnings].join(' '));
    read.push(own);
  }
  const triples = read.flatMap((own) => own.triples);
  return { triples, warnings: [...read.flatMap((own) => own.warnings), ...(json?.warnings(triples) ?? [])] };
}

async function textOf(file: NamedFile): Promise<string> {
  const isJson = JSON_NAME.test(file.name);
  const megabytes = isJson ? MAX_JSON_MEGABYTES : MAX_FILE_MEGABYTES;
  const bytes = await readBytes(file, megabytes, 'Load it into a SPARQL endpoint instead.');
  const declared = isJson ? undefined : declaredEncoding(bytes);
  if (declared?.startsWith('utf-16')) return decode(file.name, bytes, declared);
  try {
    // An editor that saves a file as UTF-8 leaves its old declaration in place.
    return decode(file.name, bytes);
  } catch (error) {
    if (!declared) throw error;
    return decode(file.name, bytes, declared);
  }
}

/** `scope` keeps the blank nodes of one file apart from another's. */
async function readFile(file: PlacedFile, scope: string, jsonFiles: () => Promise<JsonFiles>): Promise<FileTriples> {
  const text = await textOf(file);
  // What a file holds counts for more than its name: an .owl or .rdf file may be in either XML or Turtle.
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) return (await jsonFiles()).readJson(file, text, scope);
  if (isHtml(text) || HTML_NAME.test(file.name)) return (await jsonFiles()).readPage(file, text, scope);
  if (JSON_NAME.test(file.name)) return (await jsonFiles()).readJson(file, text, scope);
  return isXml(text) ? readXml(file, text, scope) : readTurtle(file, text, scope);
}

async function readXml({ name, base }: PlacedFile, text: string, scope: string): Promise<FileTriples> {
  const { parseRdfXml } = await import('../rdf/rdfxml.ts');
  try {
    return { triples: (await parseRdfXml(text, base)).map((quad) => scoped(toTriple(quad), scope)), warnings: [] };
  } catch (cause) {
    throw new Error(`${name} cannot be read as RDF/XML. ${(cause as Error).message}`, { cause });
  }
}

function readTurtle({ name, base }: PlacedFile, text: string, scope: string): FileTriples {
  try {
    // With no format named, N3.js takes Turtle, TriG, N-Triples and N-Quads.
    const quads = new Parser({ baseIRI: base, blankNodePrefix: scope }).parse(text);
    return { triples: quads.map(toTriple), warnings: [] };
  } catch (cause) {
    // An N-Triples file is mostly a dump or a saved reply, and its lines stand alone.
    const lines = /\.nt(\.gz)?$/i.test(name) ? parseLines(text.split(/\r\n?|\n/), scope) : undefined;
    if (!lines || lines.badLines >= lines.triples.length)
      throw new Error(`${name} is not valid RDF. ${(cause as Error).message}`, { cause });
    return { triples: lines.triples, warnings: lines.badLines ? [skippedLines(lines.badLines, name)] : [] };
  }
}

function scoped(triple: Triple, scope: string): Triple {
  const own = (node: string): string => node.replace(/^_:/, `_:${scope}`);
  return { ...triple, subject: own(triple.subject), object: triple.datatype ? triple.object : own(triple.object) };
}
