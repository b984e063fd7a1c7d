// The service worker. It keeps one release's files, and answers with them when the network does not.
// Models are kept by `runtime/cache.ts`. `scripts/offline.ts` builds this file, alone.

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

/** All or nothing: if a file fails, the old release stays. */
async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll([...FILES].map((url) => new Request(url, { cache: 'no-cache' })));
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
}

/** An asset's name holds its hash, so it never changes. Anything else may be of a newer release. */
async function answer(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  if (!kept) return fetch(request);
  // A host may redirect index.html, and a page cannot be answered with a response that was redirected.
  const copy = (): Response => new Response(kept.body, kept);
  return file.startsWith(`${site}assets/`) ? kept : fetch(request, { cache: 'no-cache' }).catch(copy);
}

scope.addEventListener('install', (event) => event.waitUntil(install()));
scope.addEventListener('activate', (event) => event.waitUntil(activate()));
scope.addEventListener('fetch', (event) => {
  const file = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (event.request.method === 'GET' && FILES.has(file)) event.respondWith(answer(event.request, file));
});

export {};
