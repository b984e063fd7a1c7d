// The small network of the hybrid method: named features in, importance and unimportance out. It is too small
// to gain from a GPU. It mirrors training/trainer/judge/network.py.

import type { ZodMiniType } from 'zod/mini';
import { Folder, type ReadFile } from './folder.ts';
import { commonSchema } from './manifest.ts';
import { Weights } from './weights.ts';

export interface Verdict {
  /** Each from 0 to 1. */
  importance: number;
  unimportance: number;
  /** From 0 to 1, and above a half where importance wins. */
  score: number;
}

export interface Reason {
  feature: string;
  value: number;
  /** How much higher the score is than it would be with this feature at its mean. */
  effect: number;
}

interface Layer {
  /** [out, in]. */
  matrix: Float32Array;
  bias: number[];
}

/** Most features are zero, and cost nothing. */
function sums({ matrix, bias }: Layer, x: readonly number[]): number[] {
  const totals = bias.slice();
  for (let at = 0; at < x.length; at++) {
    const value = x[at] as number;
    if (value === 0) continue;
    for (let out = 0; out < totals.length; out++)
      totals[out] = (totals[out] as number) + value * (matrix[out * x.length + at] as number);
  }
  return totals;
}

export class Judge {
  readonly #usual: Float32Array;
  readonly #hidden: Layer;
  readonly #output: Layer;

  constructor(
    readonly features: readonly string[],
    weights: Pick<Weights, 'get'>,
  ) {
    this.#usual = weights.get('usual').values;
    const layer = (name: string): Layer => ({
      matrix: weights.get(name).values,
      bias: Array.from(weights.get(`${name}_bias`).values),
    });
    [this.#hidden, this.#output] = [layer('hidden'), layer('output')];
  }

  /** `values` are in the order of `features`. */
  judge(values: readonly number[]): Verdict {
    const inner = sums(this.#hidden, values);
    for (let at = 0; at < inner.length; at++) inner[at] = Math.tanh(inner[at] as number);
    const [importance = 0, unimportance = 0] = sums(this.#output, inner).map((sum) => 1 / (1 + Math.exp(-sum)));
    return { importance, unimportance, score: (1 + importance - unimportance) / 2 };
  }

  /** Every feature, the most telling first. */
  reasons(values: readonly number[]): Reason[] {
    const { score } = this.judge(values);
    return this.features
      .map((feature, at) => ({
        feature,
        value: values[at] ?? 0,
        effect: score - this.judge(values.with(at, this.#usual[at] ?? 0)).score,
      }))
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  }
}

/** `schema` is that of the family's `vocabulary.json`, which names the features. */
export async function loadJudge<T extends { features: string[] }>(
  id: string,
  read: ReadFile,
  family: 'selector' | 'abstractor',
  schema: ZodMiniType<T>,
): Promise<{ judge: Judge; vocabulary: T }> {
  const folder = new Folder(id, read);
  const manifest = await folder.manifest(commonSchema, [family]);
  const [names, shards] = await Promise.all([
    folder.file(manifest.vocabulary),
    Promise.all(manifest.weights.map((file) => folder.file(file))),
  ]);
  const vocabulary = folder.json(manifest.vocabulary.path, names, schema);
  return {
    vocabulary,
    judge: folder.parse('a weights file', () => new Judge(vocabulary.features, new Weights(shards))),
  };
}
