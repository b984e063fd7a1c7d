// Reads the files that a person brings into triples: RDF in any of the standard syntaxes, Wikidata's JSON, and web
// pages with JSON-LD in them, gzipped or not.

import type { Graph } from '../rdf/graph.ts';
import { checkSize, firstBytes } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import type { RdfFile } from './file-bases.ts';
import { readTurtle } from './read-turtle.ts';

export type { RdfFile };

export const MAX_FILE_MEGABYTES = 200;
/** The whole of a JSON file is held as objects, beside its triples. */
export const MAX_JSON_MEGABYTES = 150;
export const TOO_LARGE =
  'Load it into a SPARQL endpoint instead, or give it to `summarise` on the command line as N-Triples or Turtle.';
const OPENING_BYTES = 1 << 14;

export interface FileTriples {
  triples: Triple[];
  warnings: string[];
}

export interface ReadOptions {
  /** JSON-LD contexts, by the addresses that documents name them by. */
  contexts?: Readonly<Record<string, object>>;
}

/** Where the triples go as they are read. */
export type Store = Pick<Graph, 'triples'> & { add(triples: readonly Triple[]): void };

export async function readFiles(files: readonly RdfFile[], options: ReadOptions = {}): Promise<FileTriples> {
  const triples: Triple[] = [];
  const list: Store = {
    add(some) {
      for (const triple of some) triples.push(triple);
    },
    triples: () => triples,
  };
  return { triples, warnings: await readInto(sharingStrings(list), files, options) };
}

/** Gives the warnings. */
export async function readInto(store: Store, files: readonly RdfFile[], options: ReadOptions): Promise<string[]> {
  const [file] = files;
  // The page's first screen reads one Turtle file, its examples, and should not wait for any other reader.
  if (files.length === 1 && file?.name.endsWith('.ttl')) {
    const opening = new TextDecoder().decode(await openingOf(file));
    const placed = { ...file, base: `file:///${encodeURIComponent(file.name)}` };
    if (/^\s*(@prefix|PREFIX|#)/.test(opening)) return addSome(store, file, (add) => readTurtle(placed, 'f0_', add));
  }
  return (await import('./read-any.ts')).readAnyFiles(store, files, options);
}

/** Enough of a file to tell its syntax by. One that is too large is refused first. */
export async function openingOf(file: RdfFile): Promise<ArrayBuffer> {
  if (!file.stream) await checkSize(file, MAX_FILE_MEGABYTES, TOO_LARGE);
  return firstBytes(file, OPENING_BYTES);
}

/** Runs a file's reader, which gives its warnings. It must add some triples. */
export async function addSome(
  store: Store,
  { name }: RdfFile,
  read: (add: Store['add']) => Promise<string[]>,
): Promise<string[]> {
  let count = 0;
  const warnings = await read((triples) => {
    count += triples.length;
    store.add(triples);
  });
  if (count === 0) throw new Error([`${name} holds no triples.`, ...warnings].join(' '));
  return warnings;
}

/** Keeps one copy of each IRI. A string as a parser gives it may be a view that keeps the file's text in memory. */
export function sharingStrings(store: Store): Store {
  const known = new Map<string, string>();
  const copy = (text: string): string => JSON.parse(JSON.stringify(text));
  const shared = (text: string): string => {
    let one = known.get(text);
    if (one === undefined) {
      one = copy(text);
      known.set(one, one);
    }
    return one;
  };
  return {
    add(triples) {
      for (const triple of triples) {
        const { subject, predicate, object, datatype, language } = triple;
        triple.subject = shared(subject);
        triple.predicate = shared(predicate);
        triple.object = datatype ? copy(object) : shared(object);
        if (datatype) triple.datatype = shared(datatype);
        if (language) triple.language = shared(language);
      }
      store.add(triples);
    },
    triples: () => store.triples(),
  };
}
