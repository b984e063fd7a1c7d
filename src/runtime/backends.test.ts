import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { expect, onTestFinished, test } from 'vitest';
import { chooseBackend } from './backends.ts';
import { PlainOperations } from './kernels/plain.ts';
import { checkAgainst } from './known-answer.ts';
import { wasmOperations } from './node.ts';

const failing =
  (...broken) =>
  async (backend) => {
    if (broken.includes(backend)) throw new Error('it is broken');
  };

test.each([
  [[], undefined, 'webgpu', /first choice/],
  [['webgpu'], undefined, 'webgl', /^WebGPU was passed over: it is broken\.$/],
  [['webgpu', 'webgl'], undefined, 'wasm', /WebGPU was.*WebGL was/],
  [[], 'wasm', 'wasm', /You chose it/],
  [['webgl'], 'webgl', 'webgpu', /WebGL was passed over/],
])('with %j broken and %s asked for, %s is used', async (broken, asked, backend, reason) => {
  expect(await chooseBackend(failing(...broken), asked)).toEqual({ backend, reason: expect.stringMatching(reason) });
});

test('with nothing that works, each cause is given', async () => {
  await expect(chooseBackend(failing('webgpu', 'webgl', 'wasm'))).rejects.toThrow(
    /No backend works.*WebGPU.*WebGL.*WASM/,
  );
});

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
