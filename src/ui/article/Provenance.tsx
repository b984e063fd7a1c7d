// Whose facts are on the page.

import type { ReactNode } from 'react';
import { addressFor, DBPEDIA_ENDPOINT, WIKIDATA_API } from '../../sources/addresses.ts';
import { HAS_OWN_FILE, IS_SELF_CONTAINED, SITE_ENDPOINT } from '../state/config.ts';
import { Link, usePage } from '../state/page.tsx';
import { enriches } from '../state/sources.ts';
import { useStore } from '../state/store.ts';
import { FRESH, NEW_SEARCH, type PageState } from '../state/url.ts';
import { isReworded, wording } from '../state/wording.ts';

const KNOWN = [SITE_ENDPOINT, DBPEDIA_ENDPOINT, WIKIDATA_API];

/** The hosts that a link has put in place of the site's, DBpedia or Wikidata. A host cannot hide behind a user name. */
export function strangersIn(state: PageState): string {
  const asked = [state.source === 'endpoint' && addressFor(state.entity, state), enriches(state) && state.wikidata];
  const hosts = asked.flatMap((one) => (one && !KNOWN.includes(one) && URL.canParse(one) ? [new URL(one).host] : []));
  return [...new Set(hosts)].join(' and ');
}

/** The link that undoes goes with the changes, so it hands the focus on. */
const focusFacts = (): void => document.getElementById('facts')?.focus({ preventScroll: true });

export function Provenance({ fileName }: { fileName: string | undefined }): ReactNode {
  const { state } = usePage();
  const { source, off, pin, edits } = state;
  const strangers = strangersIn(state);
  const own = useStore(wording);
  const isSites = IS_SELF_CONTAINED && state.endpoint === SITE_ENDPOINT;
  return (
    <>
      <p className="note" data-testid="provenance">
        {source === 'endpoint' &&
          `From ${isSites ? "this site's data," : 'facts'} fetched live from ${addressFor(state.entity, state)}.`}
        {source === 'file' && `From your file ${fileName}.`}
        {source === 'examples' &&
          (HAS_OWN_FILE ? "From this site's data." : 'A bundled example: older facts, not live ones.')}
        {source === 'examples' && !HAS_OWN_FILE && !isSites && (
          <>
            {' '}
            <Link to={{ ...FRESH, source: 'endpoint' }}>Fetch it live</Link>.
          </>
        )}
        {isReworded(own) && ` In your wording${own.file ? `, from ${own.file.name}` : ''}.`}
        {off.length + pin.length + edits.length > 0 && (
          <>
            {' '}
            <b>{off.length + edits.length > 0 ? 'The facts have been changed here.' : 'Facts are pinned here.'}</b>{' '}
            <Link to={{ ...NEW_SEARCH, off: [], pin: [], edits: [] }} onClickCapture={focusFacts}>
              Undo the changes
            </Link>
            .
          </>
        )}
      </p>
      {strangers && (
        <p className="warning" data-testid="stranger">
          This page's address asks <b>{strangers}</b> for the facts. That is not this site's own source, and the text
          repeats whatever it says.
        </p>
      )}
    </>
  );
}
