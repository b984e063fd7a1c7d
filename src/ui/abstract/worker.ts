// Makes abstracts in a thread of its own, so that the tagger is fetched only when it is needed, and holds up no typing.

import { ABSTRACTOR, type Abstract, abstractOf, loadAbstractor } from '../../abstracts/abstract.ts';
import { ANALYSERS } from '../../abstracts/analysers.ts';
import type { Judge } from '../../networks/judge.ts';
import { fetchFrom } from '../../runtime/fetch.ts';
import { answerWith } from '../../runtime/thread.ts';

let judge: Judge | undefined;

const api = {
  /** `site` is the page's own address. */
  async abstract(
    site: string,
    text: string,
    count: number | undefined,
  ): Promise<Abstract & { meanings: Record<string, string> }> {
    judge ??= await loadAbstractor(ABSTRACTOR, fetchFrom(new URL(`models/${ABSTRACTOR}/`, site).href));
    const meanings = Object.fromEntries(Object.entries(ANALYSERS).map(([name, { meaning }]) => [name, meaning]));
    return { ...abstractOf(text, judge, count), meanings };
  },
};

export type AbstractWorker = typeof api;
answerWith(api);
