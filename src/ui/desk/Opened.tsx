// Above the article of one row: the way back and on, and the curator's own text. Whatever steers the article is kept as
// the row's correction.

import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Description } from '../../rdf/types.ts';
import { go, Link, usePage } from '../state/page.tsx';
import { FRESH, UNSTEERED } from '../state/url.ts';
import { correctionOf, fitted, steeringIn, steeringKey } from './corrections.ts';
import type { Line } from './lines.ts';
import { noteOpened, wayTo } from './Table.tsx';
import type { Correction, Row } from './types.ts';
import { figure } from './words.ts';
import type { Work } from './work.ts';
import { type Writer, writeRows } from './write.ts';

interface Props {
  line: Line | undefined;
  /** The list as it was when the curator left it. */
  order: Line[] | undefined;
  work: Work | undefined;
  writer: Writer | undefined;
  description: Description | undefined;
  /** Whether the description is still in the last wording. */
  isOld: boolean;
}

export function Opened({ line, order, work, writer, description, isOld }: Props): ReactNode {
  const at = order?.findIndex(({ row }) => row.id === line?.row.id) ?? -1;
  const [previous, next] = at < 0 ? [] : [order?.[at - 1], order?.[at + 1]];
  const back = useRef<HTMLElement>(null);
  // The link that was followed is gone with the list.
  useEffect(() => back.current?.querySelector('a')?.focus({ preventScroll: true }), []);
  return (
    <div className="opened">
      <nav className="controls" aria-label="The list" ref={back}>
        <Link to={{ ...FRESH, ...UNSTEERED, entity: '' }}>← Back to the list</Link>
        {order && at >= 0 && (
          <span className="note">
            {figure(at + 1)} of {figure(order.length)}
          </span>
        )}
        {previous && <Link to={wayTo(previous.row)}>Previous</Link>}
        {next && <Link to={wayTo(next.row)}>Next</Link>}
      </nav>
      {order && !line && description && (
        <p className="warning">This entity is not in the list, so corrections to it are not kept.</p>
      )}
      {line && work && <Verdict key={line.row.id} line={line} work={work} />}
      {line && work && description && (
        <Steered
          key={`steered ${line.row.id}`}
          row={line.row}
          writer={isOld ? undefined : writer}
          {...{ work, description }}
        />
      )}
    </div>
  );
}

/** The stored correction goes into the address when the row opens or another tab changes it, and then the other way. */
function Steered({
  row,
  work,
  writer,
  description,
}: {
  row: Row;
  work: Work;
  writer?: Writer;
  description: Description;
}): null {
  const { id } = row;
  const correction = work.corrections.get(id);
  const stored = JSON.stringify(fitted(correction, description).steering);
  const shown = JSON.stringify(steeringIn(usePage().state));
  const last = useRef<string>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change to either side is carried to the other
  useEffect(() => {
    const isNews = last.current !== stored;
    last.current = stored;
    if (shown === stored) return;
    if (isNews) go(steeringIn(JSON.parse(stored)), 'replace');
    else work.correct(id, correctionOf(steeringIn(JSON.parse(shown)), description, correction));
  }, [stored, shown]);

  const steering = steeringKey(correction);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is written again for each correction
  useEffect(() => {
    if (!writer) return;
    const leaving = new AbortController();
    // The article shows any failure.
    writeRows([row], { ...writer, resolve: async () => ({ kind: 'entity', description }) }, leaving.signal).catch(
      () => {},
    );
    return () => leaving.abort();
  }, [writer, description, steering]);
  return null;
}

function Verdict({ line, work }: { line: Line; work: Work }): ReactNode {
  const { row, written, status, text, isChecked, isTyped, review } = line;
  const { typed } = work.corrections.get(row.id) ?? {};
  const [discarded, setDiscarded] = useState<Correction['typed']>();
  const [isTyping, setTyping] = useState(false);
  useEffect(() => noteOpened(row.id), [row.id]);
  const modelsText = written?.text ?? '';
  const type = (own: string): void => work.correct(row.id, { typed: { text: own, over: modelsText } });
  const isOpen = isTyping || isTyped;
  const isPending = status === 'unwritten' || status === 'stale';

  return (
    <>
      <div className="controls verdict">
        <label>
          <input
            type="checkbox"
            checked={isChecked}
            disabled={!text || (isPending && !isTyped)}
            onChange={({ target }) =>
              work.correct(row.id, {
                checked: target.checked ? text : undefined,
                ...(typed && { typed: { ...typed, over: modelsText } }),
              })
            }
          />{' '}
          Checked
        </label>
        <button
          type="button"
          disabled={!isOpen && isPending}
          onClick={() => {
            setTyping(!isOpen);
            setDiscarded(isOpen ? typed : undefined);
            if (isOpen) work.correct(row.id, { typed: undefined });
          }}
        >
          {isOpen ? "Use the model's text" : 'Type over the text'}
        </button>
        {discarded && !isOpen && (
          <button type="button" onClick={() => work.correct(row.id, { typed: discarded })}>
            Bring my text back
          </button>
        )}
      </div>
      {isOpen && (
        <label className="typed">
          <span className="note">
            <b>Your text.</b> It is exported in place of the model's below, marked as edited by hand.{' '}
            {isTyped && review.join(' ')}
          </span>
          <textarea
            className="prose"
            rows={4}
            // biome-ignore lint/a11y/noAutofocus: only when the curator has just asked to type
            autoFocus={isTyping}
            value={typed?.text ?? modelsText}
            onChange={({ target }) => {
              setTyping(true);
              type(target.value);
            }}
          />
        </label>
      )}
    </>
  );
}
