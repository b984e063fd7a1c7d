// The worker that holds one model on one backend. It writes texts, and answers questions about them.

import { expose } from 'comlink';
import type { BeamNode } from '../decoding/trace.ts';
import { type DescriptionSpace, descriptionSpace } from '../embeddings/descriptions.ts';
import { type Embedding, embeddingsOf } from '../embeddings/neighbours.ts';
import type { Description } from '../graph/types.ts';
import { type Download, loadModel, type ModelData, type ReadFile } from '../models/load.ts';
import { Recurrent } from '../models/recurrent.ts';
import { inputIds } from '../placeholders/mask.ts';
import { type Explanation, logProbOf, nextTokens, type Search, type TokenChance, whyNot } from '../summary/probes.ts';
import { type Summary, type SummaryOptions, summarise } from '../summary/summarise.ts';
import { Task } from '../summary/task.ts';
import type { Backend, BackendReport } from './backends.ts';
import { deviceLoss, startBackend } from './browser.ts';

export interface Request extends Pick<SummaryOptions, 'width' | 'lengthPenalty' | 'without' | 'opening'> {
  description: Description;
}

let opened: { model: ModelData & { network: Recurrent }; lost: Promise<never> } | undefined;
let space: DescriptionSpace | undefined;
const running = new Map<number, AbortController>();

function ready(): NonNullable<typeof opened> {
  if (!opened) throw new Error('The model is not loaded.');
  return opened;
}

function about<T>(request: Request, question: (task: Task) => Promise<T>): Promise<T> {
  const { model, lost } = ready();
  return Promise.race([lost, question(new Task(request.description, model, request))]);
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
    const data = await loadModel(id, fetchFrom(folder), onProgress);
    const { family } = data.manifest;
    const report = await startBackend(family, backend);
    opened = { model: { ...data, network: new Recurrent(family, data.weights) }, lost: deviceLoss() };
    return report;
  },

  /** Waiting on `onStep` at each step is also what lets a cancellation in. */
  summarise(
    job: number,
    { description, ...options }: Request,
    onStep: (nodes: BeamNode[], draft: string) => Promise<void> | void,
  ): Promise<Summary> {
    const { model, lost } = ready();
    const controller = new AbortController();
    running.set(job, controller);
    const summary = summarise(description, model, { ...options, signal: controller.signal, onDraft: onStep });
    return Promise.race([lost, summary]).finally(() => running.delete(job));
  },

  cancel(job: number): void {
    running.get(job)?.abort();
  },

  nextTokens: (request: Request, tokens: string[]): Promise<TokenChance[]> =>
    about(request, (task) => nextTokens(task, tokens)),

  whyNot: (request: Request, text: string, search: Search): Promise<Explanation> =>
    about(request, (task) => whyNot(task, text, search)),

  logProb: (request: Request, tokens: string[], hidden?: number): Promise<number> =>
    about(request, (task) => logProbOf(task, tokens, hidden)),

  embeddings: (): Embedding[] => embeddingsOf(ready().model),

  async descriptions(): Promise<Embedding[]> {
    space ??= await descriptionSpace(ready().model);
    return space.sample;
  },

  /** The entity's own place among the descriptions. */
  async place(request: Request): Promise<Embedding> {
    const { model } = ready();
    space ??= await descriptionSpace(model);
    const { place } = space;
    return about(request, async ({ masked }) =>
      place(
        request.description.entity,
        masked.subject.name,
        await model.network.represent(inputIds(masked, model.vocabulary)),
      ),
    );
  },
};

export type EngineWorker = typeof api;
expose(api);
