// Times the model on each backend of the reader's own device.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Description } from '../../rdf/types.ts';
import { BACKEND_NAMES, BACKENDS, type Backend, type BackendReport } from '../../runtime/backends.ts';
import { Engine } from '../../runtime/engine.ts';
import { saySpread, USUAL_TRIAL } from '../../runtime/timing.ts';
import { Alert } from '../Alert.tsx';
import { CopyButton } from '../CopyButton.tsx';
import { Figures } from './Figures.tsx';

const HEAD = ['Backend', 'First token (ms)', 'A step (ms)', 'A summary (ms)', 'Device'];

export function Benchmark({ model, description }: { model: string; description: Description }): ReactNode {
  const [rows, setRows] = useState<string[][]>([]);
  const engine = useRef<Engine>(undefined);
  // Leaving the view ends the worker, and the measuring with it.
  useEffect(() => () => engine.current?.close(), []);

  const rowFor = async (backend: Backend): Promise<string[]> => {
    const own = new Engine(model);
    engine.current = own;
    let onReport = (_report: BackendReport): void => {};
    const reported = new Promise<BackendReport>((resolve) => {
      onReport = resolve;
    });
    try {
      await own.open(backend, { onProgress() {}, onReport });
      const report = await reported;
      if (report.backend !== backend) return [BACKEND_NAMES[backend], '', '', '', 'Not available'];
      const { firstToken, step, summary } = await own.ask.time({ description });
      return [BACKEND_NAMES[backend], ...[firstToken, step, summary].map(saySpread), report.device ?? ''];
    } finally {
      own.close();
    }
  };
  const measure = useMutation({
    networkMode: 'always',
    async mutationFn() {
      setRows([]);
      for (const backend of BACKENDS.toReversed()) {
        const row = await rowFor(backend);
        setRows((old) => [...old, row]);
      }
    },
  });
  const lines = [HEAD, HEAD.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  const result = [`Model ${model}, in ${navigator.userAgent}`, '', ...lines].join('\n');

  return (
    <>
      <div className="actions">
        <button type="button" disabled={measure.isPending} onClick={() => measure.mutate()}>
          Measure this device
        </button>
        <CopyButton text={rows.length > 0 ? result : ''}>Copy the result</CopyButton>
        <span className="note" role="status">
          {measure.isPending && `Measuring ${Object.values(BACKEND_NAMES).toReversed()[rows.length]}…`}
        </span>
      </div>
      {measure.error && <Alert message={measure.error.message} />}
      {rows.length > 0 && <Figures title="Timings" head={HEAD} rows={rows} />}
      <p className="note">
        Medians, with the fastest and the slowest, at beam width {USUAL_TRIAL.width}. The summary is of six facts about
        this entity. A software adapter can take minutes, and says little about a real GPU.
      </p>
    </>
  );
}
