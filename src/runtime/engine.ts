// The page's handle on the worker.

import { proxy, type Remote } from 'comlink';
import type { BeamNode } from '../decoding/trace.ts';
import { modelAddress } from '../generators/catalogue.ts';
import type { Proposition } from '../generators/transformer/terms.ts';
import type { Explained } from '../pipeline/explain.ts';
import type { Summary } from '../pipeline/summarise.ts';
import type { VerbaliseOptions } from '../pipeline/verbalise.ts';
import type { Backend } from './backends.ts';
import type { Listeners } from './session.ts';
import { Thread } from './thread.ts';
import type { EngineWorker, Request } from './worker.ts';
import script from './worker.ts?worker&url';

export class Engine {
  readonly #thread = new Thread<EngineWorker>(script, 'runs the model');
  readonly #remote = this.#thread.remote;
  readonly ended = this.#thread.ended;
  /** The questions that are over too soon to need cancelling. */
  readonly ask: Pick<
    Remote<EngineWorker>,
    'nextWords' | 'textOf' | 'whyNot' | 'logProb' | 'attention' | 'embeddings' | 'descriptions' | 'place' | 'time'
  > = this.#remote;
  #jobs = 0;

  constructor(
    readonly model: string,
    readonly site = document.baseURI,
  ) {}

  async open(backend: Backend | undefined, { onProgress, onReport }: Listeners): Promise<void> {
    const folder = modelAddress(this.model, new URL('models/', this.site));
    return this.#remote.open(this.model, folder, backend, proxy(onProgress), proxy(onReport));
  }

  summarise(
    request: Request,
    onStep: (nodes: BeamNode[], draft: string) => void,
    signal: AbortSignal,
  ): Promise<Summary> {
    return this.#remote.summarise(this.#job(signal), request, proxy(onStep));
  }

  /** Answers while the model is still loading. */
  plainLead(request: Request): Promise<Summary> {
    return this.#remote.plainLead(request);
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
    signal.addEventListener('abort', () => void this.#remote.cancel(job).catch(() => {}));
    return job;
  }

  /** Frees the weights and the GPU with the thread. */
  close(): void {
    this.#thread.close();
  }
}
