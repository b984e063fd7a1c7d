// From features to a vector: the weighted sum of their rows in a fitted table. training/trainer/vectors.py fits it.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { lookUp, type Stored } from '../networks/weights.ts';
import type { FeatureGroup } from './features.ts';
import { unit } from './neighbours.ts';

export interface FeatureTable {
  /** Each feature's row of `weights`. */
  rows: ReadonlyMap<string, number>;
  weights: Stored;
  /** Vectors for the features of one graph that the fitting never saw. */
  extra?: ReadonlyMap<string, Float32Array>;
}

/** The features that are known, with weights that have a length of one in each group. */
export function weighted(groups: readonly FeatureGroup[], isKnown: (feature: string) => boolean): [string, number][] {
  return groups.flatMap((group) => {
    const known = Object.entries(group).filter(([feature]) => isKnown(feature));
    const length = Math.hypot(...known.map(([, share]) => share));
    return known.map(([feature, share]): [string, number] => [feature, share / length]);
  });
}

/** Of length one, or all zeros if no feature is known. */
export function embed(groups: readonly FeatureGroup[], { rows, weights, extra }: FeatureTable): Float32Array {
  const sum = new Float32Array(weights.shape[1] as number);
  for (const [feature, weight] of weighted(groups, (name) => rows.has(name) || Boolean(extra?.has(name))))
    addTo(sum, extra?.get(feature) ?? lookUp(weights, [rows.get(feature) as number]), weight);
  return unit(sum);
}

export function addTo(sum: Float32Array, vector: Float32Array, weight = 1): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + weight * (vector[at] as number);
}

/** A direction drawn from a name. Those of two names are nearly at right angles. At most 256 wide. */
export function hashed(name: string, width: number): Float32Array {
  const bits = sha256(utf8ToBytes(name));
  return new Float32Array(width).map((_, at) => (((bits[at >> 3] as number) >> (at & 7)) & 1 ? 1 : -1) / width ** 0.5);
}

/** In a graph of one's own, two things by one maker are alike, though the table has never heard of the maker. */
export function withFeaturesOf(entities: readonly { groups: FeatureGroup[] }[], table: FeatureTable): FeatureTable {
  const seen = new Set<string>();
  const extra = new Map<string, Float32Array>();
  for (const { groups } of entities) {
    for (const feature of new Set(groups.flatMap(Object.keys))) {
      if (table.rows.has(feature) || extra.has(feature)) continue;
      if (seen.has(feature)) extra.set(feature, hashed(feature, table.weights.shape[1] as number));
      seen.add(feature);
    }
  }
  return { ...table, extra };
}
