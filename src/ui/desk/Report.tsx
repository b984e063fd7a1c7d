// What vetting refused, by reason: the curator's list of data to mend.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { Alert } from '../Alert.tsx';
import { save } from '../save.ts';
import type { Line } from './lines.ts';
import { type Group, refusalsOf } from './refusals.ts';
import { Name } from './Table.tsx';
import { counted, figure, stemOf } from './words.ts';

const AT_FIRST = 10;
const MORE = 200;

export function Report({ lines, title }: { lines: Line[]; title: string }): ReactNode {
  const groups = useMemo(() => refusalsOf(lines), [lines]);
  const total = groups.reduce((sum, { items }) => sum + items.length, 0);
  const unread = lines.filter(({ status }) => status === 'unwritten' || status === 'stale').length;
  const { mutate, error } = useMutation({
    networkMode: 'always',
    mutationFn: async () =>
      save(`${stemOf(title)} refused.csv`, 'text/csv', (await import('./export.ts')).refusalsFile(groups)),
  });
  return (
    <>
      <div className="controls">
        <span>
          Vetting refused {counted(total, 'fact')} of {counted(lines.length - unread, 'entity', 'entities')}.
          {unread > 0 && ` The other ${figure(unread)} will be vetted when they are written.`}
        </span>
        <button type="button" disabled={total === 0} onClick={() => mutate()}>
          Download the report as CSV
        </button>
      </div>
      {error && <Alert message={`The file could not be made. ${error.message}`} />}
      {total > 0 && (
        <table className="report" aria-label="Refused facts">
          <thead>
            <tr>
              <th scope="col">Entity</th>
              <th scope="col">Property</th>
              <th scope="col">Value</th>
            </tr>
          </thead>
          {groups.map((group) => (
            <Reason key={group.reason} {...group} />
          ))}
        </table>
      )}
    </>
  );
}

function Reason({ reason, items }: Group): ReactNode {
  const [most, setMost] = useState(AT_FIRST);
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3}>
          {reason} <small>{counted(items.length, 'fact')}</small>
        </th>
      </tr>
      {items.slice(0, most).map(({ line, property, predicate, value }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an entity may have one value twice
        <tr key={at}>
          <td>
            <Name line={line} />
          </td>
          <td title={predicate}>{property}</td>
          <td>{value}</td>
        </tr>
      ))}
      {items.length > most && (
        <tr>
          <td colSpan={3}>
            <button type="button" onClick={() => setMost(most + MORE)}>
              Show {figure(Math.min(MORE, items.length - most))} more
            </button>
          </td>
        </tr>
      )}
    </tbody>
  );
}
