// The service worker. It keeps one release's files, and answers with them when the network or the host does not.
// Models are kept by `runtime/cache.ts`. `scripts/offline.ts` builds this file, alone.

import { isHostFault, PATIENCE_SECONDS } from '../runtime/outage.ts';

declare const RELEASE: { id: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const site = scope.registration.scope;
/** The number is the version of the layout. Several sites may share an origin. */
const PREFIX = `neural-wikipedian-site-1 ${site} `;
const CACHE = PREFIX + RELEASE.id;
const FILES = new Set(RELEASE.files.map((file) => site + file));

/** The page cannot write without these. The site's owner may have deleted any other file. */
const NEEDED = /^(index\.html$|assets\/|models\/selector\/)/;
/** These must all be of one release. Any other file is data, which the owner may edit in place. */
const OF_RELEASE = /\.(html|js)$|^(assets|models|evaluation)\//;

/** All or nothing: if a file fails, the old release stays. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      const response = await fetch(site + file, { cache: 'no-cache' });
      if (response.ok) await cache.put(site + file, response);
      else if (NEEDED.test(file) || isHostFault(response.status)) throw new Error(`${file}: HTTP ${response.status}`);
    }),
  );
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
}

/** An asset's name holds its hash, so it never changes. Anything else may be of a newer release. */
async function answer(event: WorkerEvent, file: string): Promise<Response> {
  const kept = await caches.match(site + file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  if (!kept) return fetch(event.request);
  if (file.startsWith('assets/')) return kept;
  const fresh = await fromHost(event.request);
  // A host may redirect index.html, and a page cannot be answered with a response that was redirected.
  if (!fresh) return new Response(kept.body, kept);
  if (fresh.ok && !OF_RELEASE.test(file)) {
    const copy = fresh.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(site + file, copy)));
  }
  return fresh;
}

/** Undefined when the host does not answer in time, or not properly. A page has to arrive whole. */
async function fromHost(request: Request): Promise<Response | undefined> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(request, { cache: 'no-cache', signal: late.signal });
    if (request.mode === 'navigate') await response.clone().arrayBuffer();
    // A host refuses a long query with 414 or 431, though only the page reads it.
    return isHostFault(response.status) || [414, 431].includes(response.status) ? undefined : response;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

scope.addEventListener('install', (event) => event.waitUntil(install()));
scope.addEventListener('activate', (event) => event.waitUntil(activate()));
scope.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (event.request.method === 'GET' && FILES.has(url)) event.respondWith(answer(event, url.slice(site.length)));
});
