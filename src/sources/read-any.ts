// Tells the syntax of each file from its name and its text, and hands it to that syntax's reader, loaded on demand.

import { declaredEncoding, isHtml, isXml } from '../rdf/markup.ts';
import { toTriple } from '../rdf/ntriples.ts';
import { decode, type NamedFile, readBytes } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import { type PlacedFile, placed, type RdfFile } from './file-bases.ts';
import {
  addSome,
  type FileTriples,
  MAX_FILE_MEGABYTES,
  MAX_JSON_MEGABYTES,
  openingOf,
  type ReadOptions,
  type Store,
  TOO_LARGE,
} from './read-files.ts';
import type { JsonFiles } from './read-json.ts';
import { readTurtle } from './read-turtle.ts';

/** A larger file is not looked at as a JSON-LD context. */
const MAX_CONTEXT_BYTES = 5e6;

const JSON_NAME = /\.(json(-?ld|l)?|ndjson)(\.gz)?$/i;
const HTML_NAME = /\.x?html?(\.gz)?$/i;
const JSON_TEXT = /^\s*(\[\s*)?\{\s*"/;

/** Gives the warnings. */
export async function readAnyFiles(
  store: Store,
  files: readonly RdfFile[],
  { contexts = {} }: ReadOptions,
): Promise<string[]> {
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

  const warnings: string[][] = [];
  for (const [at, file] of (await placed(data)).entries()) {
    // It keeps the blank nodes of one file apart from another's.
    const scope = `f${at}_`;
    const read = async (add: Store['add']): Promise<string[]> => {
      if (await isTurtle(file)) return readTurtle(file, scope, add);
      const whole = await readWhole(file, scope, jsonFiles);
      add(whole.triples);
      return whole.warnings;
    };
    warnings.push(await addSome(store, file, read));
  }
  return [...warnings.flat(), ...(json?.warnings(store.triples()) ?? [])];
}

/** Or another of its family. What a file holds counts for more than its name: an .owl file may be in XML or Turtle. */
async function isTurtle(file: RdfFile): Promise<boolean> {
  if (JSON_NAME.test(file.name) || HTML_NAME.test(file.name)) return false;
  const bytes = await openingOf(file);
  const text = new TextDecoder().decode(bytes);
  return !(declaredEncoding(bytes)?.startsWith('utf-16') || JSON_TEXT.test(text) || isHtml(text) || isXml(text));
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

async function readWhole(file: PlacedFile, scope: string, jsonFiles: () => Promise<JsonFiles>): Promise<FileTriples> {
  const text = await textOf(file);
  if (JSON_TEXT.test(text)) return (await jsonFiles()).readJson(file, text, scope);
  if (isHtml(text) || HTML_NAME.test(file.name)) return (await jsonFiles()).readPage(file, text, scope);
  return JSON_NAME.test(file.name) ? (await jsonFiles()).readJson(file, text, scope) : readXml(file, text, scope);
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
