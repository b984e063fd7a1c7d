// Reads the files of a folder over HTTP.

import { concatBytes } from '@noble/hashes/utils.js';
import type { ReadFile } from '../networks/folder.ts';
import { mixedContent } from '../sources/addresses.ts';

export class StatusError extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

const STALL_SECONDS = 30;

/** A download is given up when nothing has arrived for `stallSeconds`. */
export function fetchFrom(folder: string, stallSeconds = STALL_SECONDS): ReadFile {
  return async (path, onBytes) => {
    const url = new URL(path, folder);
    const stall = new AbortController();
    const watch = (): ReturnType<typeof setTimeout> =>
      setTimeout(() => stall.abort(new Error(`nothing arrived for ${stallSeconds} seconds`)), stallSeconds * 1000);
    let timer = watch();
    const chunks: Uint8Array[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>): void => {
      clearTimeout(timer);
      timer = watch();
      chunks.push(chunk);
      onBytes(chunk.length);
    };
    try {
      // Revalidated, so that a new release never mixes with cached files of an old one.
      const response = await fetch(url, { cache: 'no-cache', signal: stall.signal });
      if (!response.ok) throw new StatusError(response.status);
      await response.body?.pipeTo(new WritableStream({ write }));
      return concatBytes(...chunks);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      const unreached = mixedContent(url) ?? 'it could not be reached';
      throw new Error(chunks.length > 0 ? 'its download was cut short' : unreached, { cause: error });
    } finally {
      clearTimeout(timer);
    }
  };
}
