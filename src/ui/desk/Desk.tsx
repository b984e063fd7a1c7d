// The desk: every entity of a file or a class, with its text, for someone who must check them all.

import { type ReactNode, useMemo, useRef } from 'react';
import { capitalise } from '../../rdf/strings.ts';
import { Alert } from '../Alert.tsx';
import { EngineStatus } from '../article/EngineStatus.tsx';
import { EXAMPLES_NAME } from '../state/config.ts';
import type { EngineState } from '../state/engine.ts';
import { openFile } from '../state/open-file.ts';
import { usePage } from '../state/page.tsx';
import type { Found } from '../state/sources.ts';
import { useStore } from '../state/store.ts';
import { Filters } from './Filters.tsx';
import { Carried, Kept } from './Kept.tsx';
import { FILTERS, type Line, ofClass, searched, sorted } from './lines.ts';
import { Opened } from './Opened.tsx';
import { Report } from './Report.tsx';
import { useRunning } from './running.ts';
import { ClassForm, Start } from './Start.tsx';
import { useSetup } from './setup.ts';
import { Table } from './Table.tsx';
import { Progress, Toolbar } from './Toolbar.tsx';
import { counted, figure } from './words.ts';

interface Props {
  model: string;
  engine: EngineState;
  /** The entity that the address names, and its article. */
  resolution: Found;
  result: ReactNode;
  onRestart(): void;
  onOpen(files: File[]): void;
}

export function Desk(props: Props): ReactNode {
  const { state } = usePage();
  const file = useStore(openFile);
  const { source, endpoint } = state;
  const name = { file: file?.name, examples: capitalise(EXAMPLES_NAME), endpoint: state.class && endpoint }[source];
  if (!name) return state.entity ? props.result : <Start onOpen={props.onOpen} />;
  const desk = `${source} ${name}`;
  return <OneDesk key={desk} {...props} desk={desk} title={source === 'endpoint' ? state.class : name} />;
}

function OneDesk({
  desk,
  title,
  model,
  engine,
  resolution,
  result,
  onRestart,
}: Props & { desk: string; title: string }): ReactNode {
  const { state } = usePage();
  const { q, show, sort, entity } = state;
  const isEndpoint = state.source === 'endpoint';
  const kind = isEndpoint ? '' : state.class;
  const { listing, work, lines, writer, error, retry } = useSetup(desk, state, model, engine.engine);
  const running = useRunning(writer);
  const found = useMemo(() => lines && searched(lines, q), [lines, q]);
  const matching = useMemo(() => found && ofClass(found, kind), [found, kind]);
  const shown = useMemo(() => matching && sorted(matching.filter(FILTERS[show].test), sort), [matching, show, sort]);
  // A row that is corrected may leave the filter, and must still have its neighbours.
  const order = useRef<Line[]>(undefined);
  const hasEntity = (some: Line[] | undefined): boolean => some?.some(({ row }) => row.node === entity) ?? false;
  if (!entity || !hasEntity(order.current) || (listing.isFilling && hasEntity(shown))) order.current = shown;

  const notices = (
    <>
      {error && <Alert message={error.message} onRetry={retry} />}
      {work?.problem && (
        <Alert
          message={`${work.problem}, so your latest work is only in this tab. Export it before you reload or close the tab.`}
          onRetry={() => work.save()}
        />
      )}
    </>
  );
  if (entity) {
    const { data } = resolution;
    const description = data?.kind === 'entity' ? data.description : undefined;
    const line =
      lines?.find(({ row }) => row.node === entity) ?? lines?.find(({ row }) => row.node === description?.entity);
    return (
      <>
        {notices}
        <Opened {...{ line, work, writer, description }} isOld={resolution.isOld} order={order.current} />
        <Progress running={running} />
        {(lines || error) && result}
      </>
    );
  }

  return (
    <div className="desk">
      <header>
        <h1>{title}</h1>
        <p className="note" data-testid="count" role="status">
          {!lines || !shown
            ? !error && 'Reading its entities…'
            : `${shown.length < lines.length ? `${figure(shown.length)} of ` : ''}${counted(lines.length, 'entity', 'entities')}${isEndpoint ? ` at ${state.endpoint}` : ''}`}
          {listing.isFilling && (isEndpoint ? '. Reading their names…' : '. Reading their classes…')}
        </p>
      </header>
      {isEndpoint && <ClassForm />}
      {notices}
      <Warnings all={listing.warnings ?? []} />
      {work && lines && found && matching && shown && listing.rows && (
        <>
          <Carried work={work} rows={listing.rows} />
          <Filters {...{ found, matching }} hasClasses={!isEndpoint} />
          <Toolbar
            {...{ work, running, title }}
            lines={shown}
            isAll={shown.length === lines.length}
            isReady={writer !== undefined}
            isGrowing={listing.isFilling && Boolean(kind || q)}
          />
          {state.table === 'texts' ? (
            <Table
              lines={shown}
              writer={running.progress || show === 'stale' ? undefined : writer}
              onView={listing.prefer}
            />
          ) : (
            <Report lines={shown} title={title} />
          )}
        </>
      )}
      <EngineStatus engine={engine} onRestart={onRestart} />
      <Kept />
    </div>
  );
}

/** Many files may each have one, and would push the list off the screen. */
function Warnings({ all }: { all: string[] }): ReactNode {
  if (all.length <= 1) return all[0] && <p className="warning">{all[0]}</p>;
  return (
    <details className="warning">
      <summary>{counted(all.length, 'warning')} from reading the data</summary>
      <ul>
        {[...new Set(all)].map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
