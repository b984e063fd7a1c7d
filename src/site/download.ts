// Fetches a user's file from the web, up to a limit, and keeps what is made of it for the life of the page.

import { percentDecode } from '../rdf/names.ts';
import type { fetchFrom } from '../runtime/fetch.ts';

/** The file did not arrive, as against one that arrived and cannot be read. */
export class LoadError extends Error {}

export async function download(
  url: URL,
  reader: typeof fetchFrom,
  megabytes: number,
): Promise<{ name: string; bytes: Uint8Array }> {
  const name = percentDecode(url.pathname.replace(/.*\//, ''));
  let size = 0;
  const count = (more: number): void => {
    size += more;
    if (size > megabytes * 1e6) throw new RangeError(`it is over the limit of ${megabytes} MB`);
  };
  const bytes = await reader(url.href)(url.href, count).catch((cause: Error) => {
    throw new LoadError(`${name} could not be loaded from ${url.host} (${cause.message}).`, { cause });
  });
  return { name, bytes };
}

/** What failed is made again when it is next asked for. */
export function kept<T>(made: Map<string, Promise<T>>, key: string, make: () => Promise<T>): Promise<T> {
  const value = made.get(key) ?? make();
  made.set(key, value);
  value.catch(() => made.delete(key));
  return value;
}
