// The page: a search box above, and what was found below.

import { type ReactNode, useEffect, useState } from 'react';
import { Alert } from './Alert.tsx';
import { Result } from './article/Result.tsx';
import { Frame } from './Frame.tsx';
import { onDemand } from './on-demand.tsx';
import { Examples } from './search/Examples.tsx';
import { useFiles } from './search/files.ts';
import { SearchBox } from './search/SearchBox.tsx';
import { Settings } from './search/Settings.tsx';
import { EXAMPLES_SOURCE, SITE_MODEL } from './state/config.ts';
import { useEngine } from './state/engine.ts';
import { usePage } from './state/page.tsx';
import { ask, useResolution } from './state/sources.ts';

const AbstractPage = onDemand(async () => (await import('./abstract/AbstractPage.tsx')).AbstractPage);
const Playground = onDemand(async () => (await import('./playground/Playground.tsx')).Playground);

/** On a phone the settings start folded away, so that the text comes first. */
const IS_WIDE = matchMedia('(width >= 48rem)').matches;

export function App(): ReactNode {
  const Page = { article: EntityPage, playground: Playground, abstract: AbstractPage }[usePage().state.page];
  return <Page />;
}

function EntityPage(): ReactNode {
  const { state } = usePage();
  const [attempt, setAttempt] = useState(0);
  const { files, open, error, isReading, isDragging } = useFiles();
  const resolution = useResolution(state, files);
  const model = state.model || SITE_MODEL;
  const engine = useEngine(model, state.backend, attempt);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entity is read from the top
  useEffect(() => void scrollTo(0, 0), [state.entity]);
  // Once the model is in, the rest of the examples follow, so that they work if the network goes.
  const isReady = engine.engine !== undefined;
  useEffect(() => {
    if (isReady && EXAMPLES_SOURCE === 'examples')
      ask()
        .then(({ examples }) => examples())
        .catch(() => {});
  }, [isReady]);

  const controls = (
    <>
      <SearchBox files={files} />
      <details className="options" open={IS_WIDE}>
        <summary>Source and settings</summary>
        <Settings files={files} model={model} onOpen={open} />
      </details>
    </>
  );
  return (
    <Frame controls={controls} isDragging={isDragging}>
      {error && <Alert message={error.message} />}
      {isReading && <p role="status">Reading the file…</p>}
      <Result files={files} resolution={resolution} engine={engine} onRestart={() => setAttempt(attempt + 1)} />
      <Examples />
    </Frame>
  );
}
