// The work that this browser keeps, on this desk and on others.

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Alert } from '../Alert.tsx';
import { storageFault } from '../state/database.ts';
import { useStore } from '../state/store.ts';
import { carriable } from './carry.ts';
import { isWork } from './corrections.ts';
import { allWork } from './desks.ts';
import type { Row } from './types.ts';
import { counted } from './words.ts';
import type { Work } from './work.ts';

function useAllWork(): Work[] {
  return useQuery({ queryKey: ['desks'], queryFn: allWork, staleTime: 0, structuralSharing: false }).data ?? [];
}

const nameOf = ({ desk }: Work): string => desk.replace(/^\S+ /, '');
const correctedIn = ({ corrections }: Work): number => [...corrections.values()].filter(isWork).length;

/** Offers the corrections that were made to these entities under another file's name, or under another id. */
export function Carried({ work, rows }: { work: Work; rows: Row[] }): ReactNode {
  const [declined, setDeclined] = useState<Work[]>([]);
  return useAllWork().map((from) => {
    const fitting = declined.includes(from) ? [] : carriable(from.corrections, work.corrections, rows);
    const entities = counted(fitting.length, 'entity', 'entities');
    return (
      fitting.length > 0 && (
        <div key={from.desk} className="warning controls">
          {from === work
            ? `Your corrections to ${entities} with no IRI were made before the data changed, and fit by name.`
            : `Your corrections to ${entities} in ${nameOf(from)} also fit this list.`}
          <button
            type="button"
            onClick={() => {
              for (const [id, correction] of fitting) work.correct(id, correction);
            }}
          >
            Use them here
          </button>
          <button type="button" onClick={() => setDeclined([...declined, from])}>
            Not now
          </button>
        </div>
      )
    );
  });
}

export function Kept(): ReactNode {
  return (
    <section className="kept">
      <h2>Work kept in this browser</h2>
      <p className="note">It is kept under the file's name. Open the file again to go on with it.</p>
      <ul>
        {useAllWork().map((work) => (
          <KeptDesk key={work.desk} work={work} />
        ))}
      </ul>
    </section>
  );
}

function KeptDesk({ work }: { work: Work }): ReactNode {
  useStore(work.version);
  const { mutate, error } = useMutation({ networkMode: 'always', mutationFn: () => work.clear() });
  const corrected = correctedIn(work);
  if (work.texts.size + corrected === 0) return null;
  const held = `${counted(work.texts.size, 'text')}, and your work on ${counted(corrected, 'entity', 'entities')}`;
  return (
    <li>
      <b>{nameOf(work)}</b>: {held}.{' '}
      <button
        type="button"
        aria-label={`Delete the work on ${nameOf(work)}`}
        onClick={() => confirm(`Delete ${held}, of ${nameOf(work)}? This cannot be undone.`) && mutate()}
      >
        Delete
      </button>
      {error && <Alert message={`${storageFault(error)}, so nothing was deleted.`} />}
    </li>
  );
}
