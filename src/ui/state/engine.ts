// The model in its worker, and the text that it is writing, as React state.

import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import type { BeamNode } from '../../decoding/trace.ts';
import type { Download } from '../../networks/load.ts';
import { shownOf } from '../../pipeline/shown.ts';
import type { Hypothesis, Summary } from '../../pipeline/summarise.ts';
import type { Backend, BackendReport } from '../../runtime/backends.ts';
import { Engine } from '../../runtime/engine.ts';
import type { Request } from '../../runtime/worker.ts';
import { usePage } from './page.tsx';

export interface EngineState {
  /** Set once the model is loaded. */
  engine?: Engine;
  /** The same worker from its start, when it can write only the plain lead. */
  starting?: Engine;
  report?: BackendReport;
  download?: Download;
  error?: Error;
}

/** A new model or backend, or a new `attempt`, gets a new worker. */
export function useEngine(model: string, backend: Backend | undefined, attempt: number): EngineState {
  const key = `${model} ${backend} ${attempt}`;
  const [state, setState] = useState<EngineState & { key?: string }>({});
  useEffect(() => {
    const engine = new Engine(model);
    let isCurrent = true;
    const update = (change: EngineState): void => {
      if (isCurrent) setState((old) => ({ ...(old.key === key && old), ...change, key }));
    };
    update({ starting: engine });
    engine.ended.addEventListener('abort', () => update({ engine: undefined, error: engine.ended.reason }));
    engine
      .open(backend, { onProgress: (download) => update({ download }), onReport: (report) => update({ report }) })
      .then(
        () => update({ engine }),
        (error: Error) => update({ error }),
      );
    return () => {
      isCurrent = false;
      engine.close();
      setState({});
    };
  }, [key, model, backend]);
  return state.key === key ? state : {};
}

export interface Writing {
  /** Grows as the search goes. */
  nodes: BeamNode[];
  draft: string;
  summary?: Summary;
  milliseconds?: number;
  error?: Error;
}

const NOT_STARTED: Writing = { nodes: [], draft: '' };

/** A new request cancels the old one, and nothing of the old one shows from then on. */
export function useWriting(engine: Engine | undefined, request: Request | undefined): Writing {
  const [state, setState] = useState<{ engine: Engine; request: Request; writing: Writing }>();
  useEffect(() => {
    if (!engine || !request) return;
    const controller = new AbortController();
    const started = performance.now();
    let writing = NOT_STARTED;
    const update = (change: Partial<Writing>): void => {
      writing = { ...writing, ...change };
      if (!controller.signal.aborted) setState({ engine, request, writing });
    };
    // A search starts again from its first node when it moves to another backend.
    const onStep = (nodes: BeamNode[], draft: string): void =>
      update({ nodes: nodes[0]?.id === 0 ? nodes : [...writing.nodes, ...nodes], draft });
    engine.summarise(request, onStep, controller.signal).then(
      (summary) => update({ summary, milliseconds: performance.now() - started }),
      (error: Error) => update({ error }),
    );
    return () => controller.abort();
  }, [engine, request]);
  return state && state.engine === engine && state.request === request ? state.writing : NOT_STARTED;
}

/** A search that is over, with the hypothesis on show. */
export interface Run {
  engine: Engine;
  request: Request;
  summary: Summary;
  shown: Hypothesis;
}

/** A summary as the address shows it: whole, and the passage that the views are about. */
export function useRuns(
  engine: Engine | undefined,
  request: Request,
  written: Summary | undefined,
): { whole: Run; passage: Run } | undefined {
  const { state } = usePage();
  const { hypothesis, focus: passage = state.passage } = state;
  return useMemo(() => {
    if (!engine || !written) return undefined;
    const { whole, part, focus } = shownOf(written, { passage, hypothesis }, request.passage);
    const own = { engine, request: { ...request, passage: focus }, ...part };
    return { whole: written.passages ? { engine, request, ...whole } : own, passage: own };
  }, [engine, request, written, passage, hypothesis]);
}

const runIds = new WeakMap<Summary, number>();
let runs = 0;

/** The answer to a question about a run. `key` names the question. */
export function useAnswer<T>({ summary }: Run, key: unknown[], ask: () => Promise<T>): UseQueryResult<T> {
  if (!runIds.has(summary)) runIds.set(summary, runs++);
  return useQuery({
    queryKey: ['run', runIds.get(summary), ...key],
    queryFn: ask,
    structuralSharing: false,
    gcTime: 60_000,
  });
}
