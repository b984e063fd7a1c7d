// Times a few real steps of the model, each with its read-back, and judges a GPU by them.

import { networkOf } from '../networks/families.ts';
import type { ModelData } from '../networks/load.ts';
import type { Operations } from '../networks/operations.ts';
import { sayMilliseconds, spreadOf, timeSteps, USUAL_TRIAL } from './timing.ts';
import type { Verdict } from './verdicts.ts';

const TRIAL = { ...USUAL_TRIAL, steps: 15, patience: 500 };
/** Only the last steps count, since a browser optimises WASM while it runs, and a GPU's clock speeds up. */
const COUNTED = 5;

/** A GPU is clearly slower when its step is this many times WASM's, and longer by enough to notice in a lead. */
const SLOWER = { times: 2, milliseconds: 5 };

/** The median step, in milliseconds. The first is left out, since it holds the encoder and any compiling. */
export async function stepTime(data: ModelData, operations: Operations): Promise<number> {
  const network = networkOf(data.manifest, data.weights, operations);
  try {
    const { milliseconds } = await timeSteps({ ...data, network }, TRIAL);
    return spreadOf(milliseconds.slice(1).slice(-COUNTED)).median;
  } finally {
    network.dispose();
  }
}

export function verdictOn(gpu: number, wasm: number): Verdict {
  const isUsed = gpu <= SLOWER.times * wasm || gpu <= wasm + SLOWER.milliseconds;
  const times = `a step took ${sayMilliseconds(gpu)} ms on it, against ${sayMilliseconds(wasm)} ms on WASM`;
  return { isUsed, why: isUsed && gpu > wasm ? `${times}, which is close enough to prefer the GPU` : times };
}
