// Every way of running one model here, each on one thread.

import * as tf from '@tensorflow/tfjs';
import type { Model } from '../src/generators/generator.ts';
import { networkOf } from '../src/networks/families.ts';
import type { ReadFile } from '../src/networks/folder.ts';
import type { ModelData } from '../src/networks/load.ts';
import type { Operations } from '../src/networks/operations.ts';
import { adapterName, webGpuAdapter, webGpuOperations } from '../src/runtime/browser.ts';
import { PlainOperations } from '../src/runtime/kernels/plain.ts';
import { WebGlOperations } from '../src/runtime/kernels/webgl.ts';
import { stockOperations } from '../src/runtime/stock.ts';
import { spreadOf, timeSteps, USUAL_TRIAL } from '../src/runtime/timing.ts';
import { memory } from './meter.ts';
import { FORMS, type Form } from './onnx/graph.ts';
import { onnxNetwork, type Runtime } from './onnx/network.ts';
import type { Contender, Tried } from './results.ts';

/** What differs between a browser and Node. */
export interface Platform {
  folder(model: string): ReadFile;
  /** The bundled examples, in Turtle. */
  examples(): Promise<Blob>;
  wasm(): Promise<Operations>;
  onnx(provider: 'wasm' | 'webgpu'): Promise<Runtime>;
}

export interface Entrant {
  name: Contender;
  model: Model;
  /** To be called before each of its turns. */
  activate(): Promise<unknown>;
  dispose(): unknown;
  forms?: Tried[];
}

export const adapter = (): Promise<GPUAdapter> => webGpuAdapter();
export const isSoftware = (own: GPUAdapter): boolean => adapterName(own).endsWith('in software');

/** TensorFlow.js has one active backend, which each of these must make its own. */
const STOCK: Partial<Record<Contender, string>> = { stock: 'webgpu', webgl: 'webgl', stockWasm: 'wasm' };

async function operationsOf(name: Contender, platform: Platform): Promise<Operations> {
  if (name === 'webgpu') return webGpuOperations(await adapter());
  if (name === 'ownWebgl') return new WebGlOperations();
  if (name === 'wasm') return platform.wasm();
  if (name !== 'stockWasm') return stockOperations(name === 'stock' ? 'webgpu' : 'webgl', true);
  await tf.setBackend('wasm');
  return new PlainOperations();
}

/** `expected` are the tokens that our WASM kernels give in the usual trial. */
export async function enter(
  name: Contender,
  data: ModelData & Pick<Model, 'selector'>,
  expected: string[],
  platform: Platform,
): Promise<Entrant> {
  const owner = `${data.id} ${name}`;
  memory.owner = owner;
  const activate = async (): Promise<void> => {
    memory.owner = owner;
    if (STOCK[name]) await tf.setBackend(STOCK[name]);
  };
  if (name !== 'onnxWasm' && name !== 'onnxWebgpu') {
    const network = networkOf(data.manifest, data.weights, await operationsOf(name, platform));
    return { name, model: { ...data, network }, activate, dispose: () => network.dispose() };
  }

  const provider = name === 'onnxWasm' ? 'wasm' : 'webgpu';
  const ort = await platform.onnx(provider);
  ort.env.wasm.numThreads = 1;
  const open = (form: Form): ReturnType<typeof onnxNetwork> => onnxNetwork(ort, provider, data, form);
  const forms: Tried[] = [];
  // A step on a software adapter takes seconds. The form that is chosen is checked again, on the whole trial.
  const isSlow = name === 'onnxWebgpu' && isSoftware(await adapter());
  const trial = { ...USUAL_TRIAL, steps: isSlow ? 2 : 30 };
  // Its WebGPU provider would run the last form on the CPU.
  for (const form of name === 'onnxWasm' ? FORMS : FORMS.slice(0, -1)) {
    try {
      const network = await open(form);
      const { milliseconds, tokens } = await timeSteps({ ...data, network }, trial).finally(network.release);
      const isSame = tokens.slice(0, expected.length).every((token, at) => token === expected[at]);
      forms.push({ form, step: spreadOf(milliseconds.slice(2)).median, isSame });
    } catch (error) {
      forms.push({ form, error: String((error as Error).message ?? error).slice(0, 200) });
    }
  }
  const [fastest] = forms.filter(({ isSame }) => isSame).sort((a, b) => (a.step ?? 0) - (b.step ?? 0));
  if (!fastest) throw new Error(`No form of ${name} gives the same tokens: ${JSON.stringify(forms)}`);
  fastest.isChosen = true;
  const network = await open(fastest.form);
  return { name, model: { ...data, network }, activate, dispose: network.release, forms };
}
