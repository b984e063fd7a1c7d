// Starts one of TensorFlow.js's own GPU backends, for a model whose weights are not int8.

import * as tf from '@tensorflow/tfjs';
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import { PlainOperations } from './kernels/plain.ts';

export async function stockOperations(backend: 'webgpu' | 'webgl', allowsSoftware: boolean): Promise<PlainOperations> {
  if (backend === 'webgpu') await import('@tensorflow/tfjs-backend-webgpu');
  tf.env().set('PROD', true);
  // Left alone, they hand small tensors to the CPU: a read-back each time, and the start-up check would prove nothing.
  tf.env().set(`${backend.toUpperCase()}_CPU_FORWARD`, false);
  tf.env().set('SOFTWARE_WEBGL_ENABLED', allowsSoftware);
  if (!(await tf.setBackend(backend))) throw new Error('this browser does not offer it');

  // TensorFlow.js does not notice that its GPU is gone.
  const lost = new AbortController();
  if (backend === 'webgpu') void (tf.backend() as WebGPUBackend).device.lost.then(() => lost.abort());
  else context().canvas.addEventListener('webglcontextlost', () => lost.abort());
  return new PlainOperations(lost.signal);
}

function context(): WebGLRenderingContext {
  return (tf.backend() as unknown as { gpgpu: { gl: WebGLRenderingContext } }).gpgpu.gl;
}
