// Keeps files in the browser, so that the next visit downloads only a model's manifest, and works offline without it.

import { bytesToHex } from '@noble/hashes/utils.js';
import type { ReadFile } from '../networks/folder.ts';
import { fetchFrom, StatusError } from './fetch.ts';

/** The number is the version of its layout: a key is a file's address, with `?sha256=` if it has a checksum. */
export const MODEL_CACHE = 'neural-wikipedian-models-1';

type Bytes = Uint8Array<ArrayBuffer>;

/** Storage that is absent, full, refused or damaged only costs a download. */
async function inCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(MODEL_CACHE));
  } catch {
    return undefined;
  }
}

const stored = (key: string): Promise<Bytes | undefined> =>
  inCache(async (cache) => {
    const response = await cache.match(key);
    return response && new Uint8Array(await response.arrayBuffer());
  });

/** An older release's file goes first. */
const store = (key: string, bytes: Bytes): Promise<void> =>
  inCache(async (cache) => {
    await cache.delete(key, { ignoreSearch: key.includes('?sha256=') });
    await cache.put(key, new Response(bytes));
  });

/** A file with a checksum is taken from the store if it can be. One without is taken from there only when the network fails. */
export function cachedFrom(folder: string): ReadFile {
  const download = fetchFrom(folder);
  return async (path, onBytes, sha256) => {
    const key = new URL(path, folder).href + (sha256 ? `?sha256=${sha256}` : '');
    const isWhole = async (bytes: Bytes): Promise<boolean> =>
      !sha256 ||
      (isSecureContext && bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))) === sha256);
    const old = await stored(key);
    if (old && sha256 && (await isWhole(old))) {
      onBytes(old.length);
      return old;
    }
    try {
      const bytes = new Uint8Array(await download(path, onBytes));
      if (await isWhole(bytes)) await store(key, bytes);
      return bytes;
    } catch (error) {
      if (!old || sha256 || error instanceof StatusError) throw error;
      return old;
    }
  };
}

/** For the page's thread, which knows where the site is. */
export function shippedFolder(id: string): ReadFile {
  return cachedFrom(new URL(`models/${id}/`, document.baseURI).href);
}
