// All that the desk needs before it can show a row or write one, as React state.

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useSyncExternalStore } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import { hash } from '../../pipeline/blank-nodes.ts';
import type { Engine } from '../../runtime/engine.ts';
import { graphOf } from '../state/ask.ts';
import { lexicons } from '../state/lexicon.ts';
import { enriches, useOrigin } from '../state/sources.ts';
import type { PageState } from '../state/url.ts';
import { workOn } from './desks.ts';
import { type Line, lineOf } from './lines.ts';
import { resolveAt } from './list-endpoint.ts';
import { type Listing, useListing } from './listing.ts';
import type { Work } from './work.ts';
import type { Writer } from './write.ts';

export interface Setup {
  listing: Listing;
  work?: Work;
  /** In the order of their names. */
  lines?: Line[];
  /** Set once the model is loaded too. */
  writer?: Writer;
  error?: Error | null;
  retry(): void;
}

/** The plain lead takes less time than the messages to its worker and back. */
const PLAIN_AT_ONCE = 16;
const NEVER = (): (() => void) => () => {};

/** `desk` is the name under which the work is kept. */
export function useSetup(desk: string, state: PageState, model: string, engine: Engine | undefined): Setup {
  const { source, endpoint, dates, units } = state;
  const { file, revision } = useOrigin(state);
  const wording = useQuery({
    queryKey: ['lexicons', revision, dates, units],
    queryFn: () => lexicons({ dates, units }),
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });
  const inUse = wording.data;
  const listing = useListing(state, inUse);
  const { rows, digest, details } = listing;
  const { data: work } = useQuery({ queryKey: ['work', desk], queryFn: () => workOn(desk), structuralSharing: false });
  const version = useSyncExternalStore(work?.version.subscribe ?? NEVER, () => work?.version.get());

  const wikidata = enriches(state) ? state.wikidata : undefined;
  const stamp = useMemo(
    () => ({ model, setting: hash([digest, inUse?.lexicon, wikidata]) }),
    [model, digest, inUse, wikidata],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: the work's maps change in place, and its version says when
  const lines = useMemo(
    () =>
      work &&
      rows?.map((row) =>
        lineOf(row, details.get(row.node), work.texts.get(row.id), work.corrections.get(row.id), stamp),
      ),
    [rows, details, work, version, stamp],
  );

  const isReady = digest !== undefined && !wording.isPlaceholderData;
  const writer = useMemo((): Writer | undefined => {
    if (!work || !engine || !inUse || !isReady) return undefined;
    return {
      work,
      stamp,
      atOnce: stamp.model === PLAIN && source !== 'endpoint' && !wikidata ? PLAIN_AT_ONCE : 1,
      resolve: async ({ node }, signal) =>
        source === 'endpoint'
          ? resolveAt(endpoint, node, { lexicon: inUse.lexicon, wikidata, signal })
          : (await graphOf(source, file)).graph.resolve(node, inUse, wikidata),
      summarise: (request, signal) => engine.summarise(request, () => {}, signal),
    };
  }, [work, engine, inUse, isReady, stamp, source, endpoint, file, wikidata]);

  return {
    listing,
    work,
    lines: inUse && lines,
    writer,
    error: wording.error ?? listing.error,
    retry: wording.error ? () => void wording.refetch() : listing.retry,
  };
}
