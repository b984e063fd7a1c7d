// The URL as React state, and links that change it.

import { type AnchorHTMLAttributes, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { CONFIG_PROBLEMS, EXAMPLES, EXAMPLES_SOURCE, SITE_ENDPOINT } from './config.ts';
import { type PageState, readUrl, writeUrl } from './url.ts';

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** An address that names neither an entity nor a source shows an example. */
function current(search: string): ReturnType<typeof readUrl> {
  const { state, problems } = readUrl(search, SITE_ENDPOINT);
  const isBare =
    state.page === 'article' && !state.entity && state.source !== 'file' && state.endpoint === SITE_ENDPOINT;
  const [entity] = EXAMPLES;
  return {
    problems: [...CONFIG_PROBLEMS, ...problems],
    state: isBare && entity ? { ...state, entity, source: EXAMPLES_SOURCE } : state,
  };
}

export function usePage(): ReturnType<typeof readUrl> {
  const search = useSyncExternalStore(subscribe, () => location.search);
  return useMemo(() => current(search), [search]);
}

/** A `replace` leaves no entry in the history, which suits each tick of a slider. */
export function go(change: Partial<PageState>, how: 'push' | 'replace' = 'push'): void {
  const next = writeUrl({ ...current(location.search).state, ...change }, SITE_ENDPOINT);
  if (next === location.search) return;
  history[`${how}State`](null, '', next);
  dispatchEvent(new PopStateEvent('popstate'));
}

interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: Partial<PageState>;
}

/** A real link, so that it can be copied or opened in a new tab. */
export function Link({ to, ...attributes }: LinkProps): ReactNode {
  const { state } = usePage();
  return (
    <a
      {...attributes}
      href={writeUrl({ ...state, ...to }, SITE_ENDPOINT)}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        go(to);
      }}
    />
  );
}
