// The page's handle on the worker that makes abstracts. It starts on first use, and again if it could not.

import { type Remote, wrap } from 'comlink';
import type { AbstractWorker } from '../../abstracts/worker.ts';

let started: { remote: Remote<AbstractWorker>; failed: Promise<never> } | undefined;

export function abstractInWorker(text: string, count: number | undefined): ReturnType<AbstractWorker['abstract']> {
  if (!started) {
    const worker = new Worker(new URL('../../abstracts/worker.ts', import.meta.url), { type: 'module' });
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        started = undefined;
        reject(new Error('The script that reads the text cannot be loaded.'));
      };
    });
    started = { remote: wrap(worker), failed };
  }
  return Promise.race([started.failed, started.remote.abstract(document.baseURI, text, count)]);
}
