// Changes the words for one fact's predicate, for every entity. A mistake is named as it is typed.

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { valueText } from '../../pipeline/fact-words.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { Alert } from '../Alert.tsx';
import { type Change, updateWording } from '../state/wording.ts';
import { type InUse, mistakeIn, wordingInUse } from './in-use.ts';

interface Props {
  description: Description;
  fact: number;
  onDone(change?: Change): void;
}

export function WordingEditor({ description, fact, onDone }: Props): ReactNode {
  const [found, setFound] = useState<InUse | Error>();
  useEffect(() => void wordingInUse(description, fact).then(setFound, setFound), [description, fact]);
  if (found instanceof Error) return <Alert message={found.message} />;
  return found && <Form {...found} value={valueText(description.facts[fact] as Triple, description)} onDone={onDone} />;
}

function Form({
  target,
  words,
  isDefining,
  value,
  onDone,
}: InUse & Pick<Props, 'onDone'> & { value: string }): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState(words);
  const clause = typed.trim().replace(/\s+/g, ' ');
  const { data: mistake } = useQuery({
    queryKey: ['clause', clause, target.field],
    queryFn: async () => (await mistakeIn(clause, target.field)) ?? '',
    placeholderData: keepPreviousData,
  });
  const make = (given: Change['words']): void => {
    const change = { ...target, words: given };
    updateWording(({ changes }) => ({ changes: [...changes, change] }));
    onDone(change);
  };
  const defining =
    target.section === 'meanings'
      ? 'Here it is a part of the opening, which uses no clause.'
      : 'It is now a part of the opening. With your words, it gets a clause of its own.';
  return (
    <form
      className="rewording"
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
      onSubmit={async (event) => {
        event.preventDefault();
        if (!(await mistakeIn(clause, target.field))) make(clause);
      }}
    >
      <label htmlFor={id}>
        Wording of “{target.label}” for every entity
        {target.field === 'clause' ? ', with _ for the value' : ` of which it is ${target.field === 'yes'}`}
      </label>
      <input
        id={id}
        // biome-ignore lint/a11y/noAutofocus: the form opens at the reader's request, to edit this
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        aria-invalid={Boolean(mistake)}
        aria-describedby={`${id}-note`}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div id={`${id}-note`} aria-live="polite" data-mistake={Boolean(mistake) || undefined}>
        {mistake || `… ${clause.replace('_', () => value)}. ${isDefining ? defining : ''}`}
      </div>
      <button type="submit" className="primary">
        Apply
      </button>
      <button type="button" onClick={() => make(false)}>
        Leave it out
      </button>
      <button type="button" onClick={() => onDone()}>
        Cancel
      </button>
    </form>
  );
}
