// The page: a search box above, and what was found below.

import { type ReactNode, useEffect, useState } from 'react';
import { Alert } from './Alert.tsx';
import { Result } from './article/Result.tsx';
import { Frame } from './Frame.tsx';
import { onDemand } from './on-demand.tsx';
import { Examples, MoreExamples } from './search/Examples.tsx';
import { useFiles } from './search/files.ts';
import { SearchBox } from './search/SearchBox.tsx';
import { Tools } from './search/Tools.tsx';
import { EXAMPLES_SOURCE, SITE_MODEL } from './state/config.ts';
import { useEngine } from './state/engine.ts';
import { openFile } from './state/open-file.ts';
import { usePage } from './state/page.tsx';
import { ask, useResolution } from './state/sources.ts';
import { useStore } from './state/store.ts';
import { isWordingShown, wording } from './state/wording.ts';

const AbstractPage = onDemand(async () => (await import('./abstract/AbstractPage.tsx')).AbstractPage);
const Desk = onDemand(async () => (await import('./desk/Desk.tsx')).Desk);
const WordingDialog = onDemand(async () => (await import('./wording/WordingDialog.tsx')).WordingDialog);
const Playground = onDemand(async () => (await import('./playground/Playground.tsx')).Playground);

export function App(): ReactNode {
  const { page } = usePage().state;
  const Page = { article: GraphPage, desk: GraphPage, playground: Playground, abstract: AbstractPage }[page];
  return <Page />;
}

/** The Entity page and the desk, which share their source, their wording and their model. */
function GraphPage(): ReactNode {
  const { state } = usePage();
  const [attempt, setAttempt] = useState(0);
  const { open, close, error, isReading, isDragging } = useFiles();
  const file = useStore(openFile);
  const { isUnsaved } = useStore(wording);
  const isWording = useStore(isWordingShown);
  const resolution = useResolution(state);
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

  const isDesk = state.page === 'desk';
  const controls = (
    <>
      {!isDesk && <SearchBox hasFile={file !== undefined || isReading} />}
      <Tools model={model} onOpen={open} onClose={close} />
      {!isDesk && !file && <Examples />}
    </>
  );
  const onRestart = (): void => setAttempt(attempt + 1);
  const result = <Result {...{ resolution, engine, isReading, onRestart }} />;
  return (
    <Frame controls={controls} isDragging={isDragging}>
      {error && <Alert message={error.message} />}
      {file?.warning && <p className="warning">{file.warning}</p>}
      {isUnsaved && (
        <p className="warning">
          The browser's storage is full or refused, so your wording will not outlast this tab. Download it under
          Wording.
        </p>
      )}
      {isReading && <p role="status">Reading the file…</p>}
      {isDesk ? <Desk {...{ model, engine, resolution, result, onRestart }} onOpen={open} /> : result}
      {!isDesk && <MoreExamples isAll={file !== undefined} />}
      {isWording && <WordingDialog />}
    </Frame>
  );
}
