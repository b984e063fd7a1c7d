// An RDF file on the web as a source of triples. Each is read once for a page.

import { percentDecode } from '../rdf/names.ts';
import { fetchFrom } from '../runtime/fetch.ts';
import { fileSource, MAX_FILE_MEGABYTES } from '../sources/files.ts';
import type { GraphSource } from '../sources/graph-source.ts';

const GZIP = 0x1f;

const opened = new Map<string, Promise<GraphSource>>();

export function fileAt(url: URL, reader = fetchFrom): Promise<GraphSource> {
  const source = opened.get(url.href) ?? read(url, reader);
  opened.set(url.href, source);
  source.catch(() => opened.delete(url.href));
  return source;
}

async function read(url: URL, reader: typeof fetchFrom): Promise<GraphSource> {
  const name = percentDecode(url.pathname.split('/').at(-1) ?? '');
  let size = 0;
  const count = (more: number): void => {
    size += more;
    if (size > MAX_FILE_MEGABYTES * 1e6) throw new RangeError(`it is over the limit of ${MAX_FILE_MEGABYTES} MB`);
  };
  const bytes = await reader(url.href)(url.href, count).catch((cause: Error) => {
    throw new Error(`${name} could not be loaded from ${url.host} (${cause.message}).`, { cause });
  });
  // Some hosts send a .gz file as an encoding, which the browser has undone.
  const own = bytes[0] === GZIP ? name : name.replace(/\.gz$/i, '');
  const source = await fileSource([{ name: own, content: new Blob([bytes as BlobPart]) }]);
  return { ...source, name: `${name} on ${url.host}` };
}
