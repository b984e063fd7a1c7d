import { afterEach, expect, test, vi } from 'vitest';
import { storage } from '../../test/storage.ts';
import { cachedFrom, forgetAllBut } from './cache.ts';

const read = () =>
  cachedFrom('http://127.0.0.1/models/m/')('manifest.json', () => {}).then((bytes) => Buffer.from(bytes).toString());
const refuse = (name) => () => Promise.reject(new DOMException('No.', name));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ['absent', undefined],
  ['refused', { open: refuse('SecurityError') }],
  ['full', storage(refuse('QuotaExceededError'))],
])('storage that is %s only costs the download', async (_, caches) => {
  vi.stubGlobal('caches', caches).stubGlobal('fetch', async () => new Response('new'));
  expect(await read()).toBe('new');
});

test('the newest copy answers when the network does not, but not for a file that is gone', async () => {
  vi.stubGlobal('caches', storage());
  for (const text of ['old', 'new']) {
    vi.stubGlobal('fetch', async () => new Response(text));
    expect(await read()).toBe(text);
  }
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  expect(await read()).toBe('new');
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
  await expect(read()).rejects.toThrow('HTTP 404');
});

test("the files that a model's manifest no longer names are deleted, and no others", async () => {
  const folder = 'http://127.0.0.1/models/m/';
  const stays = [`${folder}manifest.json`, `${folder}a?sha256=aa`, 'http://127.0.0.1/models/n/b?sha256=bb'];
  const kept = new Set([...stays, `${folder}b?sha256=bb`]);
  const cache = { keys: async () => [...kept].map((url) => ({ url })), delete: async (url) => kept.delete(url) };
  vi.stubGlobal('caches', { open: async () => cache });
  await forgetAllBut(folder, { weights: [{ path: 'a', sha256: 'aa' }] });
  expect([...kept]).toEqual(stays);
});

const hang = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const status = (code) => async () => new Response('', { status: code });

test.each([
  ['answers 500', status(500)],
  ['answers 429', status(429)],
  ['hangs', hang],
])('what was last known of a file, even its absence, stands when the host %s', async (_, faulty) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }).stubGlobal('caches', storage());
  const outcome = (fetch) => {
    vi.stubGlobal('fetch', (...given) => {
      const reply = fetch(...given);
      if (fetch === hang) vi.advanceTimersByTime(4001);
      return reply;
    });
    return read().catch((error) => error.message);
  };
  await outcome(async () => new Response('kept'));
  expect(await outcome(faulty)).toBe('kept');
  await outcome(status(404));
  expect(await outcome(faulty)).toBe('HTTP 404');
});

test('a download that stalls is given up', async () => {
  vi.useFakeTimers().stubGlobal('fetch', hang);
  const failed = expect(read()).rejects.toThrow('nothing arrived for 30 seconds');
  await vi.advanceTimersByTimeAsync(30_001);
  await failed;
});
