// Which model writes, and how it is decoded.

import type { ReactNode } from 'react';
import { MAX_BEAM } from '../../decoding/trace.ts';
import { NON_COMMERCIAL, WRITER } from '../../generators/catalogue.ts';
import { BACKEND_NAMES, BACKENDS } from '../../runtime/backends.ts';
import { Options } from '../Options.tsx';
import { go, usePage } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';

interface Props {
  /** The models that can be chosen, by id. */
  names: Readonly<Record<string, string>>;
  /** The one that runs. */
  model: string;
}

export function ModelSettings({ names, model }: Props): ReactNode {
  const { state } = usePage();
  const isListed = !state.model || Object.hasOwn(names, state.model);
  // On the desk, what steers a text is a correction of one entity, which outlasts a change of model.
  const isDesk = state.page === 'desk';
  const unsteered = !isDesk && { ...NEW_SEARCH, force: [], passage: undefined };
  return (
    <>
      <label>
        Model
        <select value={state.model} onChange={({ target }) => go({ ...unsteered, model: target.value, token: '' })}>
          <option value="">Default</option>
          <Options names={isListed ? names : { ...names, [state.model]: state.model }} />
        </select>
      </label>
      {(!isDesk || state.entity) && (
        <label>
          Beam width
          <select value={state.beam} onChange={({ target }) => go({ ...NEW_SEARCH, beam: Number(target.value) })}>
            {Array.from({ length: MAX_BEAM }, (_, at) => at + 1).map((width) => (
              <option key={width}>{width}</option>
            ))}
          </select>
        </label>
      )}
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
      {model === WRITER && (
        <span data-testid="licence">This model is CC BY-SA 4.0: free for commercial use, with credit.</span>
      )}
      {NON_COMMERCIAL.includes(model) && (
        <span data-testid="licence">Trained on WebNLG, which is CC BY-NC-SA 4.0: not for commercial use.</span>
      )}
    </>
  );
}
