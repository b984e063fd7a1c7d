// The sources that the page can read, and their answers as React state.

import OPENING_EXAMPLE from 'virtual:opening-example';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Summary } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import { fetchFrom } from '../../runtime/fetch.ts';
import { enrichesByDefault, isPublicService } from '../../sources/addresses.ts';
import type { Choice, Resolution } from '../../sources/source.ts';
import type { Origin } from './ask.ts';
import { CONFIG, EXAMPLES, EXAMPLES_SOURCE, HAS_OWN_EXAMPLES } from './config.ts';
import { type OpenFile, openFile } from './open-file.ts';
import { go } from './page.tsx';
import { useSettled } from './pause.ts';
import { useStore } from './store.ts';
import type { PageState } from './url.ts';
import { isReworded, wording } from './wording.ts';

const MIN_SUGGESTION_LENGTH = 2;

export const ask = (): Promise<typeof import('./ask.ts')> => import('./ask.ts');

/** The open file, and the key under which a source's answers are cached. `revision` is that of the wording. */
export function useOrigin({ source, endpoint, wikidata }: Origin): { file?: OpenFile; key: string; revision?: number } {
  const file = useStore(openFile);
  const key = [source, wikidata, source === 'endpoint' ? endpoint : source === 'file' && file?.id].join(' ');
  return { file, key, revision: useStore(wording).revision };
}

/** Whether Wikidata is asked for the facts that an entity lacks. */
export function enriches({ enrich, source, endpoint }: PageState): boolean {
  return source !== 'examples' && (enrich ?? enrichesByDefault(source === 'endpoint' ? endpoint : undefined));
}

/** The plain leads that were written when the site was built. */
export const PREPARED_LEADS = new WeakMap<Description, Summary>();

/** The first bundled example was looked up when the site was built, so it needs no parser and none of the others. */
async function prepared({ source, entity, dates, units }: PageState): Promise<Resolution | undefined> {
  if (dates || units || CONFIG.lexicon || isReworded(wording.get())) return undefined;
  if (!OPENING_EXAMPLE || HAS_OWN_EXAMPLES || source !== 'examples' || entity !== EXAMPLES[0]) return undefined;
  return fetchFrom(document.baseURI)(OPENING_EXAMPLE, () => {})
    .then((bytes) => {
      const { resolution, plain } = JSON.parse(new TextDecoder().decode(bytes));
      PREPARED_LEADS.set(resolution.description, plain);
      return resolution;
    })
    .catch(() => undefined);
}

export interface Found {
  data?: Resolution | null;
  /** Set once nothing more will be tried. */
  error?: Error;
  isFetching: boolean;
  /** True while `data` is still in the last wording. */
  isOld: boolean;
  /** Why the last attempt failed, while another is made. */
  failure?: Error | null;
  /** Why the examples stand in for the endpoint. */
  outage?: string;
  retry(): void;
}

/** When another source has to answer, the address is changed to name it, so it always says whose facts are shown. */
export function useResolution(state: PageState): Found {
  const { entity, source, endpoint, dates, units } = state;
  const { file, key, revision } = useOrigin(state);
  const record = [key, entity, enriches(state)].join(' ');
  const { data, error, isFetching, isPlaceholderData, failureReason, refetch } = useQuery<Resolution | null>({
    queryKey: ['entity', record, revision, dates, units],
    queryFn: async ({ signal }) =>
      (await prepared(state)) ?? (await ask()).lookUp(state, file, enriches(state), signal),
    // A change of wording leaves the article in place, and with it the keyboard's focus.
    placeholderData: (last, query) => (query?.queryKey[1] === record ? last : undefined),
    enabled: Boolean(entity),
  });
  const failed = (!isFetching && error) || undefined;

  // The examples say nothing of what a person's own endpoint holds, so they stand in for one only offline.
  const mayStandIn =
    state.page !== 'desk' &&
    source === 'endpoint' &&
    EXAMPLES_SOURCE === 'examples' &&
    (isPublicService(endpoint) || !navigator.onLine);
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
    isOld: isPlaceholderData,
    failure: failureReason,
    outage: outage?.cause,
    retry: () => void refetch(),
  };
}

const RICHEST_CHOICES = 24;

/** A few of a file's entities to choose from, and how many it has. */
export function useRichest(
  origin: Origin,
  enabled: boolean,
): { data?: { choices: Choice[]; total: number }; error: Error | null } {
  const { file, key, revision } = useOrigin(origin);
  return useQuery({
    queryKey: ['richest', key, revision, enabled],
    queryFn: async () => (await ask()).richest(RICHEST_CHOICES, origin.source, file),
    enabled,
  });
}

/** Suggestions are a courtesy: when they fail, there are none. */
export function useSuggestions(text: string, origin: Origin): Choice[] {
  const { file, key, revision } = useOrigin(origin);
  const settled = useSettled(text.trim());
  const { data } = useQuery({
    queryKey: ['suggestions', key, revision, settled],
    queryFn: async ({ signal }) => (await ask()).suggest(settled, origin, file, signal),
    // A text that has just been withdrawn from this source is still the settled one for a moment.
    enabled: Boolean(text) && settled.length >= MIN_SUGGESTION_LENGTH,
    retry: false,
  });
  return (text && data) || [];
}
