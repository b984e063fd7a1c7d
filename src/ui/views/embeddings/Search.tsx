// Finds an embedding by its name.

import { type ReactNode, useMemo, useState } from 'react';
import type { Embedding } from '../../../embeddings/neighbours.ts';
import { MAX_REFERENCE_LENGTH } from '../../../rdf/reference.ts';
import { searchKey } from '../../../rdf/strings.ts';
import { go } from '../../state/page.tsx';
import { toToken } from './links.ts';

const SUGGESTIONS = 12;

export function Search({ all, placeholder }: { all: Embedding[]; placeholder: string }): ReactNode {
  const [text, setText] = useState('');
  const wanted = searchKey(text);
  const isUsed = wanted !== '';
  const keys = useMemo(() => (isUsed ? all.map(({ label }) => ` ${searchKey(label)}`) : []), [all, isUsed]);
  const matches = new Set(all.filter((_, at) => keys[at]?.includes(` ${wanted}`)).map(({ label }) => label));
  return (
    <form
      className="controls finder"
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
        {[...matches].slice(0, SUGGESTIONS).map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <button type="submit">Find neighbours</button>
    </form>
  );
}
