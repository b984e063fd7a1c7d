// Lays embeddings out on a plane with UMAP. The same vectors always give the same map.

import { randomLcg } from 'd3-random';
import { UMAP } from 'umap-js';
import type { Embedding } from './neighbours.ts';
import { type MapPoint, placeAmong } from './placing.ts';

/** UMAP takes some seconds for this many. Any more are placed among them. */
const LAID_OUT = 1500;

export function project(embeddings: readonly Embedding[], most = LAID_OUT): MapPoint[] {
  // UMAP needs a few neighbours for each point. Fewer stand in a ring.
  if (embeddings.length < 4)
    return embeddings.map(({ token }, at) => ({ token, x: 0.5 + Math.sin(2 * at) / 4, y: 0.5 - Math.cos(2 * at) / 4 }));
  const stride = Math.ceil(embeddings.length / most);
  const sample = embeddings.filter((_, at) => at % stride === 0);
  const umap = new UMAP({
    nNeighbors: Math.min(12, sample.length - 1),
    minDist: 0.35,
    nEpochs: 150,
    random: randomLcg(0.5),
  });
  // Its trees cannot split a crowd of equal vectors, as a file of like records has.
  const jitter = randomLcg(0.25);
  const places = umap.fit(sample.map(({ vector }) => Array.from(vector, (x) => x + (jitter() - 0.5) * 1e-3)));
  const [xs, ys] = [0, 1].map((axis) => rescale(places.map((place) => place[axis] ?? 0)));
  const points = sample.map(({ token }, at) => ({ token, x: xs?.[at] ?? 0, y: ys?.[at] ?? 0 }));
  return embeddings.map((one, at) => points[at / stride] ?? placeAmong(one, sample, points));
}

function rescale(values: number[]): number[] {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (value - min) / (max - min || 1));
}
