// Runs one slow job on the embeddings in a thread of its own.

import type { Remote } from 'comlink';
import { Thread } from '../../../runtime/thread.ts';
import type { EmbeddingWorker } from './worker.ts';
import script from './worker.ts?worker&url';

export function inWorker<T>(job: (worker: Remote<EmbeddingWorker>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const thread = new Thread<EmbeddingWorker>(script, 'finds the neighbours');
  signal?.addEventListener('abort', () => thread.close());
  return job(thread.remote).finally(() => thread.close());
}
