// The selector's scores for the facts on show. It is small enough to run on the page's own thread.

import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Description } from '../../rdf/types.ts';
import { shippedFolder } from '../../runtime/cache.ts';
import type { Judged, Selector } from '../../selection/selector.ts';

export interface Scores {
  selector: Selector;
  judged: Judged[];
}

/** Its code and weights are fetched once something `isReady` for them, and from then on every caller has them. */
export function useScores(
  description: Description,
  isReady = true,
): { scores?: Scores; error: Error | null; retry(): void } {
  const { data, error, refetch } = useQuery({
    queryKey: ['selector'],
    async queryFn() {
      const { judgeFacts, loadSelector, SELECTOR } = await import('../../selection/selector.ts');
      return { judgeFacts, selector: await loadSelector(SELECTOR, shippedFolder(SELECTOR)) };
    },
    structuralSharing: false,
    enabled: isReady,
  });
  const scores = useMemo(
    () => data && { selector: data.selector, judged: data.judgeFacts(description, data.selector) },
    [description, data],
  );
  return { scores, error, retry: () => void refetch() };
}
