// The list itself. Only the rows in view are in the page.

import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { compact, isBlank } from '../../rdf/terms.ts';
import { Link, usePage } from '../state/page.tsx';
import { recall, remember } from '../state/store.ts';
import { FRESH, type PageState, UNSTEERED } from '../state/url.ts';
import type { Line } from './lines.ts';
import { useFollowing } from './running.ts';
import type { Row } from './types.ts';
import { counted } from './words.ts';
import type { Writer } from './write.ts';

/** The way to one row's entity. Its corrections are added when it opens. */
export const wayTo = ({ node }: Row): Partial<PageState> => ({ ...FRESH, ...UNSTEERED, entity: node });

/** Where the curator is in the list, for the way back. `list` says which rows it had. */
interface Place {
  list: string;
  first: number;
  last: number;
  /** The id of the row that was last open. */
  opened?: string;
}

const PLACE = 'place-1';
const ROW_HEIGHT = 64;
const HEADING_HEIGHT = 34;

export function noteOpened(opened: string): void {
  remember('sessionStorage', PLACE, { ...recall<Place>('sessionStorage', PLACE), opened });
}

interface Props {
  lines: Line[];
  /** With one, the texts in view are kept up to date. */
  writer: Writer | undefined;
  onView(rows: Row[]): void;
}

export function Table({ lines, writer, onView }: Props): ReactNode {
  const { state } = usePage();
  const scroller = useRef<HTMLElement>(null);
  const virtual = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 5,
    // The heading stays at the top, over the rows.
    scrollMargin: HEADING_HEIGHT,
    scrollPaddingStart: HEADING_HEIGHT,
  });
  const items = virtual.getVirtualItems();
  const inView = items.flatMap(({ index }) => lines[index] ?? []);
  useFollowing(writer, inView);
  useEffect(() => onView(inView.map(({ row }) => row)));

  const list = [state.source, state.q, state.class, state.show, state.sort].join('\n');
  const returning = useRef<string>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only when another list is shown
  useLayoutEffect(() => {
    const place = recall<Place>('sessionStorage', PLACE);
    if (place?.list !== list) return void scroller.current?.scrollTo(0, 0);
    const opened = lines.findIndex(({ row }) => row.id === place.opened);
    const hasMovedOn = opened >= 0 && (opened < place.first || opened > place.last);
    const first = hasMovedOn ? opened : Math.min(place.first, lines.length - 1);
    returning.current = place.opened && lines[opened < 0 ? first : opened]?.row.id;
    if (first > 0) virtual.scrollToIndex(first, { align: 'start' });
  }, [list]);
  const { startIndex: first, endIndex: last } = virtual.range ?? {};
  useEffect(() => {
    if (first !== undefined) remember('sessionStorage', PLACE, { list, first, last });
  }, [list, first, last]);
  const regainFocus = (link: HTMLElement | null, { id }: Row): void => {
    if (!link || returning.current !== id) return;
    returning.current = undefined;
    link.querySelector('a')?.focus({ preventScroll: true });
    scroller.current?.scrollIntoView({ block: 'nearest' });
  };

  const above = (items[0]?.start ?? HEADING_HEIGHT) - HEADING_HEIGHT;
  const below = virtual.getTotalSize() + HEADING_HEIGHT - (items.at(-1)?.end ?? HEADING_HEIGHT);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="sheet" ref={scroller} tabIndex={0} aria-label="Entities">
      <table className="texts" aria-rowcount={lines.length + 1}>
        <thead>
          <tr aria-rowindex={1} style={{ height: HEADING_HEIGHT }}>
            <th scope="col">Entity</th>
            <th scope="col">Text</th>
            <th scope="col">Review</th>
          </tr>
        </thead>
        <tbody style={{ paddingTop: above, paddingBottom: below }}>
          {items.map(({ index }) => {
            const line = lines[index] as Line;
            return (
              <tr key={line.row.id} ref={virtual.measureElement} data-index={index} aria-rowindex={index + 2}>
                <th scope="row" ref={(cell) => regainFocus(cell, line.row)}>
                  <Name line={line} />
                </th>
                <td className="prose" data-status={line.isTyped ? undefined : line.status}>
                  {line.text || (line.status === 'unwritten' && <small>Not written yet</small>)}
                </td>
                <td>
                  <Marks line={line} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {lines.length === 0 && <p className="note">No entity is listed under these filters.</p>}
    </section>
  );
}

export function Name({ line: { row, name, details } }: { line: Line }): ReactNode {
  const needsId = !isBlank(row.id) && (row.isNamesake || !details || !/\p{L}/u.test(name));
  return (
    <>
      <Link to={wayTo(row)}>{name}</Link>
      {details?.hint && <small>{details.hint}</small>}
      {needsId && <small>{compact(row.id)}</small>}
    </>
  );
}

function Marks({ line }: { line: Line }): ReactNode {
  const { status, written, review, isTyped, isCorrected, isChecked } = line;
  const refused = written?.refused.length;
  const tags = {
    stale: status === 'stale' && !isTyped && 'Out of date',
    own: isTyped ? 'Edited by hand' : isCorrected && 'Corrected',
    checked: isChecked && 'Checked',
    refused: refused && `${counted(refused, 'fact')} refused`,
  };
  return (
    <>
      {Object.entries(tags).map(
        ([tag, words]) =>
          Boolean(words) && (
            <span key={tag} data-tag={tag}>
              {words}{' '}
            </span>
          ),
      )}
      {written?.failure && <p data-mark="failure">{written.failure}</p>}
      {review.length > 0 && <p data-mark="review">{review.join(' ')}</p>}
    </>
  );
}
