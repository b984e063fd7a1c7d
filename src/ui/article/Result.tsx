// What was found for the entity in the URL: an article, a choice, or the reason for neither.

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NotFoundError, type Resolution } from '../../sources/source.ts';
import { Alert } from '../Alert.tsx';
import { onDemand } from '../on-demand.tsx';
import { Choices } from '../search/Examples.tsx';
import type { EngineState } from '../state/engine.ts';
import { HighlightProvider } from '../state/highlight.tsx';
import { usePage } from '../state/page.tsx';
import type { OpenFiles } from '../state/sources.ts';
import { EngineStatus } from './EngineStatus.tsx';

const Article = onDemand(async () => (await import('./Article.tsx')).Article);

interface Props {
  files: OpenFiles | undefined;
  resolution: UseQueryResult<Resolution>;
  engine: EngineState;
  onRestart(): void;
}

const FILE_CHOICES = 24;

export function Result({ files, resolution, engine, onRestart }: Props): ReactNode {
  const { state } = usePage();
  const { data, error, isFetching, failureReason, refetch } = resolution;
  const status = <EngineStatus engine={engine} onRestart={onRestart} />;

  const isChoosing = !state.entity && state.source === 'file' && files;

  if (data?.kind === 'entity') {
    return (
      <HighlightProvider key={data.description.entity}>
        <Article
          original={data.description}
          fileName={files?.source.name}
          engine={engine.engine}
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
          <h1>{files.source.name}</h1>
          <p>Choose one of its entities, or search for another above.</p>
          <Choices choices={files.source.richest(FILE_CHOICES)} source="file" />
        </>
      )}
      {!data && !isChoosing && <h1 className="unseen">{state.entity || 'Neural Wikipedian'}</h1>}
      {!state.entity && !isChoosing && (
        <p>Name an entity above, and a neural network will write its lead from its triples.</p>
      )}
      {isFetching && (
        <p role="status">
          {failureReason ? `${failureReason.message} Trying again…` : `Fetching the facts about ${state.entity}…`}
        </p>
      )}
      {error && !isFetching && (
        <Alert message={error.message} onRetry={state.source === 'file' ? undefined : () => void refetch()}>
          {state.source === 'endpoint' && (
            <p className="note">
              {error instanceof NotFoundError ? 'Check the spelling' : 'You can also set another endpoint'}, open a
              file, or try one of the bundled examples below.
            </p>
          )}
        </Alert>
      )}
      {status}
    </section>
  );
}
