// How many facts the model is given.

import { type ReactNode, useRef, useState } from 'react';
import { isFromName } from '../../facts/from-name.ts';
import type { Summary } from '../../pipeline/summarise.ts';
import { MAX_LENGTH } from '../../selection/length.ts';
import { go, Link, usePage } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';

export function Length({ summary }: { summary: Summary | undefined }): ReactNode {
  const { length } = usePage().state;
  // While the text is written again, the last one's counts stand.
  const [last, setLast] = useState(summary);
  if (summary && summary !== last) setLast(summary);
  const given = last?.input.statements.filter(
    ({ property, value }) => !isFromName(property) && value.kind !== 'gender',
  ).length;
  const shown = length ?? given;
  const sentences = last?.hypotheses[0].tokens.filter((token) => token === '.').length;
  const slider = useRef<HTMLInputElement>(null);
  return (
    <div className="controls">
      <label className="slider">
        <span>
          Length: {shown === undefined ? '…' : `${length ? 'up to ' : ''}${shown} ${shown === 1 ? 'fact' : 'facts'}`}
          {sentences && ` in ${sentences} ${sentences === 1 ? 'sentence' : 'sentences'}`}
        </span>
        <input
          ref={slider}
          type="range"
          min={1}
          max={MAX_LENGTH}
          value={shown ?? 1}
          onChange={({ target }) => go({ ...NEW_SEARCH, length: target.valueAsNumber }, length ? 'replace' : 'push')}
        />
      </label>
      {length && (
        <Link to={{ ...NEW_SEARCH, length: undefined }} onClickCapture={() => slider.current?.focus()}>
          Automatic
        </Link>
      )}
    </div>
  );
}
