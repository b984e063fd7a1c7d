// The triples as text, with each mistake shown on its line.

import { type ReactNode, useId } from 'react';
import type { Mistake } from '../../pipeline/typed-input.ts';

interface Props {
  text: string;
  mistakes: Mistake[];
  onChange(text: string): void;
  onLeave(): void;
}

/** The text area lies over a copy of its lines, which wrap as it does and carry the numbers and marks. */
export function Editor({ text, mistakes, onChange, onLeave }: Props): ReactNode {
  const id = useId();
  return (
    <>
      <div className="editor">
        <ol aria-hidden="true">
          {text.split('\n').map((line, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line is nothing but its place
            <li key={at} data-wrong={mistakes.some((mistake) => mistake.line === at + 1) || undefined}>
              {line || ' '}
            </li>
          ))}
        </ol>
        <textarea
          aria-label="Triples"
          aria-invalid={mistakes.length > 0}
          aria-describedby={id}
          placeholder="subject | predicate | object"
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={({ target }) => onChange(target.value)}
          onBlur={onLeave}
        />
      </div>
      <div id={id} className="mistakes">
        {mistakes.map(({ line, message }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two mistakes can be alike
          <p key={at} role="alert">
            {line && <b>Line {line}: </b>}
            {message}
          </p>
        ))}
      </div>
    </>
  );
}
