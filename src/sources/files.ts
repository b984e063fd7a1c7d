// The source that a person's files make.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { Graph } from '../rdf/graph.ts';
import { type GraphSource, graphSource } from './graph-source.ts';
import { type RdfFile, readInto, sharingStrings } from './read-files.ts';

export { MAX_FILE_MEGABYTES, MAX_JSON_MEGABYTES, type RdfFile, readFiles } from './read-files.ts';

/** The triples are held in memory, unless there is a graph `onDisk` to fill. */
export async function fileSource(
  files: readonly RdfFile[],
  lexicon?: Vocabulary,
  onDisk?: Graph,
): Promise<GraphSource> {
  const graph = onDisk ?? new Graph();
  const warnings = await readInto(onDisk ?? sharingStrings(graph), files, { contexts: lexicon?.contexts });
  return graphSource(files.map(({ name }) => name).join(', '), graph, warnings, lexicon);
}
