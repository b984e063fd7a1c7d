// The abstract page: a text in, and its abstract out, with each sentence's features and score.

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MAX_TEXT_MEGABYTES, TOO_LONG } from '../../abstracts/limits.ts';
import { readText } from '../../rdf/text.ts';
import { StoppedError } from '../../runtime/thread.ts';
import { Alert } from '../Alert.tsx';
import { FileButton } from '../FileButton.tsx';
import { Frame } from '../Frame.tsx';
import { go, Link, usePage } from '../state/page.tsx';
import { useSettled } from '../state/pause.ts';
import { MAX_SENTENCES } from '../state/url.ts';
import { abstractInWorker } from './in-worker.ts';
import { setManuscript, useManuscript } from './manuscript.ts';
import { Sentences } from './Sentences.tsx';

export function AbstractPage(): ReactNode {
  const { sentences: count } = usePage().state;
  const text = useManuscript();
  const settled = useSettled(text);
  const opening = useMutation({
    networkMode: 'always',
    mutationFn: (file: File) => readText({ name: file.name, content: file }, MAX_TEXT_MEGABYTES, TOO_LONG),
    onSuccess: setManuscript,
  });
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['abstract', settled, count],
    queryFn: () => abstractInWorker(settled, count),
    placeholderData: (before) => before,
    retry: false,
    gcTime: 0,
  });
  const isCurrent = data && text === settled && !isPlaceholderData;
  const given = data?.sentences.filter(({ selected }) => selected).length;

  return (
    <Frame>
      <div className="spread halves">
        <section aria-labelledby="abstract">
          <h1 id="abstract">Abstract a text</h1>
          <p className="note">Paste or open English prose, plain or Markdown. It stays on this device.</p>
          <textarea
            className="manuscript"
            aria-label="Text"
            value={text}
            onChange={({ target }) => {
              setManuscript(target.value);
              opening.reset();
            }}
          />
          <div className="controls">
            <FileButton onOpen={([file]) => file && opening.mutate(file)}>Open a text file</FileButton>
          </div>
          {opening.error && <Alert message={opening.error.message} />}
        </section>
        <article>
          <div className="lead" aria-live="polite">
            {isCurrent ? (
              <p data-testid="abstract">{data.text}</p>
            ) : (
              !error && <p className="draft">{data?.text ?? 'Reading…'}</p>
            )}
          </div>
          {data?.warnings.map((warning) => (
            <p key={warning} className="warning" role="status">
              {warning}
            </p>
          ))}
          {error && (
            <Alert
              message={error.message}
              onRetry={
                error instanceof StoppedError || /cannot be loaded/.test(error.message)
                  ? () => void refetch()
                  : undefined
              }
            />
          )}
          {data && (
            <div className="controls">
              <label className="slider">
                <span>Sentences: {given}</span>
                <input
                  type="range"
                  min={1}
                  max={Math.min(MAX_SENTENCES, data.sentences.length)}
                  value={count ?? given}
                  onChange={({ target }) => go({ sentences: target.valueAsNumber }, 'replace')}
                />
              </label>
              {count && <Link to={{ sentences: undefined }}>Automatic</Link>}
            </div>
          )}
          <p className="note">
            The sentences are the text's own. A small network picks them by their features, and a sentence that leans on
            another brings it along.
          </p>
        </article>
      </div>
      {data && <Sentences sentences={data.sentences} meanings={data.meanings} />}
    </Frame>
  );
}
