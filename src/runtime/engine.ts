// The page's handle on the worker.

import { proxy, type Remote, wrap } from 'comlink';
import type { BeamNode } from '../decoding/trace.ts';
import type { Summary } from '../summary/summarise.ts';
import type { Explained } from '../verbalising/explain.ts';
import type { Proposition } from '../verbalising/terms.ts';
import type { VerbaliseOptions } from '../verbalising/verbalise.ts';
import type { Backend } from './backends.ts';
import type { Listeners } from './session.ts';
import type { EngineWorker, Request } from './worker.ts';

export class Engine {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #remote: Remote<EngineWorker> = wrap(this.#worker);
  /** The questions that are over too soon to need cancelling. */
  readonly ask: Pick<
    Remote<EngineWorker>,
    'nextTokens' | 'whyNot' | 'logProb' | 'attention' | 'embeddings' | 'descriptions' | 'place' | 'time'
  > = this.#remote;
  #jobs = 0;

  constructor(readonly model: string) {}

  async open(backend: Backend | undefined, { onProgress, onReport }: Listeners): Promise<void> {
    const { model } = this;
    if (!/^\w[\w-]*$/.test(model)) throw new Error(`“${model}” is not a model's id.`);
    const folder = new URL(`models/${model}/`, document.baseURI).href;
    const failed = new Promise<never>((_, reject) => {
      this.#worker.onerror = () => reject(new Error('The script that runs the model could not be loaded.'));
    });
    return Promise.race([failed, this.#remote.open(model, folder, backend, proxy(onProgress), proxy(onReport))]);
  }

  summarise(
    request: Request,
    onStep: (nodes: BeamNode[], draft: string) => void,
    signal: AbortSignal,
  ): Promise<Summary> {
    return this.#remote.summarise(this.#job(signal), request, proxy(onStep));
  }

  verbalise(propositions: Proposition[], options: VerbaliseOptions, signal: AbortSignal): Promise<Explained> {
    return this.#remote.verbalise(
      this.#job(signal),
      propositions,
      options,
      proxy(() => {}),
    );
  }

  #job(signal: AbortSignal): number {
    const job = this.#jobs++;
    signal.addEventListener('abort', () => void this.#remote.cancel(job));
    return job;
  }

  /** Frees the weights and the GPU with the thread. */
  close(): void {
    this.#worker.terminate();
  }
}
