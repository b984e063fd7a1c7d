// How the texts are worded: the order of a date, the units, and the way to the reader's lexicon.

import type { ReactNode } from 'react';
import { DATE_ORDERS, UNIT_SYSTEMS } from '../../lexicon/style.ts';
import { Options } from '../Options.tsx';
import { go, usePage } from '../state/page.tsx';
import { useStore } from '../state/store.ts';
import { isWordingShown, wording } from '../state/wording.ts';

export function WordingSettings(): ReactNode {
  const { dates, units } = usePage().state;
  const { file, changes } = useStore(wording);
  const count = changes.length > 0 && `${changes.length} ${changes.length === 1 ? 'change' : 'changes'}`;
  const own = [file?.name, count].filter(Boolean).join(', ');
  return (
    <>
      <label>
        Dates
        <select
          value={dates ?? ''}
          onChange={({ target }) => go({ dates: DATE_ORDERS.find((one) => one === target.value) })}
        >
          <Options names={{ '': 'Default', dmy: '4 May 1900', mdy: 'May 4, 1900' }} />
        </select>
      </label>
      <label>
        Units
        <select
          value={units ?? ''}
          onChange={({ target }) => go({ units: UNIT_SYSTEMS.find((one) => one === target.value) })}
        >
          <Options names={{ '': 'Default', metric: 'Metric', imperial: 'Imperial' }} />
        </select>
      </label>
      <button type="button" aria-haspopup="dialog" onClick={() => isWordingShown.set(true)}>
        Wording{own && ` (${own})`}
      </button>
    </>
  );
}
