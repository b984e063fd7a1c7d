// Keeps a model's files in the browser, under their checksums, so that the next visit downloads only the manifest.

import { bytesToHex } from '@noble/hashes/utils.js';
import type { ReadFile } from '../models/folder.ts';
import { fetchFrom } from './fetch.ts';

/** The number is the version of its layout: a key is a file's address with `?sha256=`. */
export const MODEL_CACHE = 'neural-wikipedian-models-1';

/** Storage that is full, refused or damaged only costs a download. */
export function cachedFrom(folder: string): ReadFile {
  const download = fetchFrom(folder);
  return async (path, onBytes, sha256) => {
    const cache = sha256 && (await globalThis.caches?.open(MODEL_CACHE).catch(() => undefined));
    if (!cache) return download(path, onBytes);
    const key = `${new URL(path, folder)}?sha256=${sha256}`;
    const isWhole = async (bytes: Uint8Array<ArrayBuffer>): Promise<boolean> =>
      bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))) === sha256;

    const stored = await cache
      .match(key)
      .then(async (response) => response && new Uint8Array(await response.arrayBuffer()))
      .catch(() => undefined);
    if (stored && (await isWhole(stored))) {
      onBytes(stored.length);
      return stored;
    }
    const bytes = new Uint8Array(await download(path, onBytes));
    // An older release's file goes first.
    if (await isWhole(bytes))
      await cache
        .delete(key, { ignoreSearch: true })
        .then(() => cache.put(key, new Response(bytes)))
        .catch(() => {});
    return bytes;
  };
}
