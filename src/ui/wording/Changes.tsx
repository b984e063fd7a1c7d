// The reader's changes of wording, each with its way back.

import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from '../state/store.ts';
import { type Change, isWordingShown, undoChange, wording } from '../state/wording.ts';

function Undoable({ change, onUndo }: { change: Change; onUndo?(): void }): ReactNode {
  const { label, words } = change;
  return (
    <>
      <span>
        <b>{label}</b>
        {words === false ? ' is left out' : `: “${words}”`}
      </span>{' '}
      <button
        type="button"
        aria-label={`Undo the change to ${label}`}
        onClick={() => {
          undoChange(change);
          onUndo?.();
        }}
      >
        Undo
      </button>
    </>
  );
}

/** The latest first. `onUndo` must move the focus, since its button goes. */
export function Changes({ onUndo }: { onUndo(): void }): ReactNode {
  const { changes } = useStore(wording);
  if (changes.length === 0)
    return <p className="note">None yet. Among an entity's facts, click a property to reword it or to leave it out.</p>;
  return (
    <ul className="changes" aria-label="Changes">
      {changes
        .map((change, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one change may be made twice
          <li key={at}>
            <Undoable change={change} onUndo={onUndo} />
          </li>
        ))
        .reverse()}
    </ul>
  );
}

/** It takes the focus, since the fact that had it may be gone. */
export function LastChange({ change }: { change: Change }): ReactNode {
  const isMade = useStore(wording).changes.some(({ key, words }) => key === change.key && words === change.words);
  const line = useRef<HTMLDivElement>(null);
  const focus = (): void => line.current?.focus({ preventScroll: true });
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each change
  useEffect(focus, [change]);
  return (
    <div className="last-change" role="status" tabIndex={-1} ref={line}>
      {isMade ? <Undoable change={change} onUndo={focus} /> : <span>The change was undone.</span>}
      <button type="button" onClick={() => isWordingShown.set(true)}>
        All changes
      </button>
    </div>
  );
}
