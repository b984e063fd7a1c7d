// A box for what may be wider than the page.

import type { ReactNode } from 'react';

export function Scroller({ isBare, children }: { isBare?: boolean; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={isBare ? 'bare-scroller' : 'scroller'} tabIndex={0}>
      {children}
    </div>
  );
}
