// The source of triples that a command's options name.

import { fileSource } from '../graph/files.ts';
import type { Source } from '../graph/source.ts';
import { DBPEDIA_ENDPOINT } from '../graph/sparql/request.ts';
import { SparqlSource } from '../graph/sparql/source.ts';
import { openFiles } from './io.ts';

export interface SourceOptions {
  endpoint?: string;
  file?: string[];
  /** In seconds. */
  timeout?: number;
}

export async function sourceOf({ file, endpoint = DBPEDIA_ENDPOINT, timeout }: SourceOptions): Promise<Source> {
  return file ? fileSource(await openFiles(file)) : new SparqlSource(endpoint, timeout && timeout * 1000);
}
