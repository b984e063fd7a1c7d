// The writing of many rows as React state: the run that the curator starts, and the few rows that follow by themselves.

import { useEffect, useMemo, useRef, useState } from 'react';
import type { Line } from './lines.ts';
import type { Row } from './types.ts';
import { type Writer, writeRows } from './write.ts';

export interface Running {
  progress?: { done: number; total: number };
  /** How the last run ended. */
  outcome?: string;
  error?: Error;
  /** Gives true if it reached the end. */
  start(rows: readonly Row[]): Promise<boolean>;
  stop(): void;
}

const REDRAW_MS = 500;

/** A run stops when the model, the wording or the source changes under it. */
export function useRunning(writer: Writer | undefined): Running {
  const [state, setState] = useState<Pick<Running, 'progress' | 'outcome' | 'error'>>({});
  const run = useRef<AbortController>(undefined);
  const stop = (): void => run.current?.abort();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a run belongs to its writer
  useEffect(() => {
    setState(({ progress }) => ({ progress }));
    return stop;
  }, [writer]);

  async function start(rows: readonly Row[]): Promise<boolean> {
    if (!writer || run.current) return false;
    run.current = new AbortController();
    const { signal } = run.current;
    const total = rows.length;
    let done = 0;
    const draw = (): void => setState({ progress: { done, total } });
    const timer = setInterval(draw, REDRAW_MS);
    draw();
    try {
      await writeRows(rows, writer, signal, (count) => {
        done = count;
      }).finally(() => writer.work.flush());
      setState({ outcome: 'Finished.' });
      return true;
    } catch (error) {
      setState(signal.aborted ? { outcome: `Stopped after ${done.toLocaleString('en')}.` } : { error: error as Error });
      return false;
    } finally {
      clearInterval(timer);
      run.current = undefined;
    }
  }
  return { ...state, start, stop };
}

/**
 * The texts in view follow a change of wording, style, data or corrections at once. One by another model stays until it
 * is asked for, since it may have been chosen. Each is tried once, so two tabs with different settings do not take turns.
 */
export function useFollowing(writer: Writer | undefined, inView: readonly Line[]): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: for each writer afresh
  const tried = useMemo(() => new Set<string>(), [writer]);
  const ids = inView.map(({ row }) => row.id).join('\n');
  // biome-ignore lint/correctness/useExhaustiveDependencies: a text that arrives must not stop the next
  useEffect(() => {
    if (!writer) return;
    const isDue = ({ row, status, written, isCorrected }: Line): boolean =>
      !tried.has(row.id) && (written ? status === 'stale' && written.model === writer.stamp.model : isCorrected);
    const rows = inView.filter(isDue).map(({ row }) => row);
    const leaving = new AbortController();
    // A row shows its own failure, and the model's status shows that of its worker.
    writeRows(rows, writer, leaving.signal, (_, { id }) => tried.add(id)).catch(() => {});
    return () => leaving.abort();
  }, [writer, ids]);
}
