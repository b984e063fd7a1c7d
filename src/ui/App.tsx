// The page: a search box above, and what was found below.

import { type ReactNode, useEffect, useState } from 'react';
import { addressFor, isWikibaseApi, namesItem } from '../graph/services.ts';
import type { Resolution } from '../graph/source.ts';
import { graphOf, modelFor } from '../models/catalogue.ts';
import type { GraphName } from '../placeholders/vocabulary.ts';
import { Alert } from './Alert.tsx';
import { AbstractPage } from './abstract/AbstractPage.tsx';
import { Result } from './article/Result.tsx';
import { Frame } from './Frame.tsx';
import { Playground } from './playground/Playground.tsx';
import { Examples } from './search/Examples.tsx';
import { useFiles } from './search/files.ts';
import { SearchBox } from './search/SearchBox.tsx';
import { Settings } from './search/Settings.tsx';
import { useEngine } from './state/engine.ts';
import { usePage } from './state/page.tsx';
import { useResolution } from './state/sources.ts';
import type { PageState } from './state/url.ts';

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
  const model = state.model || modelFor(graphFor(state, resolution.data));
  const engine = useEngine(model, state.backend, attempt);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entity is read from the top
  useEffect(() => void scrollTo(0, 0), [state.entity]);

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

/** Until the facts are in, the address tells, so that the model can load meanwhile. */
function graphFor(state: PageState, found: Resolution | undefined): GraphName {
  if (found?.kind === 'entity') return graphOf(found.description.entity);
  const asksWikidata = state.source === 'endpoint' && isWikibaseApi(addressFor(state.entity, state));
  return asksWikidata || namesItem(state.entity) ? 'wikidata' : 'dbpedia';
}
