import { expect, onTestFinished, test } from 'vitest';
import { faultyEndpoint } from '../../test/helpers.ts';
import { get } from './http.ts';

async function replyOf(write) {
  const server = await faultyEndpoint(
    { url: 'http://127.0.0.1/' },
    { misbehave: (response) => write(response) ?? true },
  );
  onTestFinished(server.close);
  return get(new URL(server.url), 'text/plain', 30_000);
}

test('a reply without end is refused at the limit', async () => {
  const endless = (response) => {
    const more = () => void response.write(Buffer.alloc(1e6, '#'));
    response.on('drain', more);
    more();
  };
  await expect(replyOf(endless)).rejects.toThrow('over the limit of 30 MB');
});

test('a reply that is cut short is not taken for a whole one, and may be asked for again', async () => {
  const cut = (response) =>
    void response.writeHead(200, { 'Content-Length': 999 }).write('<a:a> <a:b> <a:c> .\n', () => response.destroy());
  await expect(replyOf(cut)).rejects.toMatchObject({
    message: expect.stringContaining('cut its reply short'),
    retryAfterMs: 0,
  });
});
