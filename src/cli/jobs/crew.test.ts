import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Crew } from './crew.ts';

// Each task takes this thread 100 ms of a made-up clock, and a result names the thread that gave it.
const state = vi.hoisted(() => ({ now: 0, workers: [], isDoomed: false }));
const fulfilled = (tasks, by) => tasks.map((task) => ({ status: 'fulfilled', value: { task, by } }));
vi.spyOn(performance, 'now').mockImplementation(() => state.now);
vi.mock('node:os', () => ({ availableParallelism: () => 4, totalmem: () => 8e9 }));
vi.mock('./works.ts', () => ({
  WORKS: { summarise: { atOnce: 8 } },
  doerOf: async () => async (tasks) => {
    state.now += 100 * tasks.length;
    return fulfilled(tasks, 'main');
  },
}));
vi.mock('./thread.ts', async (original) => {
  const real = await original();
  class Thread {
    isReady = true;
    sent = [];
    constructor(_, listener) {
      this.listener = listener;
      state.workers.push(this);
    }
    send(orders) {
      this.sent.push(orders);
      setImmediate(() => {
        if (state.isDoomed) return this.listener.onFailure(new Error('out of memory'));
        const done = this.sent.shift();
        real.settleAll(
          done,
          fulfilled(
            done.map(({ task }) => task),
            'worker',
          ),
        );
        this.listener.onRoom();
      });
    }
    stop() {}
  }
  return { ...real, Thread };
});
beforeEach(() => void Object.assign(state, { workers: [], isDoomed: false }));

/** The threads that did some of it. */
async function run(total, options) {
  const crew = await Crew.open('summarise', {}, { total, ...options });
  const tasks = Array.from({ length: total }, (_, at) => at);
  const results = await Promise.all(tasks.map((task) => crew.run(task)));
  expect(results.map(({ task }) => task)).toEqual(tasks);
  return [...new Set(results.map(({ by }) => by))].sort();
}

test.each([
  [20, {}, 0, ['main']],
  [45, {}, 1, ['main', 'worker']],
  [500, {}, 3, ['main', 'worker']],
  [500, { jobs: 1 }, 0, ['main']],
  [3, { jobs: 8 }, 0, ['main']],
  [500, { jobs: 8 }, 7, ['main', 'worker']],
  [500, { jobs: 2, waitsForReplies: true }, 2, ['worker']],
])('%i tasks with %j start %i workers', async (total, options, count, doers) => {
  expect(await run(total, options)).toEqual(doers);
  expect(state.workers).toHaveLength(count);
});

test('the work of threads that fail is done all the same', async () => {
  const messages = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => messages.mockRestore());
  state.isDoomed = true;
  expect(await run(100, { jobs: 3, waitsForReplies: true })).toEqual(['main']);
  expect(messages).toHaveBeenCalledWith(expect.stringMatching(/take over.*out of memory/));
});
