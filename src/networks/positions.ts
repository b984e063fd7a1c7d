// How a Transformer is told where a token stands: by sinusoids added to it or, in T5, by a bias on each distance.

import type { Weight } from './weights.ts';

/** The sines, then the cosines. */
export function sinusoid(position: number, width: number): Float32Array {
  const half = width / 2;
  return Float32Array.from({ length: width }, (_, at) =>
    (at < half ? Math.sin : Math.cos)(position * 10_000 ** (-(at % half) / half)),
  );
}

const MAX_DISTANCE = 128;

/** `table` is [buckets, heads], and `offset` the key's position less the query's. An encoder looks both ways. */
export function distanceBias(
  { shape: [all = 0, heads = 0], values }: Weight,
  head: number,
  offset: number,
  bothWays: boolean,
): number {
  const buckets = bothWays ? all / 2 : all;
  const [distance, exact] = [Math.abs(offset), buckets / 2];
  const far = exact + Math.floor((Math.log(distance / exact) / Math.log(MAX_DISTANCE / exact)) * exact + 1e-6);
  const bucket = (distance < exact ? distance : Math.min(far, buckets - 1)) + (bothWays && offset > 0 ? buckets : 0);
  return values[bucket * heads + head] ?? 0;
}
