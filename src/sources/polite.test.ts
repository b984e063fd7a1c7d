import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EndpointError } from './http.ts';
import { politeGet } from './polite.ts';
import { checkedContact, isWikimedia } from './wikimedia.ts';

// Nothing is sent. Each test has a host of its own, which stands for Wikimedia's unless its port is 1.
vi.mock('./wikimedia.ts', async (original) => ({ ...(await original()), isWikimedia: ({ port }) => port !== '1' }));
let hosts = 1000;
const newHost = () => new URL(`http://127.0.0.1:${hosts++}/`);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function run(count, manners, reply = () => ({}), url = newHost()) {
  const started = Date.now();
  const sent = [];
  const get = politeGet(manners, async () => reply(sent.push(Date.now() - started)));
  const results = Promise.allSettled(Array.from({ length: count }, () => get(url, '', 1)));
  await vi.runAllTimersAsync();
  return { sent, results: await results };
}

const throttled = (ms, times) => (count) => {
  if (count <= times) throw new EndpointError('429', ms, 'throttled');
};

test.each([
  [undefined, 10],
  ['ops@museum.example', 200],
])('with the contact %s, no minute holds more than %i requests, and none is wasted', async (contact, limit) => {
  const onWait = vi.fn();
  const { sent } = await run(3 * limit, { contact, onWait });
  expect(sent).toEqual([0, 61_000, 122_000].flatMap((at) => Array(limit).fill(at)));
  expect(onWait.mock.calls).toEqual(Array(2).fill([expect.any(String), 61, limit]));
});

test('shards divide the allowance, and more shards than requests send none', async () => {
  expect((await run(4, { shards: 3 })).sent).toEqual([0, 0, 0, 61_000]);
  const { sent, results } = await run(1, { shards: 11 });
  expect([sent, results[0].reason.message]).toEqual([[], expect.stringMatching(/too few for 11 shards.*--contact/)]);
});

test('each host has its own count, which all callers share, and other hosts have none', async () => {
  const url = newHost();
  await run(10, {}, undefined, url);
  expect((await run(1, {})).sent).toEqual([0]);
  expect((await run(1, {}, undefined, url)).sent).toEqual([61_000]);
  expect((await run(300, {}, undefined, new URL('http://127.0.0.1:1/'))).sent.at(-1)).toBe(0);
});

test.each([
  [45_000, 2, [0, 45_000, 90_000], 'fulfilled'],
  [0, 1, [0, 61_000], 'fulfilled'],
  [5000, 99, [0, 5000, 10_000, 15_000, 20_000], 'rejected'],
  [121_000, 1, [0], 'rejected'],
])('a 429 that asks for %i ms, %i times, is sent at %j', async (ms, times, sent, status) => {
  expect(await run(1, { isPatient: true }, throttled(ms, times))).toMatchObject({ sent, results: [{ status }] });
});

test('a wait can be cancelled', async () => {
  const url = newHost();
  await run(10, {}, undefined, url);
  const controller = new AbortController();
  const send = vi.fn();
  const waiting = politeGet({}, send)(url, '', 1, controller.signal);
  controller.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  expect([send.mock.calls.length, vi.getTimerCount()]).toEqual([0, 0]);
});

test("Wikimedia's hosts are known by their domain", async () => {
  const real = (await vi.importActual('./wikimedia.ts')).isWikimedia;
  const names = ['www.wikidata.org', 'query.wikidata.org', 'dbpedia.org', 'mywikidata.org', 'wikidata.org.example'];
  expect(real).not.toBe(isWikimedia);
  expect(names.map((hostname) => real({ hostname }))).toEqual([true, true, false, false, false]);
});

test.each(['', 'Ada', 'a@b.example\r\nX: y', 'åsa@b.example'])('%j is refused as a contact', (text) => {
  expect(() => checkedContact(text)).toThrow('email address or an http(s) URL');
});
