// The questions that the page puts to its sources. With the parsers, this is fetched only when one is first put.

import { cachedFrom } from '../../runtime/cache.ts';
import { fileAt } from '../../site/file-at.ts';
import { NO_ENDPOINT } from '../../site/own-data.ts';
import { addressFor } from '../../sources/addresses.ts';
import { EndpointError } from '../../sources/http.ts';
import { sourceAt, WikidataApi } from '../../sources/remote.ts';
import { bearersIn, type Choice, type Resolution, resolve } from '../../sources/source.ts';
import { EXAMPLES_FILE, EXAMPLES_NAME, HAS_OWN_FILE, SITE_ENDPOINT } from './config.ts';
import { GraphInWorker } from './graphs/in-worker.ts';
import { type Questions, questionsOf } from './graphs/questions.ts';
import { baseLexicon, lexicons } from './lexicon.ts';
import type { OpenFile } from './open-file.ts';
import type { PageState } from './url.ts';

export type Origin = Pick<PageState, 'source' | 'endpoint' | 'wikidata'>;

const address = new URL(EXAMPLES_FILE, document.baseURI);
const sitesFile = new GraphInWorker(async () => ({
  address: address.href,
  name: EXAMPLES_NAME,
  contexts: (await baseLexicon())?.contexts,
}));
let bundled: Questions | undefined;

/** The site's own file, which may be large, or else the bundled one, which is not worth a worker. */
export async function examples(): Promise<{ graph: Questions }> {
  if (HAS_OWN_FILE) return sitesFile.ready();
  const source = { ...(await fileAt(address, cachedFrom)), name: EXAMPLES_NAME };
  bundled ??= questionsOf(() => source);
  return { graph: bundled };
}

/** For any source but an endpoint. */
export async function graphOf(source: Origin['source'], file: OpenFile | undefined): Promise<{ graph: Questions }> {
  return source === 'file' ? (await import('./graphs/reader-file.ts')).workerFor(file).ready() : examples();
}

function addressOf(text: string, origin: Origin): string {
  if (!origin.endpoint) throw new Error(NO_ENDPOINT);
  return addressFor(text, origin);
}

/** Gives null for an entity that the site's own file leaves to the site's endpoint. */
export async function lookUp(
  state: PageState,
  file: OpenFile | undefined,
  enriches: boolean,
  signal: AbortSignal,
): Promise<Resolution | null> {
  const { entity, source, wikidata } = state;
  const inUse = await lexicons(state);
  if (source === 'endpoint') {
    const endpoint = sourceAt(addressOf(entity, state), undefined, undefined, inUse.lexicon);
    return resolve(entity, endpoint, signal, enriches ? new WikidataApi(wikidata) : undefined);
  }
  const { graph } = await graphOf(source, file);
  if (source === 'examples' && HAS_OWN_FILE && SITE_ENDPOINT && !(await graph.holds(entity, inUse.base))) return null;
  return graph.resolve(entity, inUse, enriches ? wikidata : undefined);
}

/** The endpoint gave no answer at all, as when the device is offline. */
function isOutage(error: Error): boolean {
  return error instanceof EndpointError && /could not be reached|timed out/.test(error.message);
}

/** Whether the examples can answer for an entity about which the endpoint failed with `error`. */
export async function canStandIn(entity: string, error: Error): Promise<boolean> {
  return isOutage(error) && (await examples()).graph.holds(entity, await baseLexicon());
}

export async function suggest(
  text: string,
  origin: Origin,
  file: OpenFile | undefined,
  signal: AbortSignal,
): Promise<Choice[]> {
  const base = await baseLexicon();
  return origin.source === 'endpoint'
    ? sourceAt(addressOf(text, origin), undefined, undefined, base).suggest(text, signal)
    : (await graphOf(origin.source, file)).graph.suggest(text, base);
}

/** The entities that bear a name, in the source that has `entity`. */
export async function bearers(
  name: string,
  state: Origin & { entity: string },
  file: OpenFile | undefined,
  signal: AbortSignal,
): Promise<Choice[]> {
  const base = await baseLexicon();
  return state.source === 'endpoint'
    ? bearersIn(sourceAt(addressOf(state.entity, state), undefined, undefined, base), name, signal)
    : (await graphOf(state.source, file)).graph.bearers(name, base);
}

export async function richest(
  count: number,
  source: Origin['source'],
  file: OpenFile | undefined,
): ReturnType<Questions['richest']> {
  return (await graphOf(source, file)).graph.richest(count, await baseLexicon());
}
