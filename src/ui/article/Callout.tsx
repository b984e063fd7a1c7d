// A card that opens below a place in the text. Escape, or going elsewhere, closes it.

import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  /** It has the same positioned ancestor as the card. */
  anchor: HTMLElement;
  label: string;
  onClose(): void;
  children: ReactNode;
}

export function Callout({ anchor, label, onClose, children }: Props): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const onLeave = ({ target }: Event): void => {
      if (!card.current?.contains(target as Node) && !anchor.contains(target as Node)) onClose();
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, onLeave, { signal: listening.signal });
    return () => listening.abort();
  }, [anchor, onClose]);

  return (
    <div
      ref={card}
      className="callout"
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      style={{ top: anchor.offsetTop + anchor.offsetHeight, '--at': `${anchor.offsetLeft}px` } as object}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        anchor.focus();
        onClose();
      }}
    >
      {children}
    </div>
  );
}
