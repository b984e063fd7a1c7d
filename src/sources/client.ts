// The cache and the retry policy that every request to an endpoint goes through.

import { QueryClient } from '@tanstack/query-core';
import { EndpointError } from './http.ts';

const MAX_RETRIES = 2;
/** An endpoint that asks for a longer wait than this is reported, and not waited for. */
const MAX_WAIT_MS = 10_000;

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 30 * 60_000,
        // Offline, a request must fail and say so. Files and a local endpoint work all the same.
        networkMode: 'always',
        refetchOnWindowFocus: false,
        refetchOnReconnect: false,
        retry,
        retryDelay,
      },
    },
  });
}

/** The same policy without a cache. A QueryClient would put off each retry for as long as the tab is hidden. */
export async function withRetries<T>(ask: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!retry(failures, error as Error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryDelay(failures, error as Error)));
    }
  }
}

function retry(failures: number, error: Error): boolean {
  return failures < MAX_RETRIES && (waitAsked(error) ?? Infinity) <= MAX_WAIT_MS;
}

function retryDelay(failures: number, error: Error): number {
  return Math.max(waitAsked(error) ?? 0, 500 * 2 ** failures);
}

function waitAsked(error: Error): number | undefined {
  return error instanceof EndpointError ? error.retryAfterMs : undefined;
}
