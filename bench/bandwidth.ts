// How near a step on WASM comes to the limit that memory sets: the time that it takes only to read the step's weights.

import { networkOf } from '../src/networks/families.ts';
import type { ModelData } from '../src/networks/load.ts';
import type { WasmOperations } from '../src/runtime/kernels/wasm.ts';
import { spreadOf, timeSteps, USUAL_TRIAL } from '../src/runtime/timing.ts';
import type { Bandwidth } from './results.ts';

/** A browser's clock is too coarse for one. */
const PASSES = 6;
/** In 32-bit numbers. */
const CACHE_LINE = 16;

export async function measureBandwidth(data: ModelData, ops: WasmOperations, rounds: number): Promise<Bandwidth[]> {
  const model = { ...data, network: networkOf(data.manifest, data.weights, ops) };
  const linear = ops.linear.bind(ops);
  let read = 0;
  ops.linear = (x, matrix, product) => {
    // A byte for each weight, and a float for each output's scale.
    read += matrix.outs * (matrix.ins + 4);
    return linear(x, matrix, product);
  };
  const totals: number[] = [];
  await timeSteps(model, { ...USUAL_TRIAL, steps: 1 }, () => totals.push(read));
  const bytes = (totals[1] as number) - (totals[0] as number);

  // Pages that were never written could all be one page of zeros.
  const ones = new Float32Array(CACHE_LINE * Math.ceil(bytes / 4 / CACHE_LINE)).fill(1);
  const buffer = ops.upload(ones, CACHE_LINE);
  const results: Bandwidth[] = [];
  for (const width of [1, USUAL_TRIAL.width]) {
    const steps: number[] = [];
    const reads: number[] = [];
    for (let round = 0; round < rounds; round++) {
      steps.push(...(await timeSteps(model, { ...USUAL_TRIAL, width })).milliseconds.slice(1));
      // Like the steps, the passes that count find in the cache what the one before left there.
      ops.stream(buffer);
      const since = performance.now();
      for (let pass = 0; pass < PASSES; pass++) ops.stream(buffer);
      reads.push((performance.now() - since) / PASSES);
    }
    results.push({ width, bytes, step: spreadOf(steps), read: spreadOf(reads) });
  }
  return results;
}
