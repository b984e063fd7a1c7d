// What was found for the entity in the URL: an article, a choice, or the reason for neither.

import { type ReactNode, useEffect } from 'react';
import { capitalise } from '../../rdf/strings.ts';
import { EndpointError } from '../../sources/http.ts';
import { Alert } from '../Alert.tsx';
import { onDemand } from '../on-demand.tsx';
import { Choices } from '../search/Examples.tsx';
import { CONFIG, EXAMPLES, EXAMPLES_NAME, HAS_OWN_EXAMPLES } from '../state/config.ts';
import type { EngineState } from '../state/engine.ts';
import { HighlightProvider } from '../state/highlight.tsx';
import { openFile } from '../state/open-file.ts';
import { Link, usePage } from '../state/page.tsx';
import { type Found, useRichest } from '../state/sources.ts';
import { useStore } from '../state/store.ts';
import { UNFILTERED, UNSTEERED } from '../state/url.ts';
import { EngineStatus } from './EngineStatus.tsx';

const Article = onDemand(async () => (await import('./Article.tsx')).Article);

interface Props {
  /** Whether a file is being opened. */
  isReading: boolean;
  resolution: Found;
  engine: EngineState;
  onRestart(): void;
}

const OR_EXAMPLES = EXAMPLES.length > 0 ? `, or try one of the ${HAS_OWN_EXAMPLES ? '' : 'bundled '}examples` : '';

export function Result({ isReading, resolution, engine, onRestart }: Props): ReactNode {
  const { state } = usePage();
  const { data, error, isFetching, failure, outage, retry } = resolution;
  const status = <EngineStatus engine={engine} onRestart={onRestart} />;

  // Its code comes while the facts do.
  useEffect(() => void Article.preload(), []);

  const opened = useStore(openFile);
  const file = state.source === 'file' ? opened : undefined;
  const isChoosing = !state.entity && (file !== undefined || state.source === 'examples');
  const richest = useRichest(state, isChoosing);

  if (data?.kind === 'entity') {
    return (
      <HighlightProvider key={data.description.entity}>
        {outage && (
          <p className="warning" role="status" data-testid="outage">
            {outage} These facts are from {EXAMPLES_NAME} instead.
          </p>
        )}
        <Article
          original={data.description}
          picture={data.picture}
          fileName={opened?.name}
          engine={engine.engine}
          starting={engine.starting}
          status={status}
          onRestart={onRestart}
        />
      </HighlightProvider>
    );
  }
  return (
    <section className="interim">
      {data && (
        <>
          <h1>{data.name}</h1>
          <p>This name can mean several things. Choose one:</p>
          <Choices choices={data.choices} source={state.source} />
        </>
      )}
      {isChoosing && (
        <>
          <h1>{file?.name ?? capitalise(EXAMPLES_NAME)}</h1>
          {richest.data && (
            <p>
              Choose one of its entities, search for another above, or{' '}
              <Link className="underlined" to={{ ...UNSTEERED, ...UNFILTERED, page: 'desk' }}>
                see {richest.data.total > 1 ? `all ${richest.data.total.toLocaleString('en')}` : 'the list'} on the desk
              </Link>
              .
            </p>
          )}
          {!richest.data && !richest.error && !isReading && <p role="status">Reading its entities…</p>}
          <Choices choices={richest.data?.choices ?? []} source={state.source} />
          {richest.error && <Alert message={richest.error.message} />}
        </>
      )}
      {!data && !isChoosing && <h1 className="unseen">{state.entity || 'Neural Wikipedian'}</h1>}
      {!state.entity && !isChoosing && (
        <p>Name an entity above, and a neural network will write its lead from its triples.</p>
      )}
      {isFetching && (
        <p role="status">
          {failure ? `${failure.message} Trying again…` : `Fetching the facts about ${state.entity}…`}
        </p>
      )}
      {error && !isReading && (
        <Alert message={error.message} onRetry={state.source === 'file' && !CONFIG.lexicon ? undefined : retry}>
          {state.source === 'endpoint' && state.endpoint && (
            <p className="note">
              {error instanceof EndpointError
                ? 'You can also set another endpoint in the settings'
                : 'Check the spelling'}{' '}
              or open a file{OR_EXAMPLES}.
            </p>
          )}
        </Alert>
      )}
      {status}
    </section>
  );
}
