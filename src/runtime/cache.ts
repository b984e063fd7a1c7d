// Keeps files in the browser, so that the next visit downloads only a model's manifest, and works offline without it.

import { bytesToHex } from '@noble/hashes/utils.js';
import type { ReadFile } from '../networks/folder.ts';
import { fetchFrom, StatusError } from './fetch.ts';
import { isHostFault, PATIENCE_SECONDS } from './outage.ts';

/** The number is the version of its layout: a key is a file's address, with `?sha256=` if it has a checksum. */
export const MODEL_CACHE = 'neural-wikipedian-models-1';

type Bytes = Uint8Array<ArrayBuffer>;

/** Storage that is absent, full, refused or damaged only costs the work that it would have saved. */
export async function inCache<T>(use: (cache: Cache) => Promise<T>, name = MODEL_CACHE): Promise<T | undefined> {
  try {
    return await use(await caches.open(name));
  } catch {
    return undefined;
  }
}

/** Stored for a file that the host does not have, so that its absence is known offline too. */
const ABSENT = 404;
type Copy = Bytes | typeof ABSENT;

const stored = (key: string): Promise<Copy | undefined> =>
  inCache(async (cache) => {
    const response = await cache.match(key);
    return response?.status === ABSENT ? ABSENT : response && new Uint8Array(await response.arrayBuffer());
  });

/** An older release's file goes first. */
const store = (key: string, copy: Copy): Promise<void> =>
  inCache(async (cache) => {
    await cache.delete(key, { ignoreSearch: key.includes('?sha256=') });
    await cache.put(key, copy === ABSENT ? new Response(null, { status: ABSENT }) : new Response(copy));
  });

/**
 * A file with a checksum is taken from the store if it can be. One without is taken from there only when the network
 * fails, or the host hangs or is in trouble.
 */
export function cachedFrom(folder: string): ReadFile {
  return async (path, onBytes, sha256) => {
    const key = new URL(path, folder).href + (sha256 ? `?sha256=${sha256}` : '');
    const isWhole = async (bytes: Bytes): Promise<boolean> =>
      !sha256 ||
      (isSecureContext && bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))) === sha256);
    const old = await stored(key);
    if (sha256 && old instanceof Uint8Array && (await isWhole(old))) {
      onBytes(old.length);
      return old;
    }
    const fallback = sha256 ? undefined : old;
    try {
      const bytes = new Uint8Array(await fetchFrom(folder, fallback && PATIENCE_SECONDS)(path, onBytes));
      if (await isWhole(bytes)) await store(key, bytes);
      return bytes;
    } catch (error) {
      const status = error instanceof StatusError && error.status;
      if (status === ABSENT && !sha256) await store(key, ABSENT);
      if (!fallback || (status && !isHostFault(status))) throw error;
      if (fallback === ABSENT) throw new StatusError(ABSENT);
      return fallback;
    }
  };
}

/** Deletes the files with a checksum that an earlier release of a model had, and that its manifest no longer names. */
export function forgetAllBut(folder: string, manifest: object): Promise<void> {
  const named = JSON.stringify(manifest);
  return inCache(async (cache) => {
    for (const { url } of await cache.keys()) {
      const [, sha256] = url.startsWith(folder) ? url.split('?sha256=') : [];
      if (sha256 && !named.includes(sha256)) await cache.delete(url);
    }
  });
}

/** For the page's thread, which knows where the site is. */
export function shippedFolder(id: string): ReadFile {
  return cachedFrom(new URL(`models/${id}/`, document.baseURI).href);
}
