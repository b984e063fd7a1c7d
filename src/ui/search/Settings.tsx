// Where the facts come from, and how the text is decoded.

import type { ReactNode } from 'react';
import { DBPEDIA_ENDPOINT, isWikibaseApi } from '../../sources/addresses.ts';
import { usualSource } from '../state/address.ts';
import { HAS_OWN_FILE, IS_SELF_CONTAINED, MODELS, SITE, SITE_ENDPOINT } from '../state/config.ts';
import { openFile } from '../state/open-file.ts';
import { go, usePage } from '../state/page.tsx';
import { enriches } from '../state/sources.ts';
import { useStore } from '../state/store.ts';
import { FRESH, NEW_SEARCH, UNFILTERED } from '../state/url.ts';
import { ModelSettings } from './ModelSettings.tsx';
import { WordingSettings } from './WordingSettings.tsx';

export function Settings({ model }: { model: string }): ReactNode {
  const { state } = usePage();
  const file = useStore(openFile);
  const canEnrich = state.source === 'file' || (!file && state.endpoint && !isWikibaseApi(state.endpoint));
  return (
    <>
      {(!file || canEnrich) && (
        <Group name="Facts">
          {!file && <Service />}
          {canEnrich && (
            <label>
              <input
                type="checkbox"
                checked={enriches({ ...state, source: state.source === 'file' ? 'file' : 'endpoint' })}
                onChange={({ target }) => go({ ...(state.page !== 'desk' && NEW_SEARCH), enrich: target.checked })}
              />
              Add facts from Wikidata
            </label>
          )}
        </Group>
      )}
      <Group name="Writing">
        <ModelSettings names={MODELS} model={model} />
      </Group>
      <Group name="Style">
        <WordingSettings />
      </Group>
    </>
  );
}

function Group({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <b>{name}</b>
      <div className="settings">{children}</div>
    </>
  );
}

function Service(): ReactNode {
  const { state } = usePage();
  const switchTo = (address: string): void => {
    const endpoint = address.trim() || SITE_ENDPOINT;
    // A choice to enrich one source is no leave to send another's entities to Wikidata.
    go({
      ...FRESH,
      endpoint,
      source: usualSource(endpoint, SITE),
      enrich: undefined,
      entity: state.source === 'file' || state.page === 'desk' ? '' : state.entity,
      ...UNFILTERED,
    });
  };
  const services = new Map([[SITE_ENDPOINT, "This site's"]]);
  if (!IS_SELF_CONTAINED) services.set(DBPEDIA_ENDPOINT, 'DBpedia').set(state.wikidata, 'Wikidata');
  if (HAS_OWN_FILE) services.set(SITE_ENDPOINT, "This site's");
  return (
    <>
      <label>
        Source
        <select value={state.endpoint} onChange={({ target }) => switchTo(target.value)}>
          {[...services].map(([address, name]) => (
            <option key={name} value={address}>
              {name}
            </option>
          ))}
          {!services.has(state.endpoint) && <option value={state.endpoint}>Another</option>}
        </select>
      </label>
      <label className="endpoint">
        Endpoint
        <input
          key={state.endpoint}
          inputMode="url"
          spellCheck={false}
          placeholder="None"
          defaultValue={state.endpoint}
          onKeyDown={(event) => event.key === 'Enter' && switchTo(event.currentTarget.value)}
          onBlur={({ target }) => target.value !== state.endpoint && switchTo(target.value)}
        />
      </label>
    </>
  );
}
