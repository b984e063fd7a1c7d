// The worker that holds one model. It writes texts, and answers questions about them.

import type { BeamNode } from '../decoding/trace.ts';
import { type DescriptionSpace, descriptionSpace } from '../embeddings/descriptions.ts';
import { type Embedding, embeddingsOf } from '../embeddings/neighbours.ts';
import { PLAIN } from '../generators/catalogue.ts';
import type { Attention, Author, Input, Task } from '../generators/generator.ts';
import { inputIds } from '../generators/recurrent/mask.ts';
import type { Proposition } from '../generators/transformer/terms.ts';
import { type Explained, explain } from '../pipeline/explain.ts';
import { textOfOpening } from '../pipeline/opening.ts';
import { outlineOf } from '../pipeline/outline.ts';
import { placeAmong } from '../pipeline/passages.ts';
import { type Continuation, type Explanation, logProbOf, nextWords, type Search, whyNot } from '../pipeline/probes.ts';
import type { Asked } from '../pipeline/request.ts';
import { type Summary, summarise } from '../pipeline/summarise.ts';
import type { VerbaliseOptions } from '../pipeline/verbalise.ts';
import type { Description } from '../rdf/types.ts';
import type { Backend } from './backends.ts';
import { type Listeners, type Running, Session } from './session.ts';
import { answerWith } from './thread.ts';
import { type Timing, timed } from './timing.ts';

export interface Request extends Asked {
  description: Description;
}

/** The plain model has none. */
let session: Session | undefined;
let space: DescriptionSpace | undefined;
const running = new Map<number, AbortController>();

function withModel<T>(work: (model: Running) => Promise<T>): Promise<T> {
  if (!session) throw new Error('This model has no network to ask.');
  return session.run(work);
}

function about<T>(request: Request, question: (task: Task, model: Running, input: Input) => Promise<T>): Promise<T> {
  return withModel((model) => {
    const { passages } = outlineOf(request.description, model, request);
    const passage = passages[placeAmong(passages, request.passage)];
    if (!passage?.task) throw new Error('That sentence is written by rule, so there is no search to ask about.');
    return question(passage.task, model, passage.input);
  });
}

function cancellable<T>(job: number, work: (model: Author, signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  running.set(job, controller);
  const run = (model: Author): Promise<T> => work(model, controller.signal);
  return (session ? session.run(run) : run({ id: PLAIN })).finally(() => running.delete(job));
}

const api = {
  async open(
    id: string,
    folder: string,
    backend: Backend | undefined,
    onProgress: Listeners['onProgress'],
    onReport: Listeners['onReport'],
  ): Promise<void> {
    if (id === PLAIN) return;
    session = await Session.open(id, folder, backend, {
      onProgress: (download) => onProgress(download),
      onReport: (report) => onReport(report),
    });
  },

  /** Waiting on `onStep` at each step is also what lets a cancellation in. */
  summarise(
    job: number,
    { description, ...options }: Request,
    onStep: (nodes: BeamNode[], draft: string) => Promise<void> | void,
  ): Promise<Summary> {
    return cancellable(job, (model, signal) => summarise(description, model, { ...options, signal, onDraft: onStep }));
  },

  verbalise(
    job: number,
    propositions: Proposition[],
    options: VerbaliseOptions,
    onStep: () => Promise<void> | void,
  ): Promise<Explained> {
    return cancellable(job, (model, signal) =>
      explain(propositions, model, { ...options, signal, onStep: () => onStep() }),
    );
  },

  cancel(job: number): void {
    running.get(job)?.abort();
  },

  /** It needs no weights, so it can be asked for while they arrive. */
  plainLead: ({ description, without, pinned, length }: Request): Promise<Summary> =>
    summarise(description, { id: PLAIN }, { without, pinned, length }),

  nextWords: (request: Request, tokens: string[]): Promise<Continuation[]> =>
    about(request, (task) => nextWords(task, tokens)),

  textOf: (request: Request, tokens: string[]): Promise<string> =>
    about(request, async (task) => textOfOpening(task, tokens)),

  whyNot: (request: Request, text: string, searches: Search[]): Promise<Explanation[]> =>
    withModel((model) =>
      whyNot(outlineOf(request.description, model, request).passages, text, searches, request.passage),
    ),

  logProb: (request: Request, tokens: string[], hidden?: number): Promise<number> =>
    about(request, (task) => logProbOf(task, tokens, hidden)),

  attention: (request: Request, tokens: string[]): Promise<Attention | undefined> =>
    about(request, async (task) => task.attention?.(tokens)),

  time: (request: Request): Promise<Timing> => withModel((model) => timed(model, request.description)),

  embeddings: (): Promise<Embedding[]> => withModel(async (model) => embeddingsOf(model)),

  descriptions: (): Promise<Embedding[]> =>
    withModel(async (model) => {
      space ??= await descriptionSpace(model);
      return space.sample;
    }),

  /** The entity's own place among the descriptions. */
  place: (request: Request): Promise<Embedding> =>
    about(request, async (_, model, input) => {
      space ??= await descriptionSpace(model);
      const vector = await model.network.represent(inputIds(input, model.vocabulary));
      return space.place(request.description.entity, input.subject.name, vector);
    }),
};

export type EngineWorker = typeof api;
answerWith(api);
