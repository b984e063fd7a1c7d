// Starts TensorFlow.js on the best backend that this browser really has.

import * as tf from '@tensorflow/tfjs';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import '@tensorflow/tfjs-backend-webgpu';
import type { Family } from '../models/manifest.ts';
import { type Backend, type BackendReport, chooseBackend } from './backends.ts';
import { checkActiveBackend, knownAnswer } from './known-answer.ts';

export async function startBackend(family: Family, asked: Backend | undefined): Promise<BackendReport> {
  // Threads would need special headers, so their build is never fetched.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths({
    'tfjs-backend-wasm.wasm': plainWasm,
    'tfjs-backend-wasm-simd.wasm': simdWasm,
    'tfjs-backend-wasm-threaded-simd.wasm': simdWasm,
  });
  // Left alone, the GPU backends hand small tensors to the CPU, and the check would prove nothing.
  tf.env().set('WEBGL_CPU_FORWARD', false);
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  const expected = await knownAnswer(family);

  return chooseBackend(async (backend, isAsked) => {
    const device = backend === 'webgpu' ? await webGpuAdapter(isAsked) : undefined;
    tf.env().set('SOFTWARE_WEBGL_ENABLED', isAsked);
    if (!(await tf.setBackend(backend))) throw new Error('this browser does not offer it');
    await checkActiveBackend(family, expected);
    return device;
  }, asked);
}

async function webGpuAdapter(isAsked: boolean): Promise<string> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('this browser does not offer it');
  const { vendor, architecture, isFallbackAdapter } = adapter.info as GPUAdapterInfo & { isFallbackAdapter?: boolean };
  const isSoftware = isFallbackAdapter || architecture === 'swiftshader';
  if (isSoftware && !isAsked) throw new Error('its only adapter is a slow software one');
  return `${vendor} ${architecture}${isSoftware ? ', in software' : ''}`.trim();
}

/** TensorFlow.js does not notice that its GPU is gone. This rejects when it is. */
export function deviceLoss(): Promise<never> {
  return new Promise((_, reject) => {
    if (tf.getBackend() !== 'webgpu') return;
    (tf.backend() as WebGPUBackend).device.lost.then(({ message }) =>
      reject(new Error(`The GPU was lost. ${message}`)),
    );
  });
}
