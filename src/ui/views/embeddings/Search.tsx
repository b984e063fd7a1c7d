// Finds a token among the embeddings.

import { type ReactNode, useState } from 'react';
import type { Embedding } from '../../../embeddings/neighbours.ts';
import { MAX_REFERENCE_LENGTH } from '../../../rdf/reference.ts';
import { go } from '../../state/page.tsx';
import type { PageState } from '../../state/url.ts';

export const toToken = (token: string): Partial<PageState> => ({ token, x: undefined, y: undefined });

export function Search({ all, placeholder }: { all: Embedding[]; placeholder: string }): ReactNode {
  const [text, setText] = useState('');
  const wanted = text.trim().toLowerCase();
  const matches = wanted
    ? all.filter(({ token, label }) => `${label} ${token}`.toLowerCase().includes(wanted)).slice(0, 12)
    : [];
  return (
    <form
      className="controls"
      onSubmit={(event) => {
        event.preventDefault();
        go(toToken(text.trim()));
      }}
    >
      <input
        type="search"
        list="known-tokens"
        aria-label="Search the embeddings"
        placeholder={placeholder}
        maxLength={MAX_REFERENCE_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id="known-tokens">
        {matches.map(({ token, label }) => (
          <option key={token} value={token} label={label} />
        ))}
      </datalist>
      <button type="submit">Find neighbours</button>
    </form>
  );
}
