// Links to the neighbours of what this entity's record holds.

import type { ReactNode } from 'react';
import { Link } from '../../state/page.tsx';
import { toToken } from './links.ts';

interface Props {
  /** One that is unknown has no vector of its own. */
  chips: readonly { token: string; label: string; isUnknown?: boolean }[];
  current: string | undefined;
}

export function Chips({ chips, current }: Props): ReactNode {
  return (
    <ul className="chips" aria-label="In this entity's record">
      {chips.map(({ token, label, isUnknown }) => (
        <li key={`${token} ${label}`}>
          <Link to={toToken(token)} aria-current={token === current} data-unknown={isUnknown || undefined}>
            {label}
          </Link>
        </li>
      ))}
    </ul>
  );
}
