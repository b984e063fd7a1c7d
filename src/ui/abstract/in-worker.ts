// The page's handle on the worker that makes abstracts. It starts on first use, and again if it has stopped.

import { Thread } from '../../runtime/thread.ts';
import type { AbstractWorker } from './worker.ts';
import script from './worker.ts?worker&url';

let thread: Thread<AbstractWorker> | undefined;

export function abstractInWorker(text: string, count: number | undefined): ReturnType<AbstractWorker['abstract']> {
  if (!thread || thread.ended.aborted) thread = new Thread(script, 'reads the text');
  return thread.remote.abstract(document.baseURI, text, count);
}
