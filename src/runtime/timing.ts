// Times a network. The choice of a backend, the Benchmark view and `npm run bench` all measure this way.

import { beamSearch } from '../decoding/beam.ts';
import { constrained } from '../decoding/rules.ts';
import type { Model } from '../generators/generator.ts';
import { BARRED, OPEN } from '../networks/masks.ts';
import { END, START } from '../networks/tokens.ts';
import { type SummaryOptions, summarise } from '../pipeline/summarise.ts';
import type { Description } from '../rdf/types.ts';

export interface Trial {
  width: number;
  /** Of the input, in tokens. */
  length: number;
  /** How many to time, after the first. */
  steps: number;
  /** It ends early once the steps after the first have taken this many milliseconds, if there are three of them. */
  patience?: number;
}

export const USUAL_TRIAL: Trial = { width: 4, length: 24, steps: 6 };

const SOURCE =
  '<lead><1> person late | birth date |<2> date ;<1> | death date |<3> date ;<1> | nationality |<4> country ;<1> | occupation |<5> phrase ;';

/** A real input, repeated to the length; for a recurrent model, its commonest tokens. */
function inputOf({ subwords, vocabulary }: Model, length: number): number[] {
  const ids = subwords?.encode(SOURCE) ?? [...vocabulary.data.inputs.keys()].slice(1);
  return Array.from({ length }, (_, at) => ids[at % ids.length] ?? 0);
}

/**
 * A whole beam search that may not end, so that every step has the full width. The first of `milliseconds` includes
 * the encoder. `tokens` are those that it kept. `onStep` is called outside the time.
 */
export async function timeSteps(
  model: Model,
  { width, length, steps, patience = Infinity }: Trial,
  onStep?: () => void,
): Promise<{ milliseconds: number[]; tokens: string[] }> {
  const { vocabulary, network } = model;
  const [start, end] = [vocabulary.outputId(START), vocabulary.outputId(END)];
  const mask = Uint8Array.from(vocabulary.outputs, (_, token) => (token === end ? BARRED : OPEN));
  const rules = {
    start,
    end,
    spell: (token: number) => vocabulary.outputs[token] ?? '',
    ...constrained(() => ({ mask, cost: () => 0 })),
  };
  const [input, stop] = [inputOf(model, length), new AbortController()];
  const result = { milliseconds: [] as number[], tokens: [] as string[] };

  let since = performance.now();
  const decoding = network.encode(input, width);
  await beamSearch(decoding, rules, {
    width,
    lengthPenalty: 0,
    signal: stop.signal,
    onStep([best]) {
      result.milliseconds.push(performance.now() - since);
      const later = result.milliseconds.slice(1);
      const isLong = later.length >= 3 && later.reduce((sum, one) => sum + one) > patience;
      if (later.length >= steps || isLong) stop.abort();
      result.tokens.push(best?.token ?? '');
      onStep?.();
      since = performance.now();
    },
  })
    .catch((error) => {
      if (error !== stop.signal.reason) throw error;
    })
    .finally(() => decoding.dispose());
  return result;
}

/** By default of six facts, which the Writer mostly says in two sentences. */
export async function timeSummary(
  model: Model,
  description: Description,
  options: SummaryOptions = { width: USUAL_TRIAL.width, length: 6 },
): Promise<{ milliseconds: number; text: string }> {
  const since = performance.now();
  const { hypotheses } = await summarise(description, model, options);
  return { milliseconds: performance.now() - since, text: hypotheses[0].text };
}

export interface Spread {
  median: number;
  least: number;
  most: number;
  count: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (place: number): number => sorted.at(place) ?? Number.NaN;
  const middle = (sorted.length - 1) / 2;
  return {
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    least: at(0),
    most: at(-1),
    count: sorted.length,
  };
}

export function sayMilliseconds(value: number): string {
  return value < 100 ? value.toFixed(value < 1 ? 2 : 1) : Math.round(value).toLocaleString('en');
}

export function saySpread({ median, least, most, count }: Spread): string {
  const [mid, low, high] = [median, least, most].map(sayMilliseconds);
  return count > 1 ? `${mid} (${low}–${high})` : `${mid}`;
}

export type Timing = Record<'firstToken' | 'step' | 'summary', Spread>;

const ROUNDS = 5;
/** A slow device gets fewer rounds. */
const PATIENCE_MS = 8000;

/** In milliseconds, after a warm-up. */
export async function timed(model: Model, description: Description): Promise<Timing> {
  await timeSteps(model, { ...USUAL_TRIAL, steps: 1 });
  const [firsts, steps, summaries]: [number[], number[], number[]] = [[], [], []];
  for (const since = performance.now(); firsts.length < ROUNDS && performance.now() - since < PATIENCE_MS; ) {
    const [first = 0, ...later] = (await timeSteps(model, USUAL_TRIAL)).milliseconds;
    firsts.push(first);
    steps.push(...later);
    summaries.push((await timeSummary(model, description)).milliseconds);
  }
  return { firstToken: spreadOf(firsts), step: spreadOf(steps), summary: spreadOf(summaries) };
}
