// Where the facts come from, and how the text is decoded.

import type { ReactNode } from 'react';
import { MAX_BEAM } from '../../decoding/trace.ts';
import { DBPEDIA_ENDPOINT } from '../../graph/sparql/request.ts';
import { BACKEND_NAMES, BACKENDS } from '../../runtime/backends.ts';
import { go, usePage } from '../state/page.tsx';
import type { OpenFiles } from '../state/sources.ts';
import { FRESH } from '../state/url.ts';

interface Props {
  files: OpenFiles | undefined;
  onOpen(files: File[]): void;
}

export function Settings({ files, onOpen }: Props): ReactNode {
  const { state } = usePage();
  const switchTo = (address: string): void => {
    const endpoint = address.trim() || DBPEDIA_ENDPOINT;
    go({ ...FRESH, endpoint, source: 'endpoint', entity: state.source === 'endpoint' ? state.entity : '' });
  };
  return (
    <div className="settings">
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
      <label>
        Beam width
        <select value={state.beam} onChange={({ target }) => go({ beam: Number(target.value), hypothesis: 1 })}>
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
          {BACKENDS.map((backend) => (
            <option key={backend} value={backend}>
              {BACKEND_NAMES[backend]}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
