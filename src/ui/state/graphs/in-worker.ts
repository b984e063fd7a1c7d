// The page's handle on a graph in a worker. It is read at the first question, and again if the worker has stopped.

import { Thread } from '../../../runtime/thread.ts';
import type { Questions } from './questions.ts';
import type { GraphWorker, Whence } from './worker.ts';
import script from './worker.ts?worker&url';

export class GraphInWorker {
  #running: { thread: Thread<GraphWorker>; opened: Promise<void> } | undefined;

  constructor(readonly whence: () => Promise<Whence>) {}

  /** In a wrapper, since a promise would take the worker's handle for one of its own. */
  async ready(): Promise<{ graph: Questions }> {
    if (!this.#running || this.#running.thread.ended.aborted) {
      const thread = new Thread<GraphWorker>(script, 'reads the file');
      const opened = this.whence().then((whence) => thread.remote.open(whence));
      opened.catch(() => thread.close());
      this.#running = { thread, opened };
    }
    const { thread, opened } = this.#running;
    await opened;
    return { graph: thread.remote };
  }

  close(): void {
    this.#running?.thread.close();
  }
}
