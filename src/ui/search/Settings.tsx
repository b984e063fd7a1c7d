// Where the facts come from, and how the text is decoded.

import type { ReactNode } from 'react';
import { DBPEDIA_ENDPOINT, isWikibaseApi } from '../../sources/addresses.ts';
import { FileButton } from '../FileButton.tsx';
import { usualSource } from '../state/address.ts';
import { HAS_OWN_FILE, IS_SELF_CONTAINED, MODELS, SITE, SITE_ENDPOINT } from '../state/config.ts';
import { go, usePage } from '../state/page.tsx';
import { enriches, type OpenFiles } from '../state/sources.ts';
import { FRESH, NEW_SEARCH } from '../state/url.ts';
import { ModelSettings } from './ModelSettings.tsx';

interface Props {
  files: OpenFiles | undefined;
  model: string;
  onOpen(files: File[]): void;
}

export function Settings({ files, model, onOpen }: Props): ReactNode {
  const { state } = usePage();
  const switchTo = (address: string): void => {
    const endpoint = address.trim() || SITE_ENDPOINT;
    // A choice to enrich one source is no leave to send another's entities to Wikidata.
    go({
      ...FRESH,
      endpoint,
      source: usualSource(endpoint, SITE),
      enrich: undefined,
      entity: state.source === 'file' ? '' : state.entity,
    });
  };
  const services = new Map([[SITE_ENDPOINT, "This site's"]]);
  if (!IS_SELF_CONTAINED) services.set(DBPEDIA_ENDPOINT, 'DBpedia').set(state.wikidata, 'Wikidata');
  if (HAS_OWN_FILE) services.set(SITE_ENDPOINT, "This site's");
  return (
    <div className="settings">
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
      <FileButton multiple onOpen={onOpen}>
        Open an RDF file
      </FileButton>
      {files && state.source === 'file' && (
        <button type="button" onClick={() => switchTo(state.endpoint)}>
          Close {files.source.name}
        </button>
      )}
      {(state.source === 'file' || (state.endpoint && !isWikibaseApi(state.endpoint))) && (
        <label>
          <input
            type="checkbox"
            checked={enriches({ ...state, source: state.source === 'file' ? 'file' : 'endpoint' })}
            onChange={({ target }) => go({ ...NEW_SEARCH, enrich: target.checked })}
          />
          Add facts from Wikidata
        </label>
      )}
      <ModelSettings names={MODELS} model={model} />
    </div>
  );
}
