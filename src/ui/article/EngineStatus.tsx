// The model's download, and then the backend that it really runs on.

import type { ReactNode } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import { BACKEND_NAMES } from '../../runtime/backends.ts';
import { Alert } from '../Alert.tsx';
import type { EngineState } from '../state/engine.ts';

const megabytes = new Intl.NumberFormat('en', { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

export function EngineStatus({
  engine: { engine, report, download, error },
  onRestart,
}: {
  engine: EngineState;
  onRestart(): void;
}): ReactNode {
  if (error) return <Alert message={error.message} onRetry={onRestart} />;
  if (engine?.model === PLAIN) {
    return (
      <p className="note">
        The model <b data-testid="model">{PLAIN}</b> joins its clauses by rule, and needs no download.
      </p>
    );
  }
  if (engine && report) {
    return (
      <p className={report.hasMoved ? 'warning' : 'note'} role={report.hasMoved ? 'status' : undefined}>
        The model <b data-testid="model">{engine.model}</b> {report.hasMoved ? 'has moved to' : 'runs on'}{' '}
        <b data-testid="backend" data-backend={report.backend}>
          {BACKEND_NAMES[report.backend]}
        </b>
        . {report.reason}
      </p>
    );
  }
  return (
    <label className="note loading">
      Loading the model
      {download && ` (${Math.floor(download.loaded / 1e6)} of ${megabytes.format(download.total / 1e6)})`}
      <progress value={download?.loaded} max={download?.total} />
    </label>
  );
}
