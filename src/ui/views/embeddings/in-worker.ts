// Runs one slow job on the embeddings in a thread of its own.

import { type Remote, wrap } from 'comlink';
import type { EmbeddingWorker } from '../../../embeddings/worker.ts';

export async function inWorker<T>(job: (worker: Remote<EmbeddingWorker>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('../../../embeddings/worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The script that draws the map could not be loaded.'));
  });
  return Promise.race([failed, job(wrap(worker))]).finally(() => worker.terminate());
}
