// Reads the files that a person brings into triples: RDF in any of the standard syntaxes, Wikidata's JSON, and web
// pages with JSON-LD in them, gzipped or not.

import { readText } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import type { RdfFile } from './file-bases.ts';
import { readTurtle } from './read-turtle.ts';

export type { RdfFile };

export const MAX_FILE_MEGABYTES = 200;
/** The whole of a JSON file is held as objects, beside its triples. */
export const MAX_JSON_MEGABYTES = 150;
export const TOO_LARGE = 'Load it into a SPARQL endpoint instead.';

export interface FileTriples {
  triples: Triple[];
  warnings: string[];
}

export interface ReadOptions {
  /** JSON-LD contexts, by the addresses that documents name them by. */
  contexts?: Readonly<Record<string, object>>;
}

export async function readFiles(files: readonly RdfFile[], options: ReadOptions = {}): Promise<FileTriples> {
  const [file] = files;
  // The page's first screen reads one Turtle file, its examples, and should not wait for any other reader.
  if (files.length === 1 && file?.name.endsWith('.ttl')) {
    const text = await readText(file, MAX_FILE_MEGABYTES, TOO_LARGE);
    const base = `file:///${encodeURIComponent(file.name)}`;
    const read = /^\s*(@prefix|PREFIX|#)/.test(text) && readTurtle({ ...file, base }, text, 'f0_');
    if (read && read.triples.length > 0) return read;
  }
  return (await import('./read-any.ts')).readAnyFiles(files, options);
}
