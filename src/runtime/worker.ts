// The worker that holds one model on one backend. It writes texts, and answers questions about them.

import { expose } from 'comlink';
import type { BeamNode } from '../decoding/trace.ts';
import { type DescriptionSpace, descriptionSpace } from '../embeddings/descriptions.ts';
import { type Embedding, embeddingsOf } from '../embeddings/neighbours.ts';
import type { Description } from '../graph/types.ts';
import { networkOf } from '../models/families.ts';
import { type Download, loadModel, type ModelData } from '../models/load.ts';
import type { Network } from '../models/network.ts';
import { inputIds } from '../placeholders/mask.ts';
import { loadSelector, SELECTOR, type Selector } from '../selection/selector.ts';
import { placeAmong } from '../summary/passages.ts';
import { type Explanation, logProbOf, nextTokens, type Search, type TokenChance, whyNot } from '../summary/probes.ts';
import { type Summary, type SummaryOptions, summarise } from '../summary/summarise.ts';
import { type AnyTask, tasksFor } from '../summary/tasks.ts';
import type { Attention } from '../verbalising/attention.ts';
import { type Explained, explain } from '../verbalising/explain.ts';
import type { Proposition } from '../verbalising/terms.ts';
import type { VerbaliseOptions } from '../verbalising/verbalise.ts';
import type { Backend, BackendReport } from './backends.ts';
import { deviceLoss, startBackend } from './browser.ts';
import { cachedFrom } from './cache.ts';
import { fetchFrom } from './fetch.ts';

export interface Request
  extends Pick<SummaryOptions, 'width' | 'lengthPenalty' | 'without' | 'opening' | 'passage' | 'length' | 'pinned'> {
  description: Description;
}

let opened: { model: ModelData & { network: Network; selector: Selector }; lost: Promise<never> } | undefined;
let space: DescriptionSpace | undefined;
const running = new Map<number, AbortController>();

function ready(): NonNullable<typeof opened> {
  if (!opened) throw new Error('The model is not loaded.');
  return opened;
}

function about<T>(request: Request, question: (task: AnyTask) => Promise<T>): Promise<T> {
  const { model, lost } = ready();
  const tasks = tasksFor(request.description, model, request);
  return Promise.race([lost, question(tasks[placeAmong(tasks, request.passage)] as AnyTask)]);
}

function cancellable<T>(job: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  running.set(job, controller);
  return Promise.race([ready().lost, work(controller.signal)]).finally(() => running.delete(job));
}

const api = {
  async open(
    id: string,
    folder: string,
    backend: Backend | undefined,
    onProgress: (download: Download) => void,
  ): Promise<BackendReport> {
    const [data, selector] = await Promise.all([
      loadModel(id, cachedFrom(folder), onProgress),
      loadSelector(SELECTOR, fetchFrom(new URL(`../${SELECTOR}/`, folder).href)),
    ]);
    const report = await startBackend(data.manifest.family, backend);
    opened = { model: { ...data, selector, network: networkOf(data.manifest, data.weights) }, lost: deviceLoss() };
    return report;
  },

  /** Waiting on `onStep` at each step is also what lets a cancellation in. */
  summarise(
    job: number,
    { description, ...options }: Request,
    onStep: (nodes: BeamNode[], draft: string) => Promise<void> | void,
  ): Promise<Summary> {
    return cancellable(job, (signal) => summarise(description, ready().model, { ...options, signal, onDraft: onStep }));
  },

  verbalise(
    job: number,
    propositions: Proposition[],
    options: VerbaliseOptions,
    onStep: () => Promise<void> | void,
  ): Promise<Explained> {
    return cancellable(job, (signal) =>
      explain(propositions, ready().model, { ...options, signal, onStep: () => onStep() }),
    );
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

  attention: (request: Request, tokens: string[]): Promise<Attention | undefined> =>
    about(request, async (task) => task.attention?.(tokens)),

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
