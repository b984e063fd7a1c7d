// The selector's scores for the facts on show. It is small enough to run on the page's own thread.

import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Description } from '../../graph/types.ts';
import { shippedFolder } from '../../runtime/fetch.ts';
import { type Judged, judgeFacts, loadSelector, SELECTOR, type Selector } from '../../selection/selector.ts';

export interface Scores {
  selector: Selector;
  judged: Judged[];
}

export function useScores(description: Description): { scores?: Scores; error: Error | null; retry(): void } {
  const {
    data: selector,
    error,
    refetch,
  } = useQuery({
    queryKey: ['selector'],
    queryFn: () => loadSelector(SELECTOR, shippedFolder(SELECTOR)),
    structuralSharing: false,
  });
  const scores = useMemo(
    () => selector && { selector, judged: judgeFacts(description, selector) },
    [description, selector],
  );
  return { scores, error, retry: () => void refetch() };
}
