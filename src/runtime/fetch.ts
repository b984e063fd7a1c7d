// Reads the files of a model folder over HTTP.

import type { ReadFile } from '../models/folder.ts';

export function fetchFrom(folder: string): ReadFile {
  return async (path, onBytes) => {
    // Revalidated, so that a new release never mixes with cached files of an old one.
    const response = await fetch(new URL(path, folder), { cache: 'no-cache' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onBytes(chunk.length);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  };
}

/** For the page's thread, which knows where the site is. */
export function shippedFolder(id: string): ReadFile {
  return fetchFrom(new URL(`models/${id}/`, document.baseURI).href);
}
