// Which passage of a text the views are about.

import type { ReactNode } from 'react';
import type { Summary } from '../../pipeline/summarise.ts';
import { Link } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';

const SHOWN_LENGTH = 32;

export function Passages({ passages, current }: { passages: Summary[]; current: number }): ReactNode {
  return (
    <nav aria-label="Passages">
      <ul className="chips">
        {passages.map(({ hypotheses: [{ text }] }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a passage is nothing but its place in the text
          <li key={at}>
            <Link to={{ ...NEW_SEARCH, passage: at + 1, prefix: '', force: [], why: '' }} aria-current={at === current}>
              {at + 1}. {text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
