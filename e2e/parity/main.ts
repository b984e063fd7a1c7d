// Runs kernels and networks on one backend, for parity.spec.ts.

import * as tf from '@tensorflow/tfjs';
import { bytesOf, counts } from '../../bench/meter.ts';
import { networkOf } from '../../src/networks/families.ts';
import { loadModel } from '../../src/networks/load.ts';
import { BackendFailure } from '../../src/networks/operations.ts';
import { startBackend } from '../../src/runtime/browser.ts';
import { shippedFolder } from '../../src/runtime/cache.ts';
import { fetchFrom } from '../../src/runtime/fetch.ts';
import { PlainOperations } from '../../src/runtime/kernels/plain.ts';
import { WebGpuOperations } from '../../src/runtime/kernels/webgpu.ts';
import { SLICES } from '../../src/runtime/kernels/wgsl.ts';
import { timeSteps, timeSummary } from '../../src/runtime/timing.ts';
import { loadSelector, SELECTOR } from '../../src/selection/selector.ts';
import { fileSource } from '../../src/sources/files.ts';
import { resolve } from '../../src/sources/source.ts';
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

const FAULTS = {
  lost: (gl) => gl.getExtension('WEBGL_lose_context').loseContext(),
  refused: (gl) => gl.bindFramebuffer(gl.FRAMEBUFFER, null),
};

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
  async searches(backend, folder, trials) {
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

  /** From here on, WebGL is that of a phone that cannot render to float32 textures. */
  allowOnlyHalfFloats() {
    tf.env().set('WEBGL_FORCE_F16_TEXTURES', true);
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name);
    };
  },

  /** An example's lead, and the bytes that the GPU holds at most meanwhile, and once the network is disposed of. */
  async lead(backend, folder, entity, options) {
    const model = await opened(backend, folder);
    const selector = await loadSelector(SELECTOR, shippedFolder(SELECTOR));
    const content = await (await fetch('examples/examples.ttl')).blob();
    const { description } = await resolve(entity, await fileSource([{ name: 'examples.ttl', content }]));
    let mostBytes = 0;
    const onDraft = () => {
      mostBytes = Math.max(mostBytes, bytesOf(''));
    };
    const { text } = await timeSummary({ ...model, selector }, description, { ...options, onDraft });
    model.network.dispose();
    return { text, mostBytes, bytesLeft: bytesOf('') };
  },

  /** How each of two searches on WebGL ends, if one of `FAULTS` strikes at the first call of `method`. */
  async failures(method, fault) {
    const { network } = await opened('webgl', 'parity-transformer/int8');
    const { prototype } = WebGL2RenderingContext;
    const own = prototype[method];
    prototype[method] = function (...given) {
      prototype[method] = own;
      FAULTS[fault](this);
      return own.apply(this, given);
    };
    const search = async () => network.encode([5, 4, 11], 1).advance([0], [3]);
    const ending = () => search().catch((error) => error instanceof BackendFailure && error.message);
    return [await ending(), await ending()];
  },
};
