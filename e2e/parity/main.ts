// Runs kernels and networks on one backend, for parity.spec.ts.

import * as tf from '@tensorflow/tfjs';
import { counts } from '../../bench/meter.ts';
import { networkOf } from '../../src/networks/families.ts';
import { loadModel } from '../../src/networks/load.ts';
import { startBackend } from '../../src/runtime/browser.ts';
import { fetchFrom } from '../../src/runtime/fetch.ts';
import { PlainOperations } from '../../src/runtime/kernels/plain.ts';
import { WebGpuOperations } from '../../src/runtime/kernels/webgpu.ts';
import { SLICES } from '../../src/runtime/kernels/wgsl.ts';
import { timeSteps } from '../../src/runtime/timing.ts';
import { answersOf, errorOfBest, errorsOf } from '../../test/kernels.ts';
import { largestError } from '../../test/parity.ts';

async function started(asked, family = 'transformer', isFloat = false) {
  const { operations, report } = await startBackend({ family, asked, isFloat });
  if (report.backend !== asked) throw new Error(report.reason);
  return operations;
}

async function opened(backend, folder) {
  const data = await loadModel(folder, fetchFrom(new URL(`${folder}/`, location.href).href));
  const operations = await started(backend, data.manifest.family, !data.weights.isQuantised);
  return { ...data, operations, network: networkOf(data.manifest, data.weights, operations) };
}

window.checks = {
  parity: async (backend, folder, expected) => largestError((await opened(backend, folder)).network, expected),

  /** With `isAsHardware`, WebGPU's products have the shape that a real GPU gets. */
  async kernels(backend, isAsHardware = false) {
    await tf.setBackend('cpu');
    const expected = await answersOf(new PlainOperations());
    const own = await started(backend);
    const operations = isAsHardware ? await WebGpuOperations.on(own.device, SLICES.hardware) : own;
    return {
      ...(await errorsOf(operations, expected)),
      ...(operations.best && { best: await errorOfBest(operations) }),
    };
  },

  /** The tokens of each search, and what the GPU was asked for in each of its steps. */
  async searches(backend, folder, trials, isHalf = false) {
    if (isHalf) tf.env().set('WEBGL_FORCE_F16_TEXTURES', true);
    const model = await opened(backend, folder);
    const results = [];
    for (const trial of trials) {
      const steps = [];
      let before = { ...counts };
      const { tokens } = await timeSteps(model, trial, () => {
        steps.push(Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count - before[name]])));
        before = { ...counts };
      });
      results.push({ tokens, steps, alive: model.operations.alive });
    }
    return results;
  },
};
