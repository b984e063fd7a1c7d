// Means, and how far a figure could be from what another sample of entities would give.

import { randomInt, randomLcg } from 'd3-random';
import type { Estimate } from '../pipeline/results/results.ts';

export const RESAMPLES = 1000;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function deviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** The percentile bootstrap. Lists of one length are resampled alike, so every system meets the same draws. */
export function estimate<T>(items: readonly T[], measure: (items: readonly T[]) => number): Estimate {
  const pick = randomInt.source(randomLcg(0.5))(items.length);
  const draws = Float64Array.from({ length: RESAMPLES }, () => measure(items.map(() => items[pick()] as T))).sort();
  const [low = 0, high = 0] = [draws[RESAMPLES * 0.025], draws[RESAMPLES * 0.975 - 1]];
  return { value: measure(items), low, high };
}
