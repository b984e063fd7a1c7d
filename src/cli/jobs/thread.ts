// The main thread's end of a worker thread.

import { Worker } from 'node:worker_threads';
import type { Results, Work } from './works.ts';

/** A task that waits for its result. */
export interface Order {
  task: unknown;
  settle(result: Results[number]): void;
}

interface Listener {
  /** It has become ready, or has finished some tasks. */
  onRoom(): void;
  onFailure(error: Error): void;
}

export function settleAll(orders: readonly Order[], results: Results): void {
  for (const [at, result] of results.entries()) orders[at]?.settle(result);
}

export class Thread {
  isReady = false;
  /** Settles when it is ready, or has failed. */
  readonly started: Promise<unknown>;
  /** What it has been sent and has not answered, the oldest first. */
  readonly sent: Order[][] = [];
  readonly #worker: Worker;

  constructor(work: Work, { onRoom, onFailure }: Listener) {
    const worker = new Worker(entry(), { workerData: work });
    this.#worker = worker;
    worker.on('error', onFailure).on('message', (results: Results | 'ready') => {
      if (results === 'ready') this.isReady = true;
      else settleAll(this.sent.shift() ?? [], results);
      onRoom();
    });
    this.started = new Promise((resolve) => worker.once('message', resolve).once('error', resolve));
  }

  send(orders: Order[]): void {
    this.sent.push(orders);
    this.#worker.postMessage(orders.map(({ task }) => task));
  }

  stop(): void {
    void this.#worker.terminate();
  }
}

/** In a checkout the code is TypeScript, and a thread does not inherit the loader that reads it. */
function entry(): URL {
  if (!import.meta.url.endsWith('.ts')) return new URL('./worker.js', import.meta.url);
  const [loader, code] = ['tsx/esm/api', './worker.ts'].map((name) => JSON.stringify(import.meta.resolve(name)));
  const script = `(await import(${loader})).register(); await import(${code});`;
  return new URL(`data:text/javascript,${encodeURIComponent(script)}`);
}
