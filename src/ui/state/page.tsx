// The URL as React state, and links that change it.

import { type AnchorHTMLAttributes, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { readAddress, writeAddress } from './address.ts';
import { CONFIG, EXAMPLES, EXAMPLES_SOURCE, SITE } from './config.ts';
import { openFile } from './open-file.ts';
import { useStore } from './store.ts';
import { type PageState, UNFILTERED } from './url.ts';

const here = (): string => location.search + location.hash;

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** An address that names neither an entity nor a source shows the open file, or else an example. */
export function current(address = here()): ReturnType<typeof readAddress> {
  const { state, problems } = readAddress(address, SITE);
  const isBare =
    state.page === 'article' && !state.entity && state.source !== 'file' && state.endpoint === SITE.endpoint;
  const [entity] = EXAMPLES;
  const isOfFile = openFile.get() && !state.entity && !state.class;
  const example = isBare && entity && ({ entity, source: EXAMPLES_SOURCE } as const);
  return {
    problems: [...CONFIG.problems, ...problems],
    state: isOfFile ? { ...state, source: 'file' } : { ...state, ...example },
  };
}

export function usePage(): ReturnType<typeof readAddress> {
  const address = useSyncExternalStore(subscribe, here);
  const file = useStore(openFile);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a bare address is read by whether a file is open
  return useMemo(() => current(address), [address, file]);
}

/** A `replace` leaves no entry in the history, which suits each tick of a slider. */
export function go(change: Partial<PageState>, how: 'push' | 'replace' = 'push'): void {
  const { state } = current();
  // One source's filter means nothing to another.
  const wanted = { ...state, ...(change.source && change.source !== state.source && UNFILTERED), ...change };
  const next = writeAddress(wanted, SITE);
  if (next === here()) return;
  // Back leads from an entity on the desk to the list, and does not take its corrections away one by one.
  const isCorrecting =
    state.page === 'desk' && wanted.page === 'desk' && state.entity && wanted.entity === state.entity;
  history[`${isCorrecting ? 'replace' : how}State`](null, '', next);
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
