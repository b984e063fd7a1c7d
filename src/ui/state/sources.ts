// The sources that the page can read, and their answers as React state.

import OPENING_EXAMPLE from 'virtual:opening-example';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { fetchFrom } from '../../runtime/fetch.ts';
import { enrichesByDefault, isPublicService } from '../../sources/addresses.ts';
import type { GraphSource } from '../../sources/graph-source.ts';
import type { Choice, Resolution } from '../../sources/source.ts';
import type { Origin } from './ask.ts';
import { EXAMPLES, EXAMPLES_SOURCE, HAS_OWN_EXAMPLES } from './config.ts';
import { go } from './page.tsx';
import { useSettled } from './pause.ts';
import type { PageState } from './url.ts';

/** `id` tells one opening of a file from the next, in the cache. */
export interface OpenFiles {
  id: number;
  source: GraphSource;
}

const MIN_SUGGESTION_LENGTH = 2;

export const ask = (): Promise<typeof import('./ask.ts')> => import('./ask.ts');

function keyOf({ source, endpoint, wikidata }: Origin, files: OpenFiles | undefined): unknown[] {
  return [source, wikidata, source === 'endpoint' ? endpoint : source === 'file' && files?.id];
}

/** Whether Wikidata is asked for the facts that an entity lacks. */
export function enriches({ enrich, source, endpoint }: PageState): boolean {
  return source !== 'examples' && (enrich ?? enrichesByDefault(source === 'endpoint' ? endpoint : undefined));
}

/** The first bundled example was looked up when the site was built, so it needs no parser and none of the others. */
async function prepared({ source, entity }: PageState): Promise<Resolution | undefined> {
  if (!OPENING_EXAMPLE || HAS_OWN_EXAMPLES || source !== 'examples' || entity !== EXAMPLES[0]) return undefined;
  return fetchFrom(document.baseURI)(OPENING_EXAMPLE, () => {})
    .then((bytes) => JSON.parse(new TextDecoder().decode(bytes)))
    .catch(() => undefined);
}

export interface Found {
  data?: Resolution | null;
  /** Set once nothing more will be tried. */
  error?: Error;
  isFetching: boolean;
  /** Why the last attempt failed, while another is made. */
  failure?: Error | null;
  /** Why the examples stand in for the endpoint. */
  outage?: string;
  retry(): void;
}

/** When another source has to answer, the address is changed to name it, so it always says whose facts are shown. */
export function useResolution(state: PageState, files: OpenFiles | undefined): Found {
  const { entity, source, endpoint } = state;
  const { data, error, isFetching, failureReason, refetch } = useQuery({
    queryKey: ['entity', ...keyOf(state, files), entity, enriches(state)],
    queryFn: async ({ signal }) =>
      (await prepared(state)) ?? (await ask()).lookUp(state, files?.source, enriches(state), signal),
    enabled: Boolean(entity),
  });
  const failed = (!isFetching && error) || undefined;

  // The examples say nothing of what a person's own endpoint holds, so they stand in for one only offline.
  const mayStandIn =
    source === 'endpoint' && EXAMPLES_SOURCE === 'examples' && (isPublicService(endpoint) || !navigator.onLine);
  const standIn = useQuery({
    queryKey: ['stand-in', entity, failed?.message],
    queryFn: async () => (await ask()).canStandIn(entity, failed as Error),
    enabled: mayStandIn && Boolean(failed),
  });
  const cause = mayStandIn && standIn.data ? failed?.message : undefined;
  const [outage, setOutage] = useState<{ entity: string; cause: string }>();
  useEffect(() => {
    if (data === null) go({ entity, source: 'endpoint' }, 'replace');
    if (!cause) return setOutage((old) => (old?.entity === entity && source === 'examples' ? old : undefined));
    setOutage({ entity, cause });
    go({ source: 'examples' }, 'replace');
  }, [data, cause, entity, source]);

  const isMoving = data === null || standIn.isFetching || Boolean(cause);
  return {
    data,
    error: isMoving ? undefined : failed,
    isFetching: isFetching || isMoving,
    failure: failureReason,
    outage: outage?.cause,
    retry: () => void refetch(),
  };
}

const RICHEST_CHOICES = 24;

/** The entities of a file to choose from: the reader's, or else that of the examples. */
export function useRichest(files: OpenFiles | undefined, enabled: boolean): { data?: Choice[]; error: Error | null } {
  return useQuery({
    queryKey: ['richest', files?.id, enabled],
    queryFn: async () => (files?.source ?? (await (await ask()).examples())).richest(RICHEST_CHOICES),
    enabled,
  });
}

/** Suggestions are a courtesy: when they fail, there are none. */
export function useSuggestions(text: string, origin: Origin, files?: OpenFiles): Choice[] {
  const settled = useSettled(text.trim());
  const { data } = useQuery({
    queryKey: ['suggestions', ...keyOf(origin, files), settled],
    queryFn: async ({ signal }) => (await ask()).suggest(settled, origin, files?.source, signal),
    // A text that has just been withdrawn from this source is still the settled one for a moment.
    enabled: Boolean(text) && settled.length >= MIN_SUGGESTION_LENGTH,
    retry: false,
  });
  return (text && data) || [];
}
