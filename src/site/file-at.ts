// An RDF file on the web as a source of triples. Each is read once for a page, whatever lexicons it is read through.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { fetchFrom } from '../runtime/fetch.ts';
import { fileSource, MAX_FILE_MEGABYTES } from '../sources/files.ts';
import type { GraphSource } from '../sources/graph-source.ts';
import { download, kept } from './download.ts';

const GZIP = 0x1f;

const parsed = new Map<string, Promise<GraphSource>>();
const worded = new Map<string, Promise<GraphSource>>();

export async function fileAt(url: URL, reader = fetchFrom, lexicon?: Vocabulary): Promise<GraphSource> {
  const contexts = lexicon?.contexts;
  const file = await kept(parsed, JSON.stringify([url, contexts]), () => read(url, reader, contexts));
  return lexicon ? kept(worded, JSON.stringify([url, lexicon]), () => file.withLexicon(lexicon)) : file;
}

async function read(url: URL, reader: typeof fetchFrom, contexts: Vocabulary['contexts']): Promise<GraphSource> {
  const { name, bytes } = await download(url, reader, MAX_FILE_MEGABYTES);
  // Some hosts send a .gz file as an encoding, which the browser has undone.
  const own = bytes[0] === GZIP ? name : name.replace(/\.gz$/i, '');
  const source = await fileSource([{ name: own, content: new Blob([bytes as BlobPart]) }], contexts && { contexts });
  return { ...source, name: `${name} on ${url.host}` };
}
