// The desks that this tab has opened, and those that the browser keeps. There is one for each file's name, one for
// the site's own data, and one for each endpoint.

import { database } from '../state/database.ts';
import { storageName } from '../state/store.ts';
import { type News, Work } from './work.ts';

const opened = new Map<string, { work: Work; loaded: Promise<Work> }>();
const tabs = new BroadcastChannel(storageName('desk-1'));

tabs.addEventListener('message', async ({ data: [desk, news] }: MessageEvent<[string, News]>) =>
  (await opened.get(desk)?.loaded)?.hear(news),
);

addEventListener('beforeunload', (event) => {
  if ([...opened.values()].some(({ work }) => work.problem && !work.isSaved)) event.preventDefault();
});

export function workOn(desk: string): Promise<Work> {
  let own = opened.get(desk);
  if (!own) {
    const work = new Work(desk, (news) => tabs.postMessage([desk, news]));
    own = { work, loaded: work.load() };
    opened.set(desk, own);
  }
  return own.loaded;
}

/** Every desk with any work on it. */
export async function allWork(): Promise<Work[]> {
  const desks = new Set(opened.keys());
  // The desk itself says when the storage is refused.
  const connection = await database().catch(() => undefined);
  for (const name of ['corrections', 'texts'] as const) {
    let cursor = await connection?.transaction(name).store.index('desk').openKeyCursor(null, 'nextunique');
    for (; cursor; cursor = await cursor.continue()) desks.add(cursor.key);
  }
  return Promise.all([...desks].sort().map(workOn));
}
