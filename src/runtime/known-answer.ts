// A broken GPU kernel raises nothing and leaves wrong numbers. So before a GPU is trusted, it runs a miniature of the
// model's family, and must agree with the WASM kernels.

import type { Family } from '../networks/manifest.ts';
import { logSoftmax } from '../networks/masks.ts';
import type { Network } from '../networks/network.ts';
import type { Operations } from '../networks/operations.ts';
import { Recurrent } from '../networks/recurrent.ts';
import { Transformer } from '../networks/transformer.ts';
import type { Stored } from '../networks/weights.ts';

/** Wide enough for half-precision textures. A wrong kernel is out by far more. */
const TOLERANCE = 0.03;
const OUTPUTS = 12;

const SHAPES: Record<string, number[]> = {
  'encoder.embedding': [5, 4],
  'encoder.triple': [8, 12],
  'encoder.triple_bias': [8],
  'encoder.set': [8, 16],
  'encoder.set_bias': [8],
  'decoder.embedding': [OUTPUTS, 4],
  'decoder.input': [24, 4],
  'decoder.input_bias': [24],
  'decoder.gates': [16, 8],
  'decoder.candidate': [8, 8],
  'decoder.projection': [4, 8],
  'decoder.projection_bias': [4],
  'decoder.output_bias': [OUTPUTS],
};

const LSTM_SHAPES: typeof SHAPES = { 'decoder.input': [32, 4], 'decoder.input_bias': [32], 'decoder.gates': [32, 8] };

/** By the last part of a weight's name. */
const TRANSFORMER_SHAPES: typeof SHAPES = {
  ...Object.fromEntries(['query', 'key', 'value', 'out', 'up', 'down'].map((name) => [name, [8, 8]])),
  embedding: [OUTPUTS, 8],
  norm: [8],
  output_bias: [OUTPUTS],
};

function miniatureWeight(shape: number[] = [], name = ''): Stored {
  const [rows = 0, width] = shape;
  const waves = Array.from({ length: rows * (width ?? 1) }, (_, at) => Math.sin(at * at + name.length));
  if (!width) return { shape, data: Float32Array.from(waves, (wave) => 0.7 * wave) };
  return { shape, data: Int8Array.from(waves, (wave) => 127 * wave), scales: new Float32Array(rows).fill(0.005) };
}

function miniature(family: Family, operations: Operations): Network {
  if (family !== 'transformer' && family !== 'writer') {
    const stored = (name: string): Stored =>
      miniatureWeight((family === 'triples2lstm' && LSTM_SHAPES[name]) || SHAPES[name], name);
    return new Recurrent(family, { stored }, operations);
  }
  const shapeOf = (name: string): number[] | undefined => TRANSFORMER_SHAPES[name.split('.').at(-1) ?? ''];
  return new Transformer(
    { layers: 1, heads: 2, positions: 'sinusoidal' },
    { has: (name) => Boolean(shapeOf(name)), stored: (name) => miniatureWeight(shapeOf(name), name) },
    operations,
  );
}

/** The miniature's logits at the second step, and its log-probabilities at the third. */
async function answer(family: Family, operations: Operations): Promise<number[]> {
  const network = miniature(family, operations);
  const decoding = network.encode([1, 2, 3], 2);
  const mask = new Uint8Array(OUTPUTS);
  try {
    await decoding.advance([0, 0], [1, 7]);
    const logits = await decoding.advance([1, 0], [4, 9]);
    const logProbs = decoding.shortlist
      ? (await decoding.shortlist([1], [5], [mask])).rows.map((row) =>
          Float32Array.from(mask, (_, token) => row.logProbs.get(token) ?? Number.NaN),
        )
      : (await decoding.advance([1], [5])).map((row) => logSoftmax(row, mask));
    return [...logits, ...logProbs].flatMap((row) => Array.from(row));
  } finally {
    decoding.dispose();
    network.dispose();
  }
}

export async function checkAgainst(trusted: Operations, operations: Operations, family: Family): Promise<void> {
  const [expected, actual] = [await answer(family, trusted), await answer(family, operations)];
  if (!expected.every((value, at) => Math.abs(value - (actual[at] ?? Number.NaN)) < TOLERANCE)) {
    throw new Error('it gave a wrong answer in the start-up check');
  }
}
