// The shipped index of entity vectors, and the vectors of a file's own entities, as React state.

import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Collection, MAX_FILE_ENTITIES } from '../../../embeddings/collection.ts';
import { ENTITY_VECTORS, loadIndex } from '../../../embeddings/shipped.ts';
import type { Description } from '../../../rdf/types.ts';
import { shippedFolder } from '../../../runtime/cache.ts';
import { descriptionsOf, richestOf } from '../../../sources/descriptions.ts';
import type { GraphSource } from '../../../sources/graph-source.ts';
import { HAS_OWN_FILE } from '../../state/config.ts';
import { usePage } from '../../state/page.tsx';
import { ask } from '../../state/sources.ts';
import { inWorker } from './in-worker.ts';

/** How long the page's thread reads a file before it lets the page answer. */
const SLICE_MS = 15;

export function useIndex(): UseQueryResult<Collection> {
  return useQuery({
    queryKey: [ENTITY_VECTORS],
    queryFn: () => loadIndex(ENTITY_VECTORS, shippedFolder(ENTITY_VECTORS)),
    structuralSharing: false,
  });
}

export interface FileCollection extends Collection {
  name: string;
  /** How many entities the file has, compared or not. */
  total: number;
}

const ids = new WeakMap<GraphSource, number>();
let files = 0;

export interface OwnCollection {
  /** Undefined when the entity on show is not from a file. The site's own data counts as one. */
  id: string | undefined;
  query: UseQueryResult<FileCollection>;
  /** From 0 to 1. */
  progress: number;
}

export function useOwnCollection(file: GraphSource | undefined, index: Collection | undefined): OwnCollection {
  const { source } = usePage().state;
  const [progress, setProgress] = useState(0);
  const open = source === 'file' ? file : undefined;
  if (open && !ids.has(open)) ids.set(open, files++);
  const id = open ? `file-${ids.get(open)}` : source === 'examples' && HAS_OWN_FILE ? 'site' : undefined;
  const query = useQuery({
    queryKey: [ENTITY_VECTORS, id ?? 'no file'],
    queryFn: async ({ signal }) =>
      embedFile(open ?? (await (await ask()).examples()), index as Collection, setProgress, signal),
    enabled: Boolean(id && index),
    structuralSharing: false,
  });
  return { id, query, progress };
}

/** The graph is held by the page's thread, which cuts out the records. The worker understands and embeds them. */
function embedFile(
  source: GraphSource,
  { table }: Collection,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<FileCollection> {
  return inWorker(async (worker) => {
    const entities = richestOf(source, MAX_FILE_ENTITIES);
    let batch: Description[] = [];
    let done = 0;
    let since = performance.now();
    for await (const description of descriptionsOf(entities, source)) {
      if (description) batch.push(description);
      done++;
      if (performance.now() - since < SLICE_MS) continue;
      onProgress(Math.floor((50 * done) / entities.length) / 50);
      await worker.add(batch);
      batch = [];
      since = performance.now();
    }
    await worker.add(batch);
    return { ...(await worker.collection(table)), name: source.name, total: source.entities().length };
  }, signal);
}
