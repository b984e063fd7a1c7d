// Shares tasks between this thread and worker threads. This one begins alone, and by default calls others in only when
// enough work is left to repay their start.

import { availableParallelism, totalmem } from 'node:os';
import { Option } from 'commander';
import { note, wholeNumber } from '../io.ts';
import { type Order, settleAll, Thread } from './thread.ts';
import {
  type Doer,
  doerOf,
  type ResultOf,
  type SettingsOf,
  type TaskOf,
  WORKS,
  type Work,
  type WorkName,
} from './works.ts';

export interface CrewOptions {
  /** How many threads compute. By default, as many as pay, up to one for each core. */
  jobs?: number;
  /** How many tasks there will be, at most. */
  total?: number;
  /** Whether this thread has a service's replies to see to. It then stops computing as soon as another can. */
  waitsForReplies?: boolean;
}

const MAX_JOBS = 256;
/** The memory that is allowed for a thread, which has a model of its own. */
const THREAD_BYTES = 500e6;
/** How long this thread computes before its pace is trusted. */
const TRIAL_MS = 400;
/** How much work must be left for each thread. */
const WORTH_A_THREAD_MS = 1500;
/** A run that computes for less of its time than this is held back by its source. */
const BUSY_SHARE = 0.3;

export function jobsOption(): Option {
  const help = 'how many threads write (default: one for each core, if the run is long enough)';
  return new Option('-j, --jobs <n>', help).argParser(wholeNumber(1, MAX_JOBS));
}

function defaultJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(availableParallelism(), Math.floor(memory / THREAD_BYTES));
}

export class Crew<Name extends WorkName> {
  readonly #waiting: Order[] = [];
  readonly #threads = new Set<Thread>();
  readonly #atOnce: number;
  /** How many threads may compute, and how many workers have been started. */
  readonly #most: number;
  #hired = 0;
  /** Of this thread. */
  readonly #record = { since: performance.now(), busyMs: 0, tasks: 0 };
  #left: number;
  #isComputing = false;
  #isScheduled = false;
  #isClosed = false;

  static async open<Name extends WorkName>(
    name: Name,
    settings: SettingsOf<Name>,
    options: CrewOptions,
  ): Promise<Crew<Name>> {
    const work = { name, settings };
    const crew = new Crew<Name>(work, await doerOf(work), options);
    if (options.jobs) crew.#hire(Math.ceil(crew.#left / crew.#atOnce));
    await Promise.all([...crew.#threads].map(({ started }) => started));
    return crew;
  }

  private constructor(
    readonly work: Work,
    readonly doAll: Doer,
    readonly options: CrewOptions,
  ) {
    this.#atOnce = WORKS[work.name].atOnce;
    this.#left = options.total ?? Infinity;
    this.#most = options.jobs ?? defaultJobs();
  }

  /** How many tasks should be under way for no thread to be idle. None, while this thread is alone. */
  get room(): number {
    const { length } = this.#ready();
    return length && 4 * (length + 1) * this.#atOnce;
  }

  run(task: TaskOf<Name>): Promise<ResultOf<Name>> {
    const result = new Promise<ResultOf<Name>>((resolve, reject) => {
      this.#waiting.push({
        task,
        settle: (settled) => {
          this.#left--;
          if (settled.status === 'fulfilled') resolve(settled.value as ResultOf<Name>);
          else reject(settled.reason);
        },
      });
    });
    // A failure waits for the caller to come to it.
    result.catch(() => {});
    this.#schedule();
    return result;
  }

  /** Tasks that are still under way are dropped. */
  close(): void {
    this.#isClosed = true;
    for (const thread of this.#threads) thread.stop();
  }

  #ready(): Thread[] {
    return [...this.#threads].filter(({ isReady }) => isReady);
  }

  /** Later, so that tasks which come together go together, and messages and replies are seen to between them. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      if (!this.#isClosed) this.#share();
    });
  }

  #share(): void {
    const ready = this.#ready();
    const next = (): Order[] => this.#waiting.splice(0, this.#atOnce);
    const fill = (depth: number, spared: number): void => {
      for (const thread of ready) if (thread.sent.length < depth && this.#waiting.length > spared) thread.send(next());
    };
    fill(1, 0);
    const own = this.#isComputing || (this.options.waitsForReplies && ready.length > 0) ? [] : next();
    // A worker has more to go on with while this thread computes, except near the end, which they should reach together.
    fill(2, 0);
    fill(3, (ready.length + 1) * this.#atOnce);
    if (own.length > 0) void this.#compute(own);
  }

  async #compute(orders: Order[]): Promise<void> {
    this.#isComputing = true;
    const started = performance.now();
    settleAll(orders, await this.doAll(orders.map(({ task }) => task)));
    const record = this.#record;
    record.busyMs += performance.now() - started;
    record.tasks += orders.length;
    if (record.busyMs > Math.max(TRIAL_MS, BUSY_SHARE * (performance.now() - record.since)))
      this.#hire(Math.floor((this.#left * record.busyMs) / record.tasks / WORTH_A_THREAD_MS));
    this.#isComputing = false;
    this.#schedule();
  }

  /** Starts workers until `wanted` threads compute, or as many as may. */
  #hire(wanted: number): void {
    const count = Math.min(wanted, this.#most);
    if (count < 2 || this.#isClosed) return;
    for (; this.#hired < (this.options.waitsForReplies ? count : count - 1); this.#hired++) {
      const thread: Thread = new Thread(this.work, {
        onRoom: () => this.#schedule(),
        onFailure: ({ message }) => {
          note(`A thread failed, and the others take over its work: ${message}`);
          this.#threads.delete(thread);
          this.#waiting.unshift(...thread.sent.splice(0).flat());
          this.#schedule();
        },
      });
      this.#threads.add(thread);
    }
  }
}
