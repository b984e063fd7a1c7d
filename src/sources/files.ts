// The source that a person's files make.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { Graph } from '../rdf/graph.ts';
import { type GraphSource, graphSource } from './graph-source.ts';
import { type RdfFile, readFiles } from './read-files.ts';

export { MAX_FILE_MEGABYTES, MAX_JSON_MEGABYTES, type RdfFile, readFiles } from './read-files.ts';

export async function fileSource(files: readonly RdfFile[], lexicon?: Vocabulary): Promise<GraphSource> {
  const { triples, warnings } = await readFiles(files, { contexts: lexicon?.contexts });
  return graphSource(files.map(({ name }) => name).join(', '), new Graph(triples), warnings, lexicon);
}
