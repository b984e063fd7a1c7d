// One model on whichever backend works, which it leaves for the next if that one fails.

import { networkOf } from '../networks/families.ts';
import { type Download, loadModel, type ModelData } from '../networks/load.ts';
import type { Network } from '../networks/network.ts';
import { BackendFailure } from '../networks/operations.ts';
import { loadSelector, SELECTOR, type Selector } from '../selection/selector.ts';
import type { Backend, BackendReport } from './backends.ts';
import { type Needs, type Started, startBackend } from './browser.ts';
import { cachedFrom, forgetAllBut } from './cache.ts';

export type Running = ModelData & { network: Network; selector: Selector };

export interface Listeners {
  onProgress(download: Download): void;
  /** Called when the model is ready, and again whenever it has moved. */
  onReport(report: BackendReport): void;
}

export class Session {
  #current: Promise<{ model: Running; backend: Backend }>;

  /** The backend starts while the weights arrive. */
  static async open(id: string, folder: string, asked: Backend | undefined, listeners: Listeners): Promise<Session> {
    let starting: Promise<Started> | undefined;
    const [data, selector] = await Promise.all([
      loadModel(id, cachedFrom(folder), listeners.onProgress, ({ family }) => {
        starting = startBackend({ family, asked });
        // It is awaited once the weights are in.
        starting.catch(() => {});
      }),
      loadSelector(SELECTOR, cachedFrom(new URL(`../${SELECTOR}/`, folder).href)),
    ]);
    await forgetAllBut(folder, data.manifest);
    const needs = { family: data.manifest.family, isFloat: !data.weights.isQuantised, asked, failed: {} };
    const session = new Session({ ...data, selector }, needs, listeners, needs.isFloat ? undefined : starting);
    await session.#current;
    return session;
  }

  private constructor(
    readonly data: Omit<Running, 'network'>,
    readonly needs: Needs & Required<Pick<Needs, 'failed'>>,
    readonly listeners: Listeners,
    starting: Promise<Started> | undefined,
  ) {
    this.#current = this.#start(starting);
  }

  /** `work` is begun again if the backend fails under it. */
  async run<T>(work: (model: Running) => Promise<T>): Promise<T> {
    const current = this.#current;
    const { model, backend } = await current;
    try {
      return await work(model);
    } catch (error) {
      this.#note(error, backend);
      if (this.#current === current) this.#current = this.#start();
      return this.run(work);
    }
  }

  async #start(starting = startBackend(this.needs)): Promise<{ model: Running; backend: Backend }> {
    const { operations, report } = await starting;
    try {
      const network = networkOf(this.data.manifest, this.data.weights, operations);
      this.listeners.onReport({ ...report, hasMoved: Object.keys(this.needs.failed).length > 0 });
      return { model: { ...this.data, network }, backend: report.backend };
    } catch (error) {
      this.#note(error, report.backend);
      return this.#start();
    }
  }

  /** Throws the error again unless another backend might do better. */
  #note(error: unknown, backend: Backend): void {
    if (!(error instanceof BackendFailure) || backend === 'wasm') throw error;
    this.needs.failed[backend] ??= error.message;
  }
}
