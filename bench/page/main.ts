// The benchmark as a page, which `chromium.ts` builds and calls.

import * as tf from '@tensorflow/tfjs';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { wasmOperations } from '../../src/runtime/browser.ts';
import { shippedFolder } from '../../src/runtime/cache.ts';
import type { Platform } from '../contenders.ts';
import type { Plan } from '../results.ts';
import { benchmark } from '../trials.ts';

tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
setWasmPaths({
  'tfjs-backend-wasm.wasm': simdWasm,
  'tfjs-backend-wasm-simd.wasm': simdWasm,
  'tfjs-backend-wasm-threaded-simd.wasm': simdWasm,
});

const platform: Platform = {
  folder: shippedFolder,
  examples: async () => (await fetch('examples/examples.ttl')).blob(),
  wasm: wasmOperations,
  onnx: (provider) => (provider === 'wasm' ? import('onnxruntime-web/wasm') : import('onnxruntime-web/webgpu')),
};

Object.assign(window, { benchmark: (id: string, plan: Plan) => benchmark(id, plan, platform) });
