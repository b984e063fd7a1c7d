// The box in which an entity is named, with suggestions as one types.

import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { compact } from '../../rdf/terms.ts';
import type { Choice } from '../../sources/source.ts';
import { usualSource } from '../state/address.ts';
import { HAS_OWN_EXAMPLES, HAS_OWN_FILE, IS_SELF_CONTAINED, SITE } from '../state/config.ts';
import { go, usePage } from '../state/page.tsx';
import { useSuggestions } from '../state/sources.ts';
import { FRESH, type PageState } from '../state/url.ts';

/** With `hasFile`, nothing that is typed leaves the device. */
export function SearchBox({ hasFile }: { hasFile: boolean }): ReactNode {
  const { state } = usePage();
  const id = useId();
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);

  // What is typed is looked up for real, even while a bundled example is on show.
  const source = hasFile ? 'file' : usualSource(state.endpoint, SITE);
  const typed = isOpen ? text : '';
  const found = useSuggestions(typed, { ...state, source });
  // The site's own file is followed by its endpoint, and DBpedia or a reader's endpoint by the bundled examples.
  const second = source === 'examples' ? 'endpoint' : 'examples';
  const hasSecond =
    source === 'examples' ? state.endpoint : source === 'endpoint' && !HAS_OWN_EXAMPLES && !IS_SELF_CONTAINED;
  const more = useSuggestions(hasSecond ? typed : '', { ...state, source: second });
  const options: (Choice & Pick<PageState, 'source'>)[] = [
    ...found.map((choice) => ({ ...choice, source })),
    ...more
      .filter(({ iri }) => found.every((other) => other.iri !== iri))
      .map((choice) => ({ ...choice, source: second }) as const),
  ];

  const close = (): void => {
    setOpen(false);
    setActive(-1);
  };
  const choose = (entity: string, from: PageState['source']): void => {
    close();
    go({ ...FRESH, entity, source: from });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    setOpen(true);
    // The box itself is one stop on the way round, at -1.
    const stops = options.length + 1;
    setActive(((active + 1 + (event.key === 'ArrowDown' ? 1 : stops - 1)) % stops) - 1);
  };

  return (
    <search className="search">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const option = options[active];
          if (option) choose(option.iri, option.source);
          else if (text.trim()) choose(text.trim(), source);
        }}
      >
        <input
          role="combobox"
          aria-label="Entity"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={id}
          aria-activedescendant={options[active] && `${id}-${active}`}
          placeholder={
            hasFile || IS_SELF_CONTAINED
              ? 'A name or an IRI'
              : 'A name, a DBpedia URI, a Wikidata id or a Wikipedia link'
          }
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setOpen(true);
            setActive(-1);
          }}
          onBlur={close}
          onKeyDown={onKeyDown}
        />
        <button type="submit" className="primary">
          Summarise
        </button>
      </form>
      <div role="listbox" id={id} aria-label="Suggestions" hidden={options.length === 0}>
        {options.map((option, at) => (
          <div
            key={option.iri}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={(event) => {
              event.preventDefault();
              choose(option.iri, option.source);
            }}
          >
            {option.label}{' '}
            <small>
              {option.description ?? compact(option.iri)}
              {option.source === 'examples' && !HAS_OWN_FILE && ' (bundled example)'}
            </small>
          </div>
        ))}
      </div>
    </search>
  );
}
