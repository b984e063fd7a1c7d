// Keeps a batch polite: one question at a time, at a rate, and none while the endpoint has asked for quiet.

import { setTimeout as sleep } from 'node:timers/promises';
import { EndpointError } from '../sources/http.ts';
import { note } from './io.ts';

/** Past this, questions fail without being asked. */
const LONGEST_WAIT_MS = 120_000;

export class Pace {
  #turn: Promise<unknown> = Promise.resolve();
  #notBefore = 0;
  #refusal: EndpointError | undefined;

  constructor(readonly perSecond: number) {}

  inTurn<T>(ask: () => Promise<T>): Promise<T> {
    const own = this.#turn.then(() => this.#whenAllowed(ask));
    this.#turn = own.catch(() => {});
    return own;
  }

  async #whenAllowed<T>(ask: () => Promise<T>): Promise<T> {
    const wait = this.#notBefore - Date.now();
    if (wait > 0 && this.#refusal) {
      if (wait > LONGEST_WAIT_MS) throw this.#refusal;
      note(`Waiting ${Math.ceil(wait / 1000)} seconds, as the endpoint asked.`);
    }
    if (wait > 0) await sleep(wait);
    this.#refusal = undefined;
    this.#notBefore = Date.now() + 1000 / this.perSecond;
    try {
      return await ask();
    } catch (error) {
      if (error instanceof EndpointError && error.retryAfterMs) {
        this.#refusal = error;
        this.#notBefore = Date.now() + error.retryAfterMs;
      }
      throw error;
    }
  }
}
