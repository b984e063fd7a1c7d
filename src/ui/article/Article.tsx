// One entity: its text beside its facts, and below them the views of how the text was written.

import { type ReactNode, useEffect, useMemo } from 'react';
import { requestFor, searchSteering } from '../../pipeline/request.ts';
import { titleFromIri, titleOf } from '../../rdf/names.ts';
import type { Description } from '../../rdf/types.ts';
import type { Engine } from '../../runtime/engine.ts';
import type { GraphSource } from '../../sources/graph-source.ts';
import { Alert } from '../Alert.tsx';
import { useRuns, useWriting } from '../state/engine.ts';
import { Link, usePage } from '../state/page.tsx';
import { NEW_SEARCH } from '../state/url.ts';
import { Views } from '../views/Views.tsx';
import { Actions } from './Actions.tsx';
import { Facts } from './Facts.tsx';
import { Length } from './Length.tsx';
import { Provenance } from './Provenance.tsx';
import { Text } from './Text.tsx';

interface Props {
  original: Description;
  fileName: string | undefined;
  file: GraphSource | undefined;
  engine: Engine | undefined;
  status: ReactNode;
  onRestart(): void;
}

export function Article({ original, fileName, file, engine, status, onRestart }: Props): ReactNode {
  const { state } = usePage();
  // By value, so that a change of view or of hypothesis starts no new search.
  const steering = JSON.stringify(searchSteering(state));
  const request = useMemo(() => requestFor(original, JSON.parse(steering)), [original, steering]);
  const { description } = request;
  const writing = useWriting(engine, request);
  const { error } = writing;
  const runs = useRuns(engine, request, writing.summary);
  const { summary, shown } = runs?.whole ?? {};

  const title = titleOf(description.entity, description.nodes) ?? titleFromIri(description.entity);
  useEffect(() => {
    document.title = `${title} – Neural Wikipedian`;
    return () => {
      document.title = 'Neural Wikipedian';
    };
  }, [title]);

  return (
    <>
      <div className="spread">
        <article>
          <h1>{title}</h1>
          <Provenance fileName={fileName} />
          <div className="lead" aria-live="polite" aria-busy={!shown && !error}>
            {shown ? <Text spans={shown.spans} /> : !error && <p className="draft">{writing.draft}</p>}
          </div>
          {summary && summary.opening.length > 0 && (
            <p className="note">
              <b>Its opening was forced.</b>{' '}
              <Link to={{ ...NEW_SEARCH, prefix: '', force: [] }}>Let the model choose</Link>.
            </p>
          )}
          {error && <Alert message={error.message} onRetry={onRestart} />}
          {summary && shown && <Actions {...{ summary, shown, fileName }} milliseconds={writing.milliseconds ?? 0} />}
          {engine && <Length summary={summary} />}
          {(summary ?? description).warnings.map((warning) => (
            <p key={warning} className="warning">
              {warning}
            </p>
          ))}
          {summary && summary.review.length > 0 && (
            <p className="warning" data-testid="review">
              <b>Check this text.</b> {summary.review.join(' ')}
            </p>
          )}
          {status}
        </article>
        <Facts original={original} description={description} summary={summary} shown={shown} />
      </div>
      <Views
        engine={engine}
        original={original}
        description={description}
        file={file}
        nodes={runs?.passage.summary.nodes ?? writing.nodes}
        whole={runs?.whole}
        run={runs?.passage}
      />
    </>
  );
}
