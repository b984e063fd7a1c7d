// One entity: its text beside its facts, and below them the views of how the text was written.

import { type ReactNode, useEffect, useMemo } from 'react';
import { WRITER } from '../../generators/catalogue.ts';
import { requestFor, searchSteering } from '../../pipeline/request.ts';
import { partsOf } from '../../pipeline/shown.ts';
import { titleFromIri, titleOf } from '../../rdf/names.ts';
import type { Description } from '../../rdf/types.ts';
import type { Engine } from '../../runtime/engine.ts';
import { Alert } from '../Alert.tsx';
import { useRuns, useWriting } from '../state/engine.ts';
import { Link, usePage } from '../state/page.tsx';
import { Views } from '../views/Views.tsx';
import { Actions } from './Actions.tsx';
import { toOpening } from './choices.ts';
import { Facts } from './Facts.tsx';
import { Lead } from './Lead.tsx';
import { Length } from './Length.tsx';
import { Picture } from './Picture.tsx';
import { Provenance } from './Provenance.tsx';
import { usePlainLead } from './plain-lead.ts';

interface Props {
  original: Description;
  /** A file on Wikimedia Commons. */
  picture?: string;
  fileName: string | undefined;
  engine: Engine | undefined;
  /** The same, before its model is loaded. */
  starting?: Engine;
  status: ReactNode;
  onRestart(): void;
}

export function Article({ original, picture, fileName, engine, starting, status, onRestart }: Props): ReactNode {
  const { state } = usePage();
  // By value, so that a change of view or of hypothesis starts no new search.
  const steering = JSON.stringify(searchSteering(state));
  const request = useMemo(() => requestFor(original, JSON.parse(steering)), [original, steering]);
  const { description } = request;
  const writing = useWriting(engine, request);
  const { error } = writing;
  const runs = useRuns(engine, request, writing.summary);
  const { summary, shown } = runs?.whole ?? {};
  const parts =
    runs && writing.summary ? partsOf(writing.summary, state.hypothesis, runs.passage.request.passage ?? 0) : [];
  // What stands below the text is laid out for the plain lead, so that nothing moves when the model's text comes.
  const plain = usePlainLead(starting, engine !== undefined, request, original);
  const laidOut = summary ?? (plain && starting && { ...plain, model: starting.model });
  // The Writer is given the plain lead's facts.
  const given = summary ?? (starting?.model === WRITER ? plain : undefined);
  const isForced = parts.some((part) => part.summary.opening.length > 0);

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
        <article className="entry">
          <header>
            <h1>{title}</h1>
            <Provenance fileName={fileName} />
          </header>
          {picture && <Picture key={picture} file={picture} title={title} />}
          <Lead
            {...{ description, shown, parts }}
            plain={plain?.hypotheses[0]}
            draft={error ? undefined : writing.draft}
          />
          {summary && request.opening?.length !== 0 && (
            <p className="note">
              <b>{isForced ? 'Its opening was forced.' : 'The opening that was asked for is not used.'}</b>{' '}
              <Link to={toOpening(parts, request.passage ?? 0, { prefix: '', force: [] })}>Let the model choose</Link>.
            </p>
          )}
          {error && <Alert message={error.message} onRetry={onRestart} />}
          {laidOut && !error && (
            <div className={summary ? undefined : 'awaited'}>
              <Actions
                summary={laidOut}
                shown={shown ?? laidOut.hypotheses[0]}
                fileName={fileName}
                milliseconds={writing.milliseconds ?? 0}
              />
            </div>
          )}
          <Length summary={given} />
          {(laidOut ?? description).warnings.map((warning) => (
            <p key={warning} className="warning">
              {warning}
            </p>
          ))}
          {given && given.review.length > 0 && (
            <p className="warning" data-testid="review">
              <b>Check this text.</b> {given.review.join(' ')}
            </p>
          )}
          <div className="engine-status">{status}</div>
        </article>
        <Facts
          original={original}
          description={description}
          summary={given}
          shown={shown ?? given?.hypotheses[0]}
          isWritten={runs !== undefined}
        />
      </div>
      <Views
        engine={engine}
        original={original}
        description={description}
        nodes={runs?.passage.summary.nodes ?? writing.nodes}
        parts={parts}
        whole={runs?.whole}
        run={runs?.passage}
      />
    </>
  );
}
