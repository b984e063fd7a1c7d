// Chooses a backend: the first GPU that is not in software, gives a known answer, and is not clearly slower than WASM.

import type { ModelData } from '../networks/load.ts';
import type { Family, Manifest } from '../networks/manifest.ts';
import type { Operations } from '../networks/operations.ts';
import { BACKEND_NAMES, BACKENDS, type Backend, type BackendReport, type GpuBackend } from './backends.ts';
import { inTime, LateError, watchReads } from './deadline.ts';
import { checkAgainst } from './known-answer.ts';
import { stepTime, verdictOn } from './trial.ts';
import { type Memory, memoryOf } from './verdicts.ts';

export interface Needs {
  family: Family;
  /** Our GPU kernels take only int8, and leave other weights to those of TensorFlow.js. */
  isFloat?: boolean;
  /** It is used whatever its speed, if it works. */
  asked?: Backend;
  /** The backends that have failed, and why. */
  failed?: Partial<Record<Backend, string>>;
  /** What to time. A GPU is started and checked while `data` is on its way. */
  model?: { folder: string; manifest: Manifest; data: ModelData | Promise<ModelData> };
}

/** A device that has been found, and not yet started. */
export interface Gpu {
  name: string;
  /** Whatever else tells it from another. */
  details?: string;
  isSoftware: boolean;
  /** Fetches the kernels, which no deadline covers, and gives the function that starts them. */
  load(): Promise<() => Promise<Opened>>;
}

interface Opened {
  operations: Operations;
  /** Frees the device. */
  close?(): void;
}

export interface Started extends Opened {
  report: BackendReport;
}

/** Each throws the cause if the browser has no such device. */
export type Finders = Record<GpuBackend, (needs: Needs) => Promise<Gpu>>;

/** The deadlines, in seconds: for an adapter or a read-back, for compiling or the whole trial, and in software. */
const SECONDS = { answer: 5, start: 10, software: 120 };
const CHOSEN = 'You chose it.';

export async function chooseBackend(wasm: Operations, finders: Finders, needs: Needs): Promise<Started> {
  const { asked, failed } = needs;
  const passedOver: string[] = [];
  for (const backend of asked ? new Set([asked, ...BACKENDS]) : BACKENDS) {
    if (backend === 'wasm') break;
    try {
      if (failed?.[backend]) throw new Error(failed[backend]);
      const gpu = await inTime(finders[backend](needs), SECONDS.answer);
      const { why, ...opened } = await admit(gpu, backend, wasm, needs);
      const reason = [...why, ...passedOver, ...(gpu.name ? [`Device: ${gpu.name}.`] : [])].join(' ');
      return { ...opened, report: { backend, reason, ...(gpu.name && { device: gpu.name }) } };
    } catch (error) {
      passedOver.push(`${BACKEND_NAMES[backend]} was passed over: ${(error as Error).message}.`);
    }
  }
  return { operations: wasm, report: { backend: 'wasm', reason: asked === 'wasm' ? CHOSEN : passedOver.join(' ') } };
}

/** Starts a GPU and says in sentences why it will do, or throws the cause. */
async function admit(
  gpu: Gpu,
  backend: GpuBackend,
  wasm: Operations,
  { family, asked, model }: Needs,
): Promise<Opened & { why: string[] }> {
  if (backend === asked) return { ...(await checked(gpu, wasm, family)), why: [CHOSEN] };
  if (gpu.isSoftware) throw new Error('its only adapter is a slow software one');
  if (!model) return { ...(await checked(gpu, wasm, family)), why: [] };

  const checksums = model.manifest.weights.map(({ sha256 }) => sha256);
  const memory = await memoryOf(model.folder, backend, [gpu.name, gpu.details ?? '', ...checksums]);
  const { verdict: old } = memory;
  if (old && !old.isUsed) throw new Error(`when last tried, ${old.why}`);
  const opened = await checked(gpu, wasm, family, memory);
  if (old) return { ...opened, why: [`When last tried, ${old.why}.`] };

  return closingOnError(opened, async () => {
    const data = await model.data;
    const step = await inTime(stepTime(data, opened.operations), SECONDS.start).catch(notingHangs(memory));
    const verdict = verdictOn(step, await stepTime(data, wasm));
    await memory.keep(verdict);
    if (!verdict.isUsed) throw new Error(verdict.why);
    return { ...opened, why: [`At start-up, ${verdict.why}.`] };
  });
}

/** Starts a GPU under the deadlines, which its read-backs then keep, and checks its answer. */
async function checked(gpu: Gpu, wasm: Operations, family: Family, memory?: Memory): Promise<Opened> {
  const onError = notingHangs(memory);
  const start = await gpu.load();
  const opened = await inTime(start(), gpu.isSoftware ? SECONDS.software : SECONDS.start).catch(onError);
  watchReads(opened.operations, gpu.isSoftware ? SECONDS.software : SECONDS.answer, onError);
  await closingOnError(opened, () => checkAgainst(wasm, opened.operations, family));
  return opened;
}

/** Of the failures, only a hang costs enough time to be worth remembering. */
function notingHangs(memory: Memory | undefined): (error: unknown) => Promise<never> {
  return async (error) => {
    if (error instanceof LateError) await memory?.keep({ isUsed: false, why: error.message });
    throw error;
  };
}

function closingOnError<T>({ close }: Opened, work: () => Promise<T>): Promise<T> {
  return work().catch((error) => {
    close?.();
    throw error;
  });
}
