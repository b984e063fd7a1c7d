// The workers that a page's elements share: one for each model in use.

import type { Download } from '../networks/load.ts';
import type { Summary } from '../pipeline/summarise.ts';
import type { Backend } from '../runtime/backends.ts';
import { Engine } from '../runtime/engine.ts';
import type { Request } from '../runtime/worker.ts';

/** An element that changes an attribute lets go of its model for a moment, and must find it still loaded. */
const LINGER_MS = 30_000;

const shared = new Map<string, Shared>();

export class Shared {
  readonly #engine: Engine;
  readonly #users = new Set<(download: Download) => void>();
  readonly ready: Promise<void>;
  #turn: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The model stays loaded until `signal` is aborted. */
  static hold(
    site: string,
    model: string,
    backend: Backend | undefined,
    onDownload: (download: Download) => void,
    signal: AbortSignal,
  ): Shared {
    const key = `${model} ${backend}`;
    const old = shared.get(key);
    const own = old && !old.#engine.ended.aborted ? old : new Shared(site, model, backend);
    shared.set(key, own);
    clearTimeout(own.#timer);
    own.#users.add(onDownload);
    signal.addEventListener('abort', () => {
      own.#users.delete(onDownload);
      if (own.#users.size === 0) own.#timer = setTimeout(() => own.#engine.close(), LINGER_MS);
    });
    return own;
  }

  private constructor(site: string, model: string, backend: Backend | undefined) {
    this.#engine = new Engine(model, site);
    const onProgress = (download: Download): void => {
      for (const tell of this.#users) tell(download);
    };
    this.ready = this.#engine.open(backend, { onProgress, onReport() {} });
    this.ready.catch(() => this.#engine.close());
  }

  /** One at a time, so that the first text is soon there and memory does not grow with the page. */
  summarise(request: Request, onDraft: (draft: string) => void, signal: AbortSignal): Promise<Summary> {
    const own = this.#turn.then(() => {
      signal.throwIfAborted();
      return this.#engine.summarise(request, (_, draft) => onDraft(draft), signal);
    });
    this.#turn = own.catch(() => {});
    return own;
  }
}
