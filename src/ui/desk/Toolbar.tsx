// What is done to the rows that are listed: writing them, and exporting their texts.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { RecordName } from '../../pipeline/records.ts';
import { Alert } from '../Alert.tsx';
import { save } from '../save.ts';
import { Link, usePage } from '../state/page.tsx';
import { useStore } from '../state/store.ts';
import { isFinished, type Line } from './lines.ts';
import { waiting } from './list-endpoint.ts';
import type { Running } from './running.ts';
import { counted, figure, stemOf } from './words.ts';
import type { Work } from './work.ts';

const FORMATS: Record<RecordName, { name: string; extension: string; type: string }> = {
  csv: { name: 'CSV', extension: 'csv', type: 'text/csv' },
  jsonl: { name: 'JSON lines', extension: 'jsonl', type: 'application/jsonl' },
  ntriples: { name: 'N-Triples', extension: 'nt', type: 'application/n-triples' },
};

interface Props {
  lines: Line[];
  /** Whether no filter hides any. */
  isAll: boolean;
  /** Whether the model is loaded. */
  isReady: boolean;
  /** Whether the filter may yet find more, so that a file would lack some. */
  isGrowing: boolean;
  title: string;
  work: Work;
  running: Running;
}

export function Toolbar({ lines, isAll, isReady, isGrowing, title, work, running }: Props): ReactNode {
  const { table } = usePage().state;
  const failed = lines.filter(({ status }) => status === 'failed');
  const fresh = lines.filter(({ status }) => status === 'unwritten' || status === 'stale');
  const due = [...fresh, ...failed].map(({ row }) => row);
  const finished = lines.filter(isFinished).length;
  const [asked, setAsked] = useState<{ format: RecordName; isWritten?: true }>();
  const { mutate: download, error } = useMutation({
    networkMode: 'always',
    async mutationFn(format: RecordName) {
      setAsked(undefined);
      const { extension, type } = FORMATS[format];
      save(
        `${stemOf(title)} leads.${extension}`,
        type,
        await (await import('./export.ts')).textsFile(lines, work, format),
      );
    },
  });
  // The last texts reach `lines` a moment after the run has ended.
  useEffect(() => {
    if (asked?.isWritten && finished === lines.length) download(asked.format);
  }, [asked, finished, lines.length, download]);

  const count = figure(due.length);
  const whole = isAll ? `Write all ${count}` : `Write these ${count}`;
  const rest = fresh.length > 0 ? `Write the other ${count}` : `Try the ${count} again`;
  const label = due.length === 0 ? 'All are written' : fresh.length === lines.length ? whole : rest;
  return (
    <>
      <div className="controls toolbar">
        <button
          type="button"
          className="primary"
          // It keeps the focus when the run ends.
          aria-disabled={!running.progress && (!isReady || due.length === 0)}
          onClick={() => (running.progress ? running.stop() : due.length > 0 && running.start(due))}
        >
          {running.progress ? 'Stop' : label}
        </button>
        <select
          aria-label="Export"
          value=""
          disabled={lines.length === 0 || isGrowing}
          onChange={({ target }) => {
            const format = target.value as RecordName;
            if (finished === lines.length) download(format);
            else setAsked({ format });
          }}
        >
          <option value="" disabled>
            Export {isAll ? '' : 'these '}as…
          </option>
          {Object.entries(FORMATS).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Meter running={running} />
        <nav aria-label="Tables">
          <Link to={{ table: 'texts' }} aria-current={table === 'texts'}>
            Texts
          </Link>
          <Link to={{ table: 'refused' }} aria-current={table === 'refused'}>
            Refused facts
          </Link>
        </nav>
      </div>
      {asked && !running.progress && finished < lines.length && (
        <div className="warning" role="status">
          {counted(lines.length - finished, 'entity has', 'entities have')} no text that is up to date, and would not be
          in the file.
          <div className="controls">
            <button
              type="button"
              disabled={!isReady}
              onClick={async () => (await running.start(due)) && setAsked({ ...asked, isWritten: true })}
            >
              Write them, then export
            </button>
            {finished > 0 && (
              <button type="button" onClick={() => download(asked.format)}>
                Export the other {figure(finished)}
              </button>
            )}
            <button type="button" onClick={() => setAsked(undefined)}>
              Cancel
            </button>
          </div>
        </div>
      )}
      {running.error && <Alert message={running.error.message} />}
      {error && <Alert message={`The file could not be made. ${error.message}`} />}
    </>
  );
}

function Meter({ running: { progress, outcome } }: { running: Running }): ReactNode {
  const wait = useStore(waiting);
  return (
    <span className="meter note">
      {progress && (
        <>
          <progress aria-label="Writing" value={progress.done} max={progress.total} /> {figure(progress.done)} of{' '}
          {figure(progress.total)}{' '}
        </>
      )}
      <span role="status">{wait || outcome}</span>
    </span>
  );
}

/** For a run that goes on while one entity is open. */
export function Progress({ running }: { running: Running }): ReactNode {
  return (
    running.progress && (
      <div className="controls">
        <button type="button" onClick={running.stop}>
          Stop
        </button>
        <Meter running={running} />
      </div>
    )
  );
}
