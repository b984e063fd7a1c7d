// Every way of running one model in this browser, each on one thread.

import * as tf from '@tensorflow/tfjs';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import * as ortWasm from 'onnxruntime-web/wasm';
import * as ortWebGpu from 'onnxruntime-web/webgpu';
import type { Model } from '../../src/generators/generator.ts';
import { networkOf } from '../../src/networks/families.ts';
import type { ModelData } from '../../src/networks/load.ts';
import type { Operations } from '../../src/networks/operations.ts';
import { wasmOperations, webGpuAdapter, webGpuOperations } from '../../src/runtime/browser.ts';
import { PlainOperations } from '../../src/runtime/kernels/plain.ts';
import { stockOperations } from '../../src/runtime/stock.ts';
import { spreadOf, timeSteps, USUAL_TRIAL } from '../../src/runtime/timing.ts';
import { FORMS } from '../onnx/graph.ts';
import { onnxNetwork } from '../onnx/network.ts';
import type { Contender, Tried } from '../results.ts';
import { memory } from './meter.ts';

export interface Entrant {
  name: Contender;
  model: Model;
  /** To be called before each of its turns. */
  activate(): Promise<unknown>;
  dispose(): unknown;
  forms?: Tried[];
}

/** TensorFlow.js has one active backend, which each of these must make its own. */
const STOCK: Partial<Record<Contender, string>> = { stock: 'webgpu', webgl: 'webgl', stockWasm: 'wasm' };

async function operationsOf(name: Contender): Promise<Operations> {
  if (name === 'webgpu') return webGpuOperations(await webGpuAdapter(true));
  if (name === 'wasm') return wasmOperations();
  if (name !== 'stockWasm') return stockOperations(name === 'stock' ? 'webgpu' : 'webgl', true);
  await tf.setBackend('wasm');
  return new PlainOperations();
}

tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
setWasmPaths({
  'tfjs-backend-wasm.wasm': simdWasm,
  'tfjs-backend-wasm-simd.wasm': simdWasm,
  'tfjs-backend-wasm-threaded-simd.wasm': simdWasm,
});
for (const { env } of [ortWasm, ortWebGpu]) env.wasm.numThreads = 1;

/** `expected` are the tokens that our WASM kernels give in the usual trial. */
export async function enter(
  name: Contender,
  data: ModelData & Pick<Model, 'selector'>,
  expected: string[],
): Promise<Entrant> {
  const owner = `${data.id} ${name}`;
  memory.owner = owner;
  const activate = async (): Promise<void> => {
    memory.owner = owner;
    if (STOCK[name]) await tf.setBackend(STOCK[name]);
  };
  if (name !== 'onnxWasm' && name !== 'onnxWebgpu') {
    const network = networkOf(data.manifest, data.weights, await operationsOf(name));
    return { name, model: { ...data, network }, activate, dispose: () => network.dispose() };
  }

  const open = (form: (typeof FORMS)[number]): ReturnType<typeof onnxNetwork> =>
    name === 'onnxWasm' ? onnxNetwork(ortWasm, 'wasm', data, form) : onnxNetwork(ortWebGpu, 'webgpu', data, form);
  const forms: Tried[] = [];
  // A step on a software adapter takes seconds. The form that is chosen is checked again, on the whole trial.
  const trial = name === 'onnxWasm' ? USUAL_TRIAL : { ...USUAL_TRIAL, steps: 2 };
  // Its WebGPU provider would run the last form on the CPU.
  for (const form of name === 'onnxWasm' ? FORMS : FORMS.slice(0, -1)) {
    try {
      const network = await open(form);
      const { milliseconds, tokens } = await timeSteps({ ...data, network }, trial).finally(network.release);
      const isSame = tokens.every((token, at) => token === expected[at]);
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
