// The shipped index of entity vectors, and the vectors of a file's own entities, as React state.

import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Collection, MAX_FILE_ENTITIES } from '../../../embeddings/collection.ts';
import { ENTITY_VECTORS, loadIndex } from '../../../embeddings/shipped.ts';
import { shippedFolder } from '../../../runtime/cache.ts';
import { EXAMPLES_NAME, HAS_OWN_FILE } from '../../state/config.ts';
import type { Questions } from '../../state/graphs/questions.ts';
import { baseLexicon } from '../../state/lexicon.ts';
import { usePage } from '../../state/page.tsx';
import { ask, useOrigin } from '../../state/sources.ts';
import { inWorker } from './in-worker.ts';

/** How many records cross between the workers at once. */
const LOT = 200;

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

export interface OwnCollection {
  /** Undefined when the entity on show is not from a file. The site's own data counts as one. */
  id: string | undefined;
  query: UseQueryResult<FileCollection>;
  /** From 0 to 1. */
  progress: number;
}

export function useOwnCollection(index: Collection | undefined): OwnCollection {
  const { state } = usePage();
  const { source } = state;
  const { file, key } = useOrigin(state);
  const [progress, setProgress] = useState(0);
  const id = (source === 'file' && file) || (source === 'examples' && HAS_OWN_FILE) ? key : undefined;
  const query = useQuery({
    queryKey: [ENTITY_VECTORS, id ?? 'no file'],
    queryFn: async ({ signal }) => {
      const { graph } = await (await ask()).graphOf(source, file);
      const name = (source === 'file' && file?.name) || EXAMPLES_NAME;
      return { ...(await embedFile(graph, index as Collection, setProgress, signal)), name };
    },
    enabled: Boolean(id && index),
    structuralSharing: false,
  });
  return { id, query, progress };
}

/** The worker that holds the graph cuts out the records, and another understands and embeds them. */
async function embedFile(
  graph: Questions,
  { table }: Collection,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Omit<FileCollection, 'name'>> {
  const base = await baseLexicon();
  const { entities, total } = await graph.richestEntities(MAX_FILE_ENTITIES, base);
  return inWorker(async (worker) => {
    for (let done = 0; done < entities.length; done += LOT) {
      onProgress(done / entities.length);
      await worker.add(await graph.descriptions(entities.slice(done, done + LOT), base));
    }
    return { ...(await worker.collection(table)), total };
  }, signal);
}
