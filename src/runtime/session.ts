// One model on the backend that suits it, which it leaves for the next if that one fails.

import { networkOf } from '../networks/families.ts';
import { type Download, loadModel, type ModelData } from '../networks/load.ts';
import type { Network } from '../networks/network.ts';
import { BackendFailure } from '../networks/operations.ts';
import { loadSelector, SELECTOR, type Selector } from '../selection/selector.ts';
import type { Backend, BackendReport } from './backends.ts';
import { startBackend } from './browser.ts';
import { cachedFrom, forgetAllBut } from './cache.ts';
import type { Needs, Started } from './choice.ts';

export type Running = ModelData & { network: Network; selector: Selector };

export interface Listeners {
  onProgress(download: Download): void;
  /** Called when the model is ready, and again whenever it has moved. */
  onReport(report: BackendReport): void;
}

type Current = Pick<Started, 'close'> & { model: Running; backend: Backend };

export class Session {
  #current: Promise<Current>;

  /** The backend starts while the weights arrive. */
  static async open(id: string, folder: string, asked: Backend | undefined, listeners: Listeners): Promise<Session> {
    let starting: Promise<Started> | undefined;
    let onWeights = (_data: ModelData): void => {};
    const arrived = new Promise<ModelData>((resolve) => {
      onWeights = resolve;
    });
    const [data, selector] = await Promise.all([
      loadModel(id, cachedFrom(folder), listeners.onProgress, (manifest) => {
        starting = startBackend({ family: manifest.family, asked, model: { folder, manifest, data: arrived } });
        // It is awaited once the weights are in.
        starting.catch(() => {});
      }),
      loadSelector(SELECTOR, cachedFrom(new URL(`../${SELECTOR}/`, folder).href)),
    ]);
    await forgetAllBut(folder, data.manifest);
    const { manifest, weights } = data;
    const model = { folder, manifest, data };
    const needs = { family: manifest.family, isFloat: !weights.isQuantised, asked, model, failed: {} };
    // The backend that is starting takes only int8.
    if (!needs.isFloat) onWeights(data);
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
    const { model, backend, close } = await current;
    try {
      return await work(model);
    } catch (error) {
      this.#note(error, backend);
      close?.();
      if (this.#current === current) this.#current = this.#start();
      return this.run(work);
    }
  }

  async #start(starting = startBackend(this.needs)): Promise<Current> {
    const { operations, report, close } = await starting;
    try {
      const network = networkOf(this.data.manifest, this.data.weights, operations);
      this.listeners.onReport({ ...report, hasMoved: Object.keys(this.needs.failed).length > 0 });
      return { model: { ...this.data, network }, backend: report.backend, close };
    } catch (error) {
      this.#note(error, report.backend);
      close?.();
      return this.#start();
    }
  }

  /** Throws the error again unless another backend might do better. */
  #note(error: unknown, backend: Backend): void {
    if (!(error instanceof BackendFailure) || backend === 'wasm') throw error;
    this.needs.failed[backend] ??= error.message;
  }
}
