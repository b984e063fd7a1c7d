// The bundled examples, and any other list of entities to choose from.

import type { ReactNode } from 'react';
import { titleFromIri } from '../../rdf/names.ts';
import { entry } from '../../rdf/strings.ts';
import ITEM_NAMES from '../../site/example-names.json' with { type: 'json' };
import type { Choice } from '../../sources/source.ts';
import { EXAMPLES, EXAMPLES_SOURCE, HAS_OWN_EXAMPLES } from '../state/config.ts';
import { Link } from '../state/page.tsx';
import { FRESH, type PageState } from '../state/url.ts';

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
  if (EXAMPLES.length === 0) return null;
  return (
    <nav aria-labelledby="examples" className="examples">
      <h2 id="examples">Examples</h2>
      <p className="note" hidden={HAS_OWN_EXAMPLES}>
        Bundled with the page, so they need no endpoint. The first are whole records, and the rest are extracts.
      </p>
      <Choices
        choices={EXAMPLES.map((iri) => ({ iri, label: entry(ITEM_NAMES, iri) ?? titleFromIri(iri) }))}
        source={EXAMPLES_SOURCE}
      />
    </nav>
  );
}
