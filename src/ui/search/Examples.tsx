// The bundled examples, and any other list of entities to choose from.

import type { ReactNode } from 'react';
import list from '../../graph/examples.txt?raw';
import { type Choice, choiceOf } from '../../graph/source.ts';
import { Link } from '../state/page.tsx';
import { FRESH, type PageState } from '../state/url.ts';

export const EXAMPLES = list.trim().split(/\s+/);

export function Choices({ choices, source }: { choices: Choice[]; source: PageState['source'] }): ReactNode {
  return (
    <ul className="chips">
      {choices.map(({ iri, label, description }) => (
        <li key={iri}>
          <Link to={{ ...FRESH, entity: iri, source }}>
            {label}
            {description && <small> {description}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Examples(): ReactNode {
  return (
    <nav aria-labelledby="examples" className="examples">
      <h2 id="examples">Examples</h2>
      <p className="note">
        Bundled with the page, so they need no endpoint. The Writer and the recurrent models were not trained on their
        leads.
      </p>
      <Choices choices={EXAMPLES.map(choiceOf)} source="examples" />
    </nav>
  );
}
