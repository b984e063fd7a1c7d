// The questions that the page puts to its sources. With the parsers, this is fetched only when one is first put.

import { cachedFrom } from '../../runtime/cache.ts';
import { fileAt } from '../../site/file-at.ts';
import { holds, NO_ENDPOINT, siteSource } from '../../site/own-data.ts';
import { addressFor } from '../../sources/addresses.ts';
import type { GraphSource } from '../../sources/graph-source.ts';
import { EndpointError } from '../../sources/http.ts';
import { sourceAt, WikidataApi } from '../../sources/remote.ts';
import { type Choice, type Resolution, resolve, type Source } from '../../sources/source.ts';
import { CONFIG, EXAMPLES_FILE, EXAMPLES_NAME, HAS_OWN_FILE } from './config.ts';
import type { PageState } from './url.ts';

export { fileSource } from '../../sources/files.ts';
export { holds };

export type Origin = Pick<PageState, 'source' | 'endpoint' | 'wikidata'>;

/** The site's own file, or else the bundled one. */
export async function examples(): Promise<GraphSource> {
  return { ...(await fileAt(new URL(EXAMPLES_FILE, document.baseURI), cachedFrom)), name: EXAMPLES_NAME };
}

async function open(text: string, origin: Origin, file: Source | undefined): Promise<Source> {
  if (origin.source === 'examples') return examples();
  if (origin.source === 'endpoint') {
    if (!origin.endpoint) throw new Error(NO_ENDPOINT);
    return sourceAt(addressFor(text, origin));
  }
  if (!file)
    throw new Error('This address refers to a file, which stays on the device that opened it. Open the file again.');
  return file;
}

/** Gives null for an entity that the site's own file leaves to the site's endpoint. */
export async function lookUp(
  state: PageState,
  file: Source | undefined,
  enriches: boolean,
  signal: AbortSignal,
): Promise<Resolution | null> {
  const { entity, source } = state;
  if (source === 'examples' && HAS_OWN_FILE && (await siteSource(CONFIG, entity)).endpoint) return null;
  const wikidata = enriches ? new WikidataApi(state.wikidata) : undefined;
  return resolve(entity, await open(entity, state, file), signal, wikidata);
}

/** The endpoint gave no answer at all, as when the device is offline. */
function isOutage(error: Error): boolean {
  return error instanceof EndpointError && /could not be reached|timed out/.test(error.message);
}

/** Whether the examples can answer for an entity about which the endpoint failed with `error`. */
export async function canStandIn(entity: string, error: Error): Promise<boolean> {
  return isOutage(error) && holds(await examples(), entity);
}

export async function suggest(
  text: string,
  origin: Origin,
  file: Source | undefined,
  signal: AbortSignal,
): Promise<Choice[]> {
  return (await open(text, origin, file)).suggest(text, signal);
}
