// Where the facts come from, and how the text is decoded.

import type { ReactNode } from 'react';
import { MAX_BEAM } from '../../decoding/trace.ts';
import { DBPEDIA_ENDPOINT, isWikibaseApi } from '../../graph/services.ts';
import { SHIPPED_MODELS } from '../../models/catalogue.ts';
import { BACKEND_NAMES, BACKENDS } from '../../runtime/backends.ts';
import { Options } from '../Options.tsx';
import { go, usePage } from '../state/page.tsx';
import { enriches, type OpenFiles } from '../state/sources.ts';
import { FRESH, NEW_SEARCH } from '../state/url.ts';

interface Props {
  files: OpenFiles | undefined;
  onOpen(files: File[]): void;
}

export function Settings({ files, onOpen }: Props): ReactNode {
  const { state } = usePage();
  const switchTo = (address: string): void => {
    const endpoint = address.trim() || DBPEDIA_ENDPOINT;
    // A choice to enrich one source is no leave to send another's entities to Wikidata.
    go({
      ...FRESH,
      endpoint,
      source: 'endpoint',
      enrich: undefined,
      entity: state.source === 'file' ? '' : state.entity,
    });
  };
  const services = [
    ['DBpedia', DBPEDIA_ENDPOINT],
    ['Wikidata', state.wikidata],
  ];
  const isListed = !state.model || Object.hasOwn(SHIPPED_MODELS, state.model);
  const models = isListed ? SHIPPED_MODELS : { ...SHIPPED_MODELS, [state.model]: state.model };
  return (
    <div className="settings">
      <label>
        Source
        <select value={state.endpoint} onChange={({ target }) => switchTo(target.value)}>
          {services.map(([name, address]) => (
            <option key={name} value={address}>
              {name}
            </option>
          ))}
          {services.every(([, address]) => address !== state.endpoint) && (
            <option value={state.endpoint}>Your own</option>
          )}
        </select>
      </label>
      <label className="endpoint">
        Endpoint
        <input
          key={state.endpoint}
          inputMode="url"
          spellCheck={false}
          defaultValue={state.endpoint}
          onKeyDown={(event) => event.key === 'Enter' && switchTo(event.currentTarget.value)}
          onBlur={({ target }) => target.value !== state.endpoint && switchTo(target.value)}
        />
      </label>
      <label className="button">
        Open an RDF file
        <input
          type="file"
          multiple
          className="unseen"
          onChange={({ target }) => {
            if (target.files?.length) onOpen([...target.files]);
            target.value = '';
          }}
        />
      </label>
      {files && state.source === 'file' && (
        <button type="button" onClick={() => switchTo(state.endpoint)}>
          Close {files.source.name}
        </button>
      )}
      {(state.source === 'file' || !isWikibaseApi(state.endpoint)) && (
        <label>
          <input
            type="checkbox"
            checked={enriches({ ...state, source: state.source === 'file' ? 'file' : 'endpoint' })}
            onChange={({ target }) => go({ ...NEW_SEARCH, enrich: target.checked })}
          />
          Add facts from Wikidata
        </label>
      )}
      <label>
        Model
        <select
          value={state.model}
          onChange={({ target }) => go({ ...NEW_SEARCH, model: target.value, force: [], token: '' })}
        >
          <option value="">Automatic</option>
          <Options names={models} />
        </select>
      </label>
      <label>
        Beam width
        <select value={state.beam} onChange={({ target }) => go({ ...NEW_SEARCH, beam: Number(target.value) })}>
          {Array.from({ length: MAX_BEAM }, (_, at) => at + 1).map((width) => (
            <option key={width}>{width}</option>
          ))}
        </select>
      </label>
      <label>
        Backend
        <select
          value={state.backend ?? ''}
          onChange={({ target }) => go({ backend: BACKENDS.find((name) => name === target.value) })}
        >
          <option value="">Automatic</option>
          <Options names={BACKEND_NAMES} />
        </select>
      </label>
    </div>
  );
}
