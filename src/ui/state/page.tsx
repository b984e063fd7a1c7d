// The URL as React state, and links that change it.

import { type AnchorHTMLAttributes, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { readAddress, writeAddress } from './address.ts';
import { CONFIG, EXAMPLES, EXAMPLES_SOURCE, SITE } from './config.ts';
import type { PageState } from './url.ts';

const here = (): string => location.search + location.hash;

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** An address that names neither an entity nor a source shows an example. */
export function current(address = here()): ReturnType<typeof readAddress> {
  const { state, problems } = readAddress(address, SITE);
  const isBare =
    state.page === 'article' && !state.entity && state.source !== 'file' && state.endpoint === SITE.endpoint;
  const [entity] = EXAMPLES;
  return {
    problems: [...CONFIG.problems, ...problems],
    state: isBare && entity ? { ...state, entity, source: EXAMPLES_SOURCE } : state,
  };
}

export function usePage(): ReturnType<typeof readAddress> {
  const address = useSyncExternalStore(subscribe, here);
  return useMemo(() => current(address), [address]);
}

/** A `replace` leaves no entry in the history, which suits each tick of a slider. */
export function go(change: Partial<PageState>, how: 'push' | 'replace' = 'push'): void {
  const next = writeAddress({ ...current().state, ...change }, SITE);
  if (next === here()) return;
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
      href={writeAddress({ ...state, ...to }, SITE)}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        go(to);
      }}
    />
  );
}
