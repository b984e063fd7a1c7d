// Both ends of a worker. A call to one that has died fails, and does not wait for ever.

import { expose, type Remote, wrap } from 'comlink';
import { unlessAborted } from './abort.ts';

export class StoppedError extends Error {}

/** No event reports a worker that is killed, but the browser then frees its locks. */
function holdLock(name: string): Promise<void> {
  return new Promise((held, refused) => navigator.locks.request(name, () => new Promise(() => held())).catch(refused));
}

export function answerWith(api: object): void {
  expose({ ...api, holdLock });
}

export class Thread<Api> {
  readonly remote: Remote<Api>;
  readonly #worker: Worker;
  readonly #life = new AbortController();
  /** Aborted with a `StoppedError` when the worker dies, and without one when it is closed. */
  readonly ended = this.#life.signal;

  /** `job` ends the sentence "The script that…". */
  constructor(script: string, job: string) {
    this.#worker = workerAt(new URL(script, location.href), this.ended);
    const remote = wrap<Record<string, (...values: unknown[]) => unknown>>(this.#worker);
    const call =
      (name: string) =>
      (...values: unknown[]): Promise<unknown> =>
        unlessAborted(Promise.resolve(remote[name]?.(...values)), this.ended);
    this.remote = new Proxy({}, { get: (_, name) => call(String(name)) }) as Remote<Api>;
    this.ended.addEventListener('abort', () => this.#worker.terminate());

    let hasStarted = false;
    const stop = (): void =>
      this.#life.abort(
        new StoppedError(`The script that ${job} ${hasStarted ? 'has stopped' : 'could not be loaded'}.`),
      );
    this.#worker.addEventListener('message', () => (hasStarted = true), { once: true });
    this.#worker.addEventListener('error', stop);
    const lock = `neural-wikipedian ${Math.random()}`;
    // A page that is not on HTTPS has no locks, and learns only of errors.
    call('holdLock')(lock)
      .then(() => navigator.locks.request(lock, { signal: this.ended }, stop))
      .catch(() => {});
  }

  close(): void {
    this.#life.abort();
  }
}

/** A worker must start on the page's origin, but may then import from any. */
function workerAt(script: URL, ended: AbortSignal): Worker {
  if (script.origin === globalThis.origin) return new Worker(script, { type: 'module' });
  const starter = URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: 'text/javascript' }));
  ended.addEventListener('abort', () => URL.revokeObjectURL(starter));
  return new Worker(starter, { type: 'module' });
}
