// The two controls with which a reader overrules the selector on one fact.

import type { ReactNode } from 'react';
import { go, usePage } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';

interface Props {
  /** The fact's key, and the fact in words. */
  id: string;
  words: string;
}

const toggled = (keys: string[], id: string): string[] =>
  keys.includes(id) ? keys.filter((key) => key !== id) : [...keys, id];

export function UseBox({ id, words }: Props): ReactNode {
  const { off, pin } = usePage().state;
  return (
    <input
      type="checkbox"
      aria-label={`Use ${words}`}
      checked={!off.includes(id)}
      onChange={() => go({ ...NEW_SEARCH, off: toggled(off, id), pin: pin.filter((key) => key !== id) })}
    />
  );
}

export function PinButton({ id, words }: Props): ReactNode {
  const { off, pin } = usePage().state;
  return (
    <button
      type="button"
      className="quiet"
      aria-label={`Pin ${words}`}
      aria-pressed={pin.includes(id)}
      title="Always say this fact"
      onClick={() => go({ ...NEW_SEARCH, pin: toggled(pin, id), off: off.filter((key) => key !== id) })}
    >
      {pin.includes(id) ? 'Pinned' : 'Pin'}
    </button>
  );
}
