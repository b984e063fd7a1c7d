// Gives up on a GPU that does not answer, which no browser reports as an error.

import { BackendFailure, type Operations } from '../networks/operations.ts';

export class LateError extends BackendFailure {}

const TICKS_A_SECOND = 4;

/**
 * Time is counted in a timer's ticks. So a while in which the thread could not have heard the answer, because it was
 * busy or the device was asleep, is not held against the GPU.
 */
export function inTime<T>(work: Promise<T>, seconds: number): Promise<T> {
  let timer: ReturnType<typeof setInterval>;
  return new Promise<T>((resolve, reject) => {
    let ticks = seconds * TICKS_A_SECOND;
    timer = setInterval(() => {
      if (--ticks <= 0) reject(new LateError(`it did not answer within ${seconds} seconds`));
    }, 1000 / TICKS_A_SECOND);
    work.then(resolve, reject);
  }).finally(() => clearInterval(timer));
}

/** Puts each later read-back under a deadline. `onError` sees a failure before the reader does. */
export function watchReads(operations: Operations, seconds: number, onError: (error: unknown) => Promise<never>): void {
  const read = operations.read.bind(operations);
  operations.read = (tensor) => inTime(read(tensor), seconds).catch(onError);
}
