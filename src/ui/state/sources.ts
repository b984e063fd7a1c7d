// The sources that the page can read, and the queries that it puts to them.

import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { cachedFrom } from '../../runtime/cache.ts';
import { fileAt } from '../../site/file-at.ts';
import { addressFor, enrichesByDefault } from '../../sources/addresses.ts';
import type { GraphSource } from '../../sources/graph-source.ts';
import { type Choice, type Resolution, resolve, type Source } from '../../sources/source.ts';
import { EXAMPLES_FILE } from './config.ts';
import { useSettled } from './pause.ts';
import type { PageState } from './url.ts';

/** `id` tells one opening of a file from the next, in the cache. */
export interface OpenFiles {
  id: number;
  source: GraphSource;
}

type Origin = Pick<PageState, 'source' | 'endpoint' | 'wikidata'>;

const MIN_SUGGESTION_LENGTH = 2;

const remote = (): Promise<typeof import('../../sources/remote.ts')> => import('../../sources/remote.ts');

async function open(text: string, origin: Origin, files: OpenFiles | undefined): Promise<Source> {
  const { source } = origin;
  if (source === 'endpoint') return (await remote()).sourceAt(addressFor(text, origin));
  if (source === 'examples')
    return { ...(await fileAt(new URL(EXAMPLES_FILE, document.baseURI), cachedFrom)), name: 'the bundled examples' };
  if (!files)
    throw new Error('This address refers to a file, which stays on the device that opened it. Open the file again.');
  return files.source;
}

function keyOf({ source, endpoint, wikidata }: Origin, files: OpenFiles | undefined): unknown[] {
  return [source, wikidata, source === 'endpoint' ? endpoint : source === 'file' && files?.id];
}

/** Whether Wikidata is asked for the facts that an entity lacks. */
export function enriches({ enrich, source, endpoint }: PageState): boolean {
  return source !== 'examples' && (enrich ?? enrichesByDefault(source === 'endpoint' ? endpoint : undefined));
}

export function useResolution(state: PageState, files: OpenFiles | undefined): UseQueryResult<Resolution> {
  return useQuery({
    queryKey: ['entity', ...keyOf(state, files), state.entity, enriches(state)],
    queryFn: async ({ signal }) =>
      resolve(
        state.entity,
        await open(state.entity, state, files),
        signal,
        enriches(state) ? new (await remote()).WikidataApi(state.wikidata) : undefined,
      ),
    enabled: Boolean(state.entity),
  });
}

/** Suggestions are a courtesy: when they fail, there are none. */
export function useSuggestions(text: string, origin: Origin, files?: OpenFiles): Choice[] {
  const settled = useSettled(text.trim());
  const { data } = useQuery({
    queryKey: ['suggestions', ...keyOf(origin, files), settled],
    queryFn: async ({ signal }) => (await open(settled, origin, files)).suggest(settled, signal),
    enabled: settled.length >= MIN_SUGGESTION_LENGTH,
    retry: false,
  });
  return (text && data) || [];
}
