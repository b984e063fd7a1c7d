import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { expect, onTestFinished, test } from 'vitest';
import { PlainOperations } from './kernels/plain.ts';
import { checkAgainst } from './known-answer.ts';
import { wasmOperations } from './node.ts';

test.each([
  ['triples2gru', 'Tanh'],
  ['triples2lstm', 'Tanh'],
  ['transformer', 'Rsqrt'],
])('the check of %s passes a sound backend, and catches a kernel that is silently wrong', async (family, kernel) => {
  const [trusted, plain] = [await wasmOperations(), new PlainOperations()];
  await tf.setBackend('wasm');
  await checkAgainst(trusted, plain, family);
  const sound = tf.getKernel(kernel, 'wasm');
  onTestFinished(() => tf.registerKernel(sound));
  tf.registerKernel({ ...sound, kernelFunc: tf.getKernel('Identity', 'wasm').kernelFunc });
  await expect(checkAgainst(trusted, plain, family)).rejects.toThrow(/wrong answer/);
});
