// Opens a WebNLG file, and offers its entries.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Entry, entryName, readWebNlg } from '../../pipeline/webnlg.ts';
import { Alert } from '../Alert.tsx';
import { FileButton } from '../FileButton.tsx';

interface Props {
  /** What the editor holds. */
  text: string;
  onPick(text: string): void;
}

const LISTED = 200;

function textOf({ triples }: Entry): string {
  return triples.map((triple) => triple.join(' | ')).join('\n');
}

export function EntryPicker({ text, onPick }: Props): ReactNode {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [wanted, setWanted] = useState('');
  const opening = useMutation({
    networkMode: 'always',
    mutationFn: (file: File) => readWebNlg({ name: file.name, content: file }),
    onSuccess: setEntries,
  });
  const key = (words: string): string => words.replaceAll('_', ' ').toLowerCase();
  const matches = [...entries.entries()].filter(([, entry]) =>
    key(`${entry.id} ${entry.category} ${textOf(entry)}`).includes(key(wanted.trim())),
  );
  const picked = text ? entries.findIndex((entry) => textOf(entry) === text) : -1;
  const references = entries[picked]?.references ?? [];

  return (
    <>
      <div className="controls">
        <FileButton onOpen={([file]) => file && opening.mutate(file)}>Open a WebNLG file</FileButton>
        {entries.length > 0 && (
          <input
            type="search"
            aria-label="Search the entries"
            placeholder={`Search ${entries.length} entries`}
            value={wanted}
            onChange={({ target }) => setWanted(target.value)}
          />
        )}
      </div>
      {opening.error && <Alert message={opening.error.message} />}
      {entries.length > 0 && (
        <select
          className="entries"
          aria-label="WebNLG entry"
          value={picked}
          onChange={({ target }) => onPick(textOf(entries[Number(target.value)] as Entry))}
        >
          <option value={-1} disabled>
            {matches.length > LISTED ? `Pick one of the first ${LISTED}, or search` : `Pick one of ${matches.length}`}
          </option>
          {matches.slice(0, LISTED).map(([at, entry]) => (
            <option key={at} value={at} disabled={Boolean(entry.problem)}>
              {entry.problem
                ? `${entryName(entry, at)}: ${entry.problem}`
                : `${at + 1}. ${entry.category}, ${entry.triples.length}: ${entry.triples[0]?.join(' | ')}`}
            </option>
          ))}
        </select>
      )}
      {references.length > 0 && (
        <section aria-label="Reference texts">
          <h2>What people wrote for this entry</h2>
          {[...new Set(references)].map((reference) => (
            <p key={reference} className="note">
              {reference}
            </p>
          ))}
        </section>
      )}
    </>
  );
}
