// Tells the syntax of each file from its name and its text, and hands it to that syntax's reader, loaded on demand.

import { declaredEncoding, isHtml, isXml } from '../rdf/markup.ts';
import { toTriple } from '../rdf/ntriples.ts';
import { decode, type NamedFile, readBytes } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import { type PlacedFile, placed, type RdfFile } from './file-bases.ts';
import { type FileTriples, MAX_FILE_MEGABYTES, MAX_JSON_MEGABYTES, type ReadOptions, TOO_LARGE } from './read-files.ts';
import type { JsonFiles } from './read-json.ts';
import { readTurtle } from './read-turtle.ts';

/** A larger file is not looked at as a JSON-LD context. */
const MAX_CONTEXT_BYTES = 5e6;

const JSON_NAME = /\.(json(-?ld|l)?|ndjson)(\.gz)?$/i;
const HTML_NAME = /\.x?html?(\.gz)?$/i;

export async function readAnyFiles(files: readonly RdfFile[], { contexts = {} }: ReadOptions): Promise<FileTriples> {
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
  const bytes = await readBytes(file, megabytes, TOO_LARGE);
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

function scoped(triple: Triple, scope: string): Triple {
  const own = (node: string): string => node.replace(/^_:(df_\d+_)?/, `_:${scope}`);
  return { ...triple, subject: own(triple.subject), object: triple.datatype ? triple.object : own(triple.object) };
}
