// The sources that the page can read, and the queries that it puts to them.

import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { fileSource } from '../../graph/files.ts';
import type { GraphSource } from '../../graph/graph-source.ts';
import { type Choice, type Resolution, resolve, type Source } from '../../graph/source.ts';
import { SparqlSource } from '../../graph/sparql/source.ts';
import type { PageState } from './url.ts';

/** `id` tells one opening of a file from the next, in the cache. */
export interface OpenFiles {
  id: number;
  source: GraphSource;
}

type Origin = Pick<PageState, 'source' | 'endpoint'>;

const TYPING_PAUSE_MS = 250;
const MIN_SUGGESTION_LENGTH = 2;

let examples: Promise<Source> | undefined;

async function fetchExamples(): Promise<Source> {
  try {
    const response = await fetch(new URL('examples/examples.ttl', document.baseURI));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return {
      ...(await fileSource([{ name: 'examples.ttl', content: await response.blob() }])),
      name: 'the bundled examples',
    };
  } catch (cause) {
    examples = undefined;
    throw new Error(`The bundled examples could not be loaded (${(cause as Error).message}).`, { cause });
  }
}

async function open({ source, endpoint }: Origin, files: OpenFiles | undefined): Promise<Source> {
  if (source === 'endpoint') return new SparqlSource(endpoint);
  if (source === 'examples') {
    examples ??= fetchExamples();
    return examples;
  }
  if (!files)
    throw new Error('This address refers to a file, which stays on the device that opened it. Open the file again.');
  return files.source;
}

function keyOf({ source, endpoint }: Origin, files: OpenFiles | undefined): unknown[] {
  return [source, source === 'endpoint' ? endpoint : source === 'file' && files?.id];
}

export function useResolution(state: PageState, files: OpenFiles | undefined): UseQueryResult<Resolution> {
  return useQuery({
    queryKey: ['entity', ...keyOf(state, files), state.entity],
    queryFn: async ({ signal }) => resolve(state.entity, await open(state, files), signal),
    enabled: Boolean(state.entity),
  });
}

/** Suggestions are a courtesy: when they fail, there are none. */
export function useSuggestions(text: string, origin: Origin, files?: OpenFiles): Choice[] {
  const [settled, setSettled] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data } = useQuery({
    queryKey: ['suggestions', ...keyOf(origin, files), settled],
    queryFn: async ({ signal }) => (await open(origin, files)).suggest(settled, signal),
    enabled: settled.length >= MIN_SUGGESTION_LENGTH,
    retry: false,
  });
  return (text && data) || [];
}
