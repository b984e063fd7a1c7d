// The search box, the facets with their counts, and the order.

import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { countsOf } from '../../rdf/strings.ts';
import { Options } from '../Options.tsx';
import { go, Link, usePage } from '../state/page.tsx';
import { useSettled } from '../state/pause.ts';
import { type PageState, SHOWS } from '../state/url.ts';
import { FILTERS, type Line } from './lines.ts';
import { figure } from './words.ts';

interface Props {
  /** Those that the search finds, and those of them that are of the class. */
  found: Line[];
  matching: Line[];
  hasClasses: boolean;
}

const SORT_NAMES: Record<PageState['sort'], string> = {
  name: 'Name',
  review: 'Most to review',
  refused: 'Most refused facts',
};
/** A file may give each of its things a type of its own. */
const MAX_CLASSES = 300;

export function Filters({ found, matching, hasClasses }: Props): ReactNode {
  const { state } = usePage();
  const [text, setText] = useState(state.q);
  const settled = useSettled(text).trim();
  useEffect(() => go({ q: settled }, 'replace'), [settled]);
  useEffect(() => setText((typed) => (typed.trim() === state.q ? typed : state.q)), [state.q]);
  const classes = useMemo(() => {
    const counts = countsOf(found.flatMap(({ details }) => [...new Set(details?.classes.map(({ name }) => name))]));
    return [...counts].sort(([a, many], [b, more]) => more - many || a.localeCompare(b)).slice(0, MAX_CLASSES);
  }, [found]);

  return (
    <>
      <search className="controls filters">
        <input
          type="search"
          aria-label="Search the list"
          placeholder="Search names, ids and texts"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {hasClasses && (
          <label>
            Class
            <select value={state.class} onChange={({ target }) => go({ class: target.value })}>
              <option value="">Any</option>
              {state.class && classes.every(([name]) => name !== state.class) && <option>{state.class}</option>}
              {classes.map(([name, count]) => (
                <option key={name} value={name}>
                  {name} ({figure(count)})
                </option>
              ))}
            </select>
          </label>
        )}
        <label>
          Sort by
          <select value={state.sort} onChange={({ target }) => go({ sort: target.value as PageState['sort'] })}>
            <Options names={SORT_NAMES} />
          </select>
        </label>
      </search>
      <ul className="chips" aria-label="Show">
        {SHOWS.map((show) => {
          const count = matching.filter(FILTERS[show].test).length;
          return (
            (count > 0 || [state.show, 'all', 'review'].includes(show)) && (
              <li key={show}>
                <Link to={{ show }} aria-current={show === state.show}>
                  {FILTERS[show].name} <small>{figure(count)}</small>
                </Link>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}
