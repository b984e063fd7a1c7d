// Edits one triple. A mistake is named, and what was typed stays.

import { type ReactNode, useState } from 'react';
import { editTriple, farEnd, isOwn } from '../../facts/edits.ts';
import { titleOf } from '../../rdf/names.ts';
import { compact } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { go, usePage } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';
import { propertyText } from './wording.ts';

interface Props {
  id: string;
  triple: Triple;
  description: Description;
  onDone(): void;
}

export function FactEditor({ id, triple, description, onDone }: Props): ReactNode {
  const { edits } = usePage().state;
  const [predicate, setPredicate] = useState(compact(triple.predicate));
  const node = farEnd(triple, description.entity);
  const name = isOwn(description) ? (titleOf(node, description.nodes) ?? '') : compact(node);
  const [value, setValue] = useState(triple.datatype ? triple.object : name);
  const [problem, setProblem] = useState('');

  const save = (): void => {
    const edit = { key: id, predicate: predicate.trim(), value: value.trim() };
    try {
      editTriple(triple, edit, description);
      go({ ...NEW_SEARCH, edits: [...edits.filter(({ key }) => key !== id), edit] });
      onDone();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  return (
    <form
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      {triple.term ? (
        <span className="term">{propertyText(triple, description)}</span>
      ) : (
        <input aria-label="Property" value={predicate} onChange={({ target }) => setPredicate(target.value)} />
      )}
      <input
        aria-label="Value"
        // biome-ignore lint/a11y/noAutofocus: the form opens at the reader's request, to edit this
        autoFocus
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setValue(target.value)}
      />
      <button type="submit">Save</button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
