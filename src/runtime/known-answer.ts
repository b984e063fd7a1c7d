// A broken GPU kernel raises nothing and leaves wrong numbers. So before a backend is trusted, it
// runs a miniature of the model's family, and must agree with plain JavaScript.

import * as tf from '@tensorflow/tfjs';
import type { Family } from '../models/manifest.ts';
import type { Network } from '../models/network.ts';
import { Recurrent } from '../models/recurrent.ts';
import { Transformer } from '../models/transformer.ts';
import type { Weight } from '../models/weights.ts';

/** Tight enough to refuse a WebGL that has only half-precision floats. */
const TOLERANCE = 2e-4;

const SHAPES: Record<string, number[]> = {
  'encoder.embedding': [5, 4],
  'encoder.triple': [8, 12],
  'encoder.triple_bias': [8],
  'encoder.set': [8, 16],
  'encoder.set_bias': [8],
  'decoder.embedding': [12, 4],
  'decoder.input': [24, 4],
  'decoder.input_bias': [24],
  'decoder.gates': [16, 8],
  'decoder.candidate': [8, 8],
  'decoder.projection': [4, 8],
  'decoder.projection_bias': [4],
  'decoder.output_bias': [12],
};

const LSTM_SHAPES: typeof SHAPES = { 'decoder.input': [32, 4], 'decoder.input_bias': [32], 'decoder.gates': [32, 8] };

/** By the last part of a weight's name. */
const TRANSFORMER_SHAPES: typeof SHAPES = {
  ...Object.fromEntries(['query', 'key', 'value', 'out', 'up', 'down'].map((name) => [name, [8, 8]])),
  embedding: [12, 8],
  norm: [8],
  output_bias: [12],
};

function miniatureWeight(shape: number[] = [], name = ''): Weight {
  const length = tf.util.sizeFromShape(shape);
  return { shape, values: Float32Array.from({ length }, (_, at) => 0.7 * Math.sin(at * at + name.length)) };
}

function miniature(family: Family): Network {
  if (family !== 'transformer') {
    return new Recurrent(family, {
      get: (name) => miniatureWeight((family === 'triples2lstm' && LSTM_SHAPES[name]) || SHAPES[name], name),
    });
  }
  const shapeOf = (name: string): number[] | undefined => TRANSFORMER_SHAPES[name.split('.').at(-1) ?? ''];
  return new Transformer(
    { layers: 1, heads: 2, positions: 'sinusoidal' },
    { has: (name) => Boolean(shapeOf(name)), get: (name) => miniatureWeight(shapeOf(name), name) },
  );
}

/** The miniature's logits after two steps, on the active backend. */
export async function answer(family: Family): Promise<number[]> {
  const network = miniature(family);
  const decoding = network.encode([1, 2, 3], 2);
  try {
    await decoding.advance([0, 0], [1, 7]);
    return (await decoding.advance([1, 0], [4, 9])).flatMap((row) => Array.from(row));
  } finally {
    decoding.dispose();
    network.dispose();
  }
}

export async function knownAnswer(family: Family): Promise<number[]> {
  tf.env().set('PROD', true);
  await tf.setBackend('cpu');
  return answer(family);
}

export async function checkActiveBackend(family: Family, expected: readonly number[]): Promise<void> {
  const actual = await answer(family);
  if (!expected.every((value, at) => Math.abs(value - (actual[at] ?? Number.NaN)) < TOLERANCE)) {
    throw new Error('it gave a wrong answer in the start-up check');
  }
}
