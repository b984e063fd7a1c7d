// Which passage of a text the views are about.

import type { ReactNode } from 'react';
import type { Shown } from '../../pipeline/shown.ts';
import { toPassage } from '../article/choices.ts';
import { Link, usePage } from '../state/page.tsx';

const SHOWN_LENGTH = 32;

export function Passages({ parts, current }: { parts: Shown[]; current: number }): ReactNode {
  const { state } = usePage();
  return (
    <nav aria-label="Passages">
      <ul className="chips">
        {parts.map(({ shown: { text } }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a passage is nothing but its place in the text
          <li key={at}>
            <Link to={toPassage(parts, at, state)} aria-current={at === current}>
              {at + 1}. {text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
