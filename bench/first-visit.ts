// `npm run bench -- --first-visit`: how long a new reader waits for a lead, on a link of 10 Mbit/s to a host that
// serves the build as GitHub Pages does. The link is narrowed in the server, so that the workers share it too.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../e2e/launch.ts';
import { listen } from '../src/cli/listen.ts';
import { type Spread, saySpread, spreadOf } from '../src/runtime/timing.ts';

const OUT = 'work/first-visit';
const MEGABITS = 10;
const BYTES_A_MILLISECOND = (MEGABITS * 1000) / 8;
/** The replies that are under way take turns on the link, with this many bytes each. */
const TURN_BYTES = 16_384;

/** The types that a browser insists on. */
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** By the test id of the element that shows it. `target` is in seconds. */
const LEADS = {
  'plain-lead': { name: 'The plain lead', target: 1.5 },
  summary: { name: 'The Writer’s lead', target: 20 },
};

/** Runs in the page, and notes the second at which each lead appears. */
const STOPWATCH = `window.seen = {};
new MutationObserver(() => {
  for (const id of ${JSON.stringify(Object.keys(LEADS))})
    if (document.querySelector('[data-testid=' + id + ']')) seen[id] ??= performance.now() / 1000;
}).observe(document, { childList: true, subtree: true, attributeFilter: ['data-testid'] });`;

export interface FirstVisit {
  browser: string;
  backend: string;
  megabits: number;
  /** What had been sent when the Writer's lead appeared. */
  megabytes: number;
  /** A lead that was never shown has no `seconds`. */
  leads: { name: string; target: number; seconds?: Spread }[];
}

/** Every file is compressed beforehand, and may be cached for ten minutes and then revalidated. */
function pagesHost(folder: string, onSent: (bytes: number) => void): RequestListener {
  const files = new Map(
    (readdirSync(folder, { recursive: true }) as string[])
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [`/${file.replaceAll(sep, '/')}`, gzipSync(readFileSync(join(folder, file)))]),
  );
  let freeAt = 0;
  return async (request, response) => {
    const path = new URL(request.url ?? '', 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = files.get(path);
    if (!body) return void response.writeHead(404).end();
    const etag = `"${body.length}"`;
    response.setHeader('ETag', etag).setHeader('Cache-Control', 'max-age=600');
    if (request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Content-Length': body.length });

    freeAt = Math.max(freeAt, performance.now());
    for (let at = 0; at < body.length && !response.destroyed; at += TURN_BYTES) {
      const part = body.subarray(at, at + TURN_BYTES);
      freeAt += part.length / BYTES_A_MILLISECOND;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(part);
      onSent(part.length);
    }
    response.end();
  };
}

/** Each round opens the site's front page in a browser that has stored nothing. */
export async function timeFirstVisit(rounds: number): Promise<FirstVisit> {
  await build({ logLevel: 'error', build: { outDir: OUT } });
  let sent = 0;
  const site = await listen(createServer(pagesHost(OUT, (bytes) => (sent += bytes))), 0, '/');
  const browser = await chromium.launch(launchOptions());
  try {
    const visits: { seen: Record<string, number>; sent: number }[] = [];
    let backend = '';
    for (let round = 0; round < rounds; round++) {
      const page = await browser.newPage();
      await page.addInitScript(STOPWATCH);
      sent = 0;
      await page.goto(site.url);
      await page.getByTestId('summary').waitFor({ timeout: 180_000 });
      visits.push({ sent, seen: await page.evaluate('seen') });
      backend = await page.getByTestId('backend').innerText();
      await page.close();
    }
    const leads = Object.entries(LEADS).map(([id, lead]) => {
      const seconds = visits.flatMap(({ seen }) => seen[id] ?? []);
      return { ...lead, ...(seconds.length > 0 && { seconds: spreadOf(seconds) }) };
    });
    const megabytes = spreadOf(visits.map((visit) => visit.sent)).median / 1e6;
    return { browser: `Chromium ${browser.version()}`, backend, megabits: MEGABITS, megabytes, leads };
  } finally {
    await browser.close();
    site.server.close().closeAllConnections();
  }
}

export function sayFirstVisit({ browser, backend, megabits, megabytes, leads }: FirstVisit): string {
  const rows = leads.map(({ name, seconds, target }) => [name, seconds ? saySpread(seconds) : 'Not shown', target]);
  return [
    `A first visit at ${megabits} Mbit/s, in ${browser} on ${backend}, fetched ${megabytes.toFixed(1)} MB.\n`,
    ...[['', 'Seconds', 'Target'], ['---', '---', '---'], ...rows].map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n');
}
