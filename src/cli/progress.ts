// How far a batch has come: a bar on a terminal, and now and then a line in a log.

import { CLEAR_LINE, note } from './io.ts';

const WIDTH = 24;
const LOG_EVERY_MS = 10_000;

export class ProgressBar {
  readonly #started = Date.now();
  #logged = Date.now();
  #done = 0;
  #skipped = 0;

  constructor(readonly total: number | undefined) {}

  /** What was skipped does not count towards the rate. */
  skip(count: number): void {
    this.#done += count;
    this.#skipped += count;
  }

  advance(): void {
    this.#done++;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + this.#line());
    else if (Date.now() - this.#logged > LOG_EVERY_MS) {
      this.#logged = Date.now();
      note(this.#line());
    }
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }

  #line(): string {
    const rate = (1000 * (this.#done - this.#skipped)) / (Date.now() - this.#started || 1);
    const speed = `${rate.toFixed(1)} a second`;
    if (!this.total) return `${this.#done} entities, ${speed}`;
    const bar = '#'.repeat(Math.floor((WIDTH * this.#done) / this.total)).padEnd(WIDTH, '.');
    return `[${bar}] ${this.#done} of ${this.total}, ${speed}, ${Math.ceil((this.total - this.#done) / rate / 60)} min left`;
  }
}
