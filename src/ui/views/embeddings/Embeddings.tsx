// The neighbours view. It offers the entity vectors, whatever model writes, and those that the writing models learnt.

import type { ReactNode } from 'react';
import { graphOf, modelFor, PLAIN, VERBALISERS } from '../../../generators/catalogue.ts';
import type { Description } from '../../../rdf/types.ts';
import { MODELS, SITE_MODEL } from '../../state/config.ts';
import { go, usePage } from '../../state/page.tsx';
import { type PageState, WHOLE_MAP } from '../../state/url.ts';
import { EntityVectors } from './EntityVectors.tsx';
import { ModelVectors } from './ModelVectors.tsx';

interface Props {
  description: Description;
}

/** The one that writes, if it is recurrent, or else the one on offer that suits the entity best. */
function recurrentModel(writing: string, entity: string): string | undefined {
  const offered = [modelFor(graphOf(entity)), ...Object.keys(MODELS)].filter((id) => Object.hasOwn(MODELS, id));
  return [writing, ...offered].find((id) => !VERBALISERS.includes(id));
}

export function Embeddings({ description }: Props): ReactNode {
  const { state } = usePage();
  const writing = state.model || SITE_MODEL;
  const recurrent = recurrentModel(writing, description.entity);
  const models: Record<Exclude<PageState['space'], 'entities'>, string | undefined> = {
    descriptions: recurrent,
    tokens: recurrent,
    words: writing === recurrent || writing === PLAIN ? undefined : writing,
  };
  const model = state.space === 'entities' ? undefined : models[state.space];
  const space = model ? state.space : 'entities';
  const choices: [PageState['space'], string | undefined][] = [
    ['entities', 'Entity vectors'],
    ['descriptions', recurrent && "The paper's encoder: whole descriptions"],
    ['tokens', recurrent && "The paper's encoder: single tokens"],
    ['words', models.words && "This model's words"],
  ];
  return (
    <>
      <div className="controls spaces" role="radiogroup" aria-label="Whose vectors">
        {choices.map(
          ([name, words]) =>
            words && (
              <label key={name}>
                <input
                  type="radio"
                  name="space"
                  checked={space === name}
                  onChange={() => go({ ...WHOLE_MAP, space: name })}
                />{' '}
                {words}
              </label>
            ),
        )}
      </div>
      {model ? <ModelVectors model={model} description={description} /> : <EntityVectors description={description} />}
    </>
  );
}
