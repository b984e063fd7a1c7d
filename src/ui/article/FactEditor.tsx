// Edits one triple, and its twins with it. A mistake is named, and what was typed stays.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { farEnd, isOwn, linkValue } from '../../facts/edits.ts';
import { revised } from '../../facts/revise.ts';
import { titleOf } from '../../rdf/names.ts';
import { CATEGORY, compact, TYPE } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { current, go } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';
import { type Reading, readingsOf } from './readings.ts';
import { propertyText } from './wording.ts';
import '../styles/editing.css';

interface Props {
  fact: number;
  /** The facts before and after the reader's edits. */
  original: Description;
  description: Description;
  onDone(): void;
}

export function FactEditor({ fact, original, description, onDone }: Props): ReactNode {
  const triple = description.facts[fact] as Triple;
  const node = farEnd(triple, description.entity);
  const isTerm = !isOwn(description) && [TYPE, CATEGORY].includes(triple.predicate);
  const given = triple.datatype ? node : isTerm ? compact(node) : (titleOf(node, description.nodes) ?? '');
  const [predicate, setPredicate] = useState(compact(triple.predicate));
  const [value, setValue] = useState(given);
  const id = useId();
  // An answer that comes after Escape, or after more typing, saves nothing.
  const asking = useRef<AbortController>(undefined);
  useEffect(() => () => asking.current?.abort(), []);

  const saving = useMutation({
    networkMode: 'always',
    /** Gives the namesakes among which the reader must choose first. */
    async mutationFn(chosen: Reading | undefined): Promise<Reading[]> {
      asking.current?.abort();
      asking.current = new AbortController();
      const { signal } = asking.current;
      const typed = value.trim();
      const isKept = typed === given && given !== '';
      if (!isKept || predicate.trim() !== compact(triple.predicate)) {
        const kept = { label: given, value: triple.datatype || isTerm ? given : linkValue(given, node) };
        const readings = chosen ? [chosen] : isKept ? [kept] : await readingsOf(typed, description, fact, signal);
        if (signal.aborted) return [];
        if (readings.length > 1) return readings;
        const edit = { predicate: predicate.trim(), value: readings[0]?.value ?? typed };
        go({ ...NEW_SEARCH, ...revised(original, current().state, fact, edit) });
      }
      onDone();
      return [];
    },
  });
  const type = (set: (text: string) => void, text: string): void => {
    asking.current?.abort();
    saving.reset();
    set(text);
  };
  const namesakes = saving.data ?? [];

  return (
    <form
      className="editing"
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(undefined);
      }}
    >
      {triple.term ? (
        <span className="term">{propertyText(triple, description)}</span>
      ) : (
        <input aria-label="Property" value={predicate} onChange={({ target }) => type(setPredicate, target.value)} />
      )}
      <input
        aria-label="Value"
        aria-invalid={saving.isError}
        aria-describedby={saving.isError ? id : undefined}
        // biome-ignore lint/a11y/noAutofocus: the form opens at the reader's request, to edit this
        autoFocus
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(setValue, target.value)}
      />
      <button type="submit">{saving.isPending ? 'Saving…' : 'Save'}</button>
      {saving.error && (
        <p role="alert" id={id}>
          {saving.error.message}
        </p>
      )}
      {namesakes.length > 0 && (
        <fieldset>
          <legend>Which one?</legend>
          {namesakes.map((one, at) => (
            // biome-ignore lint/a11y/noAutofocus: the edit waits for this choice
            <button key={one.value} type="button" autoFocus={at === 0} onClick={() => saving.mutate(one)}>
              {one.label} <small>{one.description}</small>
            </button>
          ))}
        </fieldset>
      )}
    </form>
  );
}
