// Opens the files that a command is given. Those that are too large to hold are indexed on disk.

import { createReadStream } from 'node:fs';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream';
import { getHeapStatistics } from 'node:v8';
import { createGunzip } from 'node:zlib';
import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { isGzip, sizeOf } from '../rdf/text.ts';
import { fileSource, MAX_FILE_MEGABYTES } from '../sources/files.ts';
import type { GraphSource } from '../sources/graph-source.ts';
import { DiskGraph } from './disk/graph.ts';
import { note, openFiles, progressReporter } from './io.ts';

/** Terse Turtle takes several times its size as triples, and the run needs room beside them. */
const SHARE_OF_HEAP = 1 / 16;

export async function sourceOfFiles(paths: readonly string[], lexicon?: Vocabulary): Promise<GraphSource> {
  const files = (await openFiles(paths)).map((file) => ({ ...file, stream: () => unpacked(file.path) }));
  const most = Math.min(MAX_FILE_MEGABYTES * 1e6, getHeapStatistics().heap_size_limit * SHARE_OF_HEAP);
  let size = 0;
  for (const file of files) if (size <= most) size += await sizeOf(file, most);
  if (size <= most) return fileSource(files, lexicon);

  const progress = progressReporter();
  const graph = new DiskGraph((count) =>
    progress(`Indexing on disk, in ${tmpdir()}: ${count.toLocaleString('en')} triples`),
  );
  const source = await fileSource(files, lexicon, graph);
  note(`Indexed ${graph.size.toLocaleString('en')} triples.`);
  return source;
}

function unpacked(path: string): AsyncIterable<Uint8Array> {
  const bytes = createReadStream(path);
  // A failure at either end shows in reading the last.
  return isGzip(path) ? pipeline(bytes, createGunzip({ chunkSize: 1 << 16 }), () => {}) : bytes;
}
