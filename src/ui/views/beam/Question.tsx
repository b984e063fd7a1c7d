// A line of text that the reader puts to the search.

import { type ReactNode, useId, useState } from 'react';
import { MAX_TYPED_LENGTH } from '../../../generators/typed-text.ts';

interface Props {
  label: string;
  hint: string;
  action: string;
  /** What the URL holds. */
  value: string;
  onAsk(text: string): void;
}

export function Question({ label, hint, action, value, onAsk }: Props): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState({ of: value, text: value });
  const text = draft.of === value ? draft.text : value;
  return (
    <form
      className="question"
      onSubmit={(event) => {
        event.preventDefault();
        setDraft({ of: text.trim(), text: text.trim() });
        onAsk(text.trim());
      }}
    >
      <h3>
        <label htmlFor={id}>{label}</label>
      </h3>
      <p className="note">{hint}</p>
      <div className="controls">
        <input
          id={id}
          maxLength={MAX_TYPED_LENGTH}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setDraft({ of: value, text: target.value })}
        />
        <button type="submit">{action}</button>
      </div>
    </form>
  );
}
