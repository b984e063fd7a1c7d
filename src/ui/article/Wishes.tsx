// The two controls with which a reader overrules the selector on one fact.

import type { ReactNode } from 'react';
import { go, usePage } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';

interface Props {
  /** The fact's key, and the fact in words. */
  id: string;
  words: string;
  /** The keys of the facts that say the same, which are switched with it. */
  twins?(): string[];
}

const without = (keys: string[], gone: string[]): string[] => keys.filter((key) => !gone.includes(key));

export function UseBox({ id, words, twins = () => [] }: Props): ReactNode {
  const { off, pin } = usePage().state;
  return (
    <input
      type="checkbox"
      aria-label={`Use ${words}`}
      checked={!off.includes(id)}
      onChange={({ target }) => {
        const keys = [...new Set([id, ...twins()])];
        go({ ...NEW_SEARCH, off: [...without(off, keys), ...(target.checked ? [] : keys)], pin: without(pin, keys) });
      }}
    />
  );
}

export function PinButton({ id, words, twins = () => [] }: Props): ReactNode {
  const { off, pin } = usePage().state;
  return (
    <button
      type="button"
      className="quiet"
      aria-label={`Pin ${words}`}
      aria-pressed={pin.includes(id)}
      title="Always say this fact"
      onClick={() =>
        go({
          ...NEW_SEARCH,
          ...(pin.includes(id)
            ? { pin: without(pin, [id]) }
            : { pin: [...pin, id], off: without(off, [id, ...twins()]) }),
        })
      }
    >
      {pin.includes(id) ? 'Pinned' : 'Pin'}
    </button>
  );
}
