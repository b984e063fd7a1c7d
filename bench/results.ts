// What the benchmark measures, and its results as ratios and as Markdown.

import { table } from '../src/lab/evaluation/tables.ts';
import { type Spread, saySpread, type Trial } from '../src/runtime/timing.ts';
import type { Form } from './onnx/graph.ts';

export const CONTENDERS = {
  webgpu: 'WebGPU, ours',
  stock: 'WebGPU, stock TensorFlow.js',
  onnxWebgpu: 'WebGPU, ONNX Runtime',
  ownWebgl: 'WebGL, ours',
  webgl: 'WebGL, stock TensorFlow.js',
  wasm: 'WASM, ours',
  stockWasm: 'WASM, stock TensorFlow.js',
  onnxWasm: 'WASM, ONNX Runtime',
};
export type Contender = keyof typeof CONTENDERS;

export interface Plan {
  contenders: Contender[];
  /** The bundled examples' entities. */
  examples: string[];
  rounds: number;
  /** Seconds after which a contender gets no further round of one trial. */
  patience: number;
  /** Whether other widths and lengths are timed too, and a whole lead even on a software adapter. */
  isFull: boolean;
}

export interface Tried {
  form: Form;
  step?: number;
  isSame?: boolean;
  isChosen?: boolean;
  error?: string;
}

/** Times are in milliseconds, and counts are for one step. */
export interface Measured extends Trial {
  firstToken: Spread;
  step: Spread;
  dispatches: number;
  submissions: number;
  bytesRead: number;
  creations: number;
  gpuBytes: number;
  tokens: string[];
}

export interface Row {
  name: Contender;
  forms?: Tried[];
  usual: Measured;
  /** Whether its best token at each step is that of our WASM kernels. */
  isSame: boolean;
  summary?: Spread & { text: string };
  /** A lead for each bundled example, and how many have the text of our WASM kernels. Not on a software GPU. */
  examples?: Spread & { same: number };
  growth: Measured[];
}

/** A step on WASM, beside a read of as many bytes as its weights have. */
export interface Bandwidth {
  width: number;
  bytes: number;
  step: Spread;
  read: Spread;
}

/** The milliseconds of each bundled example's lead. `cpu` is their mean CPU time, on all threads. */
export type Leads = Spread & { cpu: number };

export interface ModelResults {
  model: string;
  adapter: string;
  rows: Row[];
  bandwidth?: Bandwidth[];
}

export interface Results {
  version: number;
  /** Chromium and its version, or Node and Dawn. */
  browser: string;
  processor: string;
  adapter: string;
  /** For a step of the Writer at beam 4: the other's time over ours. */
  ratios: Record<'stockOverWebgpu' | 'onnxWebgpuOverWebgpu' | 'stockWebglOverOwn' | 'onnxWasmOverWasm', number>;
  models: ModelResults[];
  /** Only with `--against`. */
  leads?: Record<'ours' | 'older', Leads>;
}

export function ratiosOf(models: readonly ModelResults[]): Results['ratios'] {
  const rows = models.find(({ model }) => model === 'writer')?.rows ?? [];
  const step = (name: Contender): number => rows.find((row) => row.name === name)?.usual.step.median ?? Number.NaN;
  return {
    stockOverWebgpu: step('stock') / step('webgpu'),
    onnxWebgpuOverWebgpu: step('onnxWebgpu') / step('webgpu'),
    stockWebglOverOwn: step('webgl') / step('ownWebgl'),
    onnxWasmOverWasm: step('onnxWasm') / step('wasm'),
  };
}

export function markdownOf({ browser, processor, adapter, ratios, models, leads }: Results): string {
  const ratioRows = (
    [
      [CONTENDERS.stock, ratios.stockOverWebgpu],
      [CONTENDERS.onnxWebgpu, ratios.onnxWebgpuOverWebgpu],
      [CONTENDERS.webgl, ratios.stockWebglOverOwn],
      [CONTENDERS.onnxWasm, ratios.onnxWasmOverWasm],
    ] as const
  ).flatMap(([name, ratio]) => (ratio > 0 ? [[name, ratio.toFixed(1)]] : []));
  return [
    `${browser} on ${processor}. The GPU is ${adapter}.`,
    table(['A step of `writer` at beam 4', 'Its time over ours'], ratioRows),
    ...(leads ? [tableOfLeads(leads)] : []),
    ...models.flatMap(tablesOf),
  ].join('\n\n');
}

function tableOfLeads({ ours, older }: NonNullable<Results['leads']>): string {
  return table(
    ["An example's lead on WASM, in Node", 'Milliseconds', 'Mean CPU time'],
    [
      ['This commit', saySpread(ours), ours.cpu.toFixed(0)],
      ['The older', saySpread(older), older.cpu.toFixed(0)],
      ['Its time over ours', (older.median / ours.median).toFixed(1), (older.cpu / ours.cpu).toFixed(1)],
    ],
  );
}

function tableOfBandwidth(all: Bandwidth[]): string {
  return table(
    ['A step on WASM', 'Weights (MB)', 'The step (ms)', 'Only reading them (ms)', 'GB/s', 'Share of that limit'],
    all.map(({ width, bytes, step, read }) => [
      `Beam ${width}`,
      (bytes / 1e6).toFixed(1),
      saySpread(step),
      saySpread(read),
      (bytes / read.median / 1e6).toFixed(1),
      `${((100 * read.median) / step.median).toFixed(0)}%`,
    ]),
  );
}

function tablesOf({ model, adapter, rows: given, bandwidth }: ModelResults): string[] {
  const order = Object.keys(CONTENDERS);
  const rows = given.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  const median = (spread: Spread): string => saySpread({ ...spread, count: 1 });
  const ours = rows.find(({ name }) => name === 'wasm');
  const times = rows.map(({ name, usual, summary, examples, isSame }) => [
    CONTENDERS[name],
    ...[usual.firstToken, usual.step, summary, examples].map((spread) => (spread ? saySpread(spread) : '')),
    isSame && summary?.text === ours?.summary?.text ? 'yes' : 'no',
    examples ? `${examples.same} of ${examples.count}` : '',
  ]);
  const onGpu = rows.filter(({ usual }) => usual.dispatches > 0);
  const work = onGpu.map(({ name, usual }) => [
    CONTENDERS[name],
    ...[usual.dispatches, usual.submissions, usual.bytesRead, usual.creations].map((count) =>
      count.toLocaleString('en'),
    ),
    megabytes(usual.gpuBytes),
  ]);
  const growth = rows.map((row) => [
    CONTENDERS[row.name],
    ...row.growth.map(({ firstToken, step, dispatches, bytesRead, gpuBytes }) =>
      [
        `${median(firstToken)} / ${median(step)} ms`,
        ...(dispatches ? [`${dispatches}, ${bytesRead.toLocaleString('en')} B, ${megabytes(gpuBytes)} MB`] : []),
      ].join('; '),
    ),
  ]);
  const forms = rows.flatMap(({ name, forms: tried = [] }) =>
    tried.map(({ form, step, isSame, isChosen }) => [
      CONTENDERS[name],
      isChosen ? `**${form}**` : form,
      step?.toFixed(1) ?? 'fails',
      isSame ? 'yes' : 'no',
    ]),
  );
  const trials = ours?.growth.map(({ width, length }) => `Beam ${width}, ${length} tokens`) ?? [];
  return [
    `### \`${model}\`, on ${adapter}`,
    table(['Milliseconds', 'First token', 'A step', 'A lead', 'The examples', 'Same tokens', 'Same examples'], times),
    table(['For each step', 'Dispatches', 'Submissions', 'Bytes read back', 'Objects made', 'GPU memory (MB)'], work),
    ...(trials.length > 0 ? [table(['First token / step; dispatches, read-back, memory', ...trials], growth)] : []),
    ...(bandwidth ? [tableOfBandwidth(bandwidth)] : []),
    table(['Forms tried', 'Product', 'A step (ms)', 'Same tokens'], forms),
  ];
}
