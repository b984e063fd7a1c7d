// The page: a search box above, and what was found below.

import { type ReactNode, useEffect, useState } from 'react';
import { addressFor, isWikibaseApi, namesItem } from '../graph/services.ts';
import type { Resolution } from '../graph/source.ts';
import { graphOf, modelFor } from '../models/catalogue.ts';
import type { GraphName } from '../placeholders/vocabulary.ts';
import { Alert } from './Alert.tsx';
import { Result } from './article/Result.tsx';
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
  const { state, problems } = usePage();
  const [attempt, setAttempt] = useState(0);
  const { files, open, error, isReading, isDragging } = useFiles();
  const resolution = useResolution(state, files);
  const engine = useEngine(state.model || modelFor(graphFor(state, resolution.data)), state.backend, attempt);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entity is read from the top
  useEffect(() => void scrollTo(0, 0), [state.entity]);

  return (
    <div className="page" data-dragging={isDragging || undefined}>
      <header className="masthead">
        <a className="brand" href="./">
          <img src="icon.svg" alt="" width="26" height="26" /> Neural Wikipedian
        </a>
        <SearchBox files={files} />
        <details className="options" open={IS_WIDE}>
          <summary>Source and settings</summary>
          <Settings files={files} onOpen={open} />
        </details>
      </header>
      <main>
        {problems.map((problem) => (
          <Alert key={problem} message={problem} />
        ))}
        {error && <Alert message={error.message} />}
        {isReading && <p role="status">Reading the file…</p>}
        <Result files={files} resolution={resolution} engine={engine} onRestart={() => setAttempt(attempt + 1)} />
        <Examples />
      </main>
      <footer>
        A small neural network writes these texts in your browser, and it makes mistakes. The examples and the model's
        training data come from Wikipedia and DBpedia (CC BY-SA) and Wikidata (CC0).{' '}
        <a href="examples/CREDITS.txt">Credits</a>
      </footer>
    </div>
  );
}

/** Until the facts are in, the address tells, so that the model can load meanwhile. */
function graphFor(state: PageState, found: Resolution | undefined): GraphName {
  if (found?.kind === 'entity') return graphOf(found.description.entity);
  const asksWikidata = state.source === 'endpoint' && isWikibaseApi(addressFor(state.entity, state));
  return asksWikidata || namesItem(state.entity) ? 'wikidata' : 'dbpedia';
}
