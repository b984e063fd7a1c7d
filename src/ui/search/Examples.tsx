// The bundled examples, and any other list of entities to choose from.

import type { ReactNode } from 'react';
import { titleFromIri } from '../../rdf/names.ts';
import { entry } from '../../rdf/strings.ts';
import ITEM_NAMES from '../../site/example-names.json' with { type: 'json' };
import type { Choice } from '../../sources/source.ts';
import { EXAMPLES, EXAMPLES_SOURCE, HAS_OWN_EXAMPLES } from '../state/config.ts';
import { Link, usePage } from '../state/page.tsx';
import { FRESH, type PageState } from '../state/url.ts';

export function Choices({ choices, source }: { choices: Choice[]; source: PageState['source'] }): ReactNode {
  const { entity } = usePage().state;
  return (
    <ul className="chips">
      {choices.map(({ iri, label, description }) => (
        <li key={iri}>
          <Link to={{ ...FRESH, entity: iri, source }} aria-current={iri === entity || undefined}>
            {label}
            {description && <small> {description}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

const CHOICES = EXAMPLES.map((iri) => ({ iri, label: entry(ITEM_NAMES, iri) ?? titleFromIri(iri) }));
/** So many stand below the search box. */
const FEW = 7;

export function Examples(): ReactNode {
  if (CHOICES.length === 0) return null;
  return (
    <nav aria-label="Examples" className="few-examples">
      <span className="note">Try</span>
      <Choices choices={CHOICES.slice(0, FEW)} source={EXAMPLES_SOURCE} />
    </nav>
  );
}

/** At the foot of the page. With `isAll`, none stands below the search box. */
export function MoreExamples({ isAll }: { isAll: boolean }): ReactNode {
  const choices = CHOICES.slice(isAll ? 0 : FEW);
  if (choices.length === 0) return null;
  return (
    <nav aria-labelledby="examples" className="examples">
      <h2 id="examples">{isAll ? 'Examples' : 'More examples'}</h2>
      <p className="note" hidden={HAS_OWN_EXAMPLES}>
        Bundled with the page, so they need no endpoint. Most are extracts of a record.
      </p>
      <Choices choices={choices} source={EXAMPLES_SOURCE} />
    </nav>
  );
}
