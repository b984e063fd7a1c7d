// The library in a page or a worker, with models that are fetched and kept in the browser's cache.

import { modelAddress } from '../generators/catalogue.ts';
import { cachedFrom } from '../runtime/cache.ts';
import { fetchFrom } from '../runtime/fetch.ts';
import { Session } from '../runtime/session.ts';
import { libraryOn } from './library.ts';
import type { CommonOptions } from './types.ts';

export type * from './types.ts';

const here = (): string => globalThis.document?.baseURI ?? location.href;
const addressOf = (id: string, { models = 'models' }: CommonOptions): string =>
  modelAddress(id, new URL(models.replace(/\/?$/, '/'), here()));

export const { summarise, verbalise, select, abstract } = libraryOn({
  async file(address) {
    const { href } = new URL(address, here());
    const bytes = await fetchFrom(href)(href, () => {}).catch((cause: Error) => {
      throw new Error(`${address} could not be loaded (${cause.message}).`, { cause });
    });
    return { name: String(address), content: new Blob([bytes as BlobPart]) };
  },
  folder: (id, options) => [id, cachedFrom(addressOf(id, options))],
  async open(id, options, onProgress) {
    const session = await Session.open(id, addressOf(id, options), options.backend, { onProgress, onReport() {} });
    return (work) => session.run(work);
  },
});
