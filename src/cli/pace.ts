// Keeps a batch polite: one entity's questions at a time, at a rate.

import { setTimeout as sleep } from 'node:timers/promises';

export class Pace {
  #turn: Promise<unknown> = Promise.resolve();
  #notBefore = 0;
  readonly #stepping = new Set<Promise<unknown>>();

  constructor(readonly perSecond: number) {}

  inTurn<T>(ask: () => Promise<T>): Promise<T> {
    const own = this.#turn.then(async () => {
      const wait = this.#notBefore - Date.now();
      if (wait > 0) await sleep(wait);
      this.#notBefore = Date.now() + 1000 / this.perSecond;
      return ask();
    });
    this.#turn = own.catch(() => {});
    return own;
  }

  /**
   * A step that is taken at once by all who are now in line, when each has had its turn. They also end it together,
   * since a model that began on the first would keep the thread from the others' replies until they timed out.
   */
  async together<T>(step: () => Promise<T>): Promise<T> {
    await this.#turn;
    const own = step();
    this.#stepping.add(own);
    await Promise.allSettled([own]);
    this.#stepping.delete(own);
    await Promise.allSettled(this.#stepping);
    return own;
  }
}
