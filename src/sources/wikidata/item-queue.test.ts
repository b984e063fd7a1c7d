import { expect, onTestFinished, test } from 'vitest';
import { answer } from '../../../test/helpers.ts';
import { item, wikidataApi } from '../../../test/wikidata.ts';
import { WikidataApi } from './api.ts';
import { ItemQueue } from './item-queue.ts';

const IDS = ['Q1', 'Q2', 'Q3', 'Q4', 'Q5'];
const RECORDS = Object.fromEntries(IDS.map((id) => [id, item(id, id)]));
const json = (body) => answer(200, {}, JSON.stringify(body));

async function found(misbehave) {
  const server = await wikidataApi(RECORDS, (response, asked) => misbehave(asked.get('ids').split('|'))?.(response));
  onTestFinished(server.close);
  return [...(await new WikidataApi(server.url).items(IDS, ['claims'])).keys()];
}

test('an id for which the whole request is refused costs only itself', async () => {
  const refusal = json({ error: { code: 'no-such-entity' } });
  expect(await found((ids) => (ids.includes('Q4') ? refusal : undefined))).toEqual(['Q1', 'Q2', 'Q3', 'Q5']);
});

test('what a reply leaves out is asked for again, and never taken as missing', async () => {
  const firstTwo = (ids) => json({ entities: Object.fromEntries(ids.slice(0, 2).map((id) => [id, RECORDS[id]])) });
  expect(await found(firstTwo)).toEqual(IDS);
  await expect(found(() => json({ entities: {} }))).rejects.toThrow('left items out');
});

test('labels are remembered up to a number, the least recently used going first, and statements are not', async () => {
  const asked = [];
  const queue = new ItemQueue(async (ids) => asked.push(...ids) && RECORDS, 2);
  for (const id of ['Q1', 'Q2', 'Q1', 'Q3', 'Q1', 'Q2']) await queue.item(id, ['labels']);
  for (const id of ['Q5', 'Q5']) await queue.item(id, ['claims']);
  expect(asked).toEqual(['Q1', 'Q2', 'Q3', 'Q2', 'Q5', 'Q5']);
});

test('a caller that is cancelled takes no other with it', async () => {
  const queue = new ItemQueue(async (_, __, signal) => signal?.throwIfAborted() ?? RECORDS);
  const both = [queue.item('Q1', ['labels'], AbortSignal.abort()), queue.item('Q1', ['labels'])];
  expect((await Promise.allSettled(both)).map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});
