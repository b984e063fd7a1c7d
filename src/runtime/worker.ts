// The worker that holds one model on one backend, and writes one text at a time.

import { expose } from 'comlink';
import type { BeamNode } from '../decoding/trace.ts';
import { type Embedding, embeddingsOf } from '../embeddings/neighbours.ts';
import type { Description } from '../graph/types.ts';
import { type Download, loadModel, type ModelData, type ReadFile } from '../models/load.ts';
import { Triples2Gru } from '../models/triples2gru.ts';
import { type Model, type Summary, summarise } from '../summary/summarise.ts';
import type { Backend, BackendReport } from './backends.ts';
import { deviceLoss, startBackend } from './browser.ts';

export interface Request {
  description: Description;
  width: number;
  without: number[];
}

let opened: { data: ModelData; model: Model; lost: Promise<never> } | undefined;
let running: AbortController | undefined;

function ready(): NonNullable<typeof opened> {
  if (!opened) throw new Error('The model is not loaded.');
  return opened;
}

function fetchFrom(folder: string): ReadFile {
  return async (path, onBytes) => {
    // Revalidated, so that a new release never mixes with cached files of an old one.
    const response = await fetch(new URL(path, folder), { cache: 'no-cache' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onBytes(chunk.length);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  };
}

const api = {
  async open(
    id: string,
    folder: string,
    backend: Backend | undefined,
    onProgress: (download: Download) => void,
  ): Promise<BackendReport> {
    const [data, report] = await Promise.all([loadModel(id, fetchFrom(folder), onProgress), startBackend(backend)]);
    opened = {
      data,
      model: { id, vocabulary: data.vocabulary, network: new Triples2Gru(data.weights) },
      lost: deviceLoss(),
    };
    return report;
  },

  /** Waiting on `onStep` at each step is also what lets a cancellation in. */
  summarise(
    { description, ...options }: Request,
    onStep: (nodes: BeamNode[], draft: string) => Promise<void> | void,
  ): Promise<Summary> {
    const { model, lost } = ready();
    api.cancel();
    running = new AbortController();
    return Promise.race([lost, summarise(description, model, { ...options, signal: running.signal, onDraft: onStep })]);
  },

  cancel(): void {
    running?.abort();
  },

  embeddings(): Embedding[] {
    return embeddingsOf(ready().data);
  },
};

export type EngineWorker = typeof api;
expose(api);
