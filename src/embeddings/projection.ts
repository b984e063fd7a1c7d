// Lays embeddings out on a plane with UMAP. The same model always gives the same map.

import { randomLcg } from 'd3-random';
import { UMAP } from 'umap-js';
import type { Embedding } from './neighbours.ts';

export interface MapPoint {
  token: string;
  /** Both from 0 to 1. */
  x: number;
  y: number;
}

export function project(embeddings: readonly Embedding[]): MapPoint[] {
  if (embeddings.length < 4) return [];
  const umap = new UMAP({
    nNeighbors: Math.min(12, embeddings.length - 1),
    minDist: 0.35,
    nEpochs: 150,
    random: randomLcg(0.5),
  });
  const points = umap.fit(embeddings.map(({ vector }) => Array.from(vector)));
  const [xs, ys] = [0, 1].map((axis) => rescale(points.map((point) => point[axis] ?? 0)));
  return embeddings.map(({ token }, at) => ({ token, x: xs?.[at] ?? 0, y: ys?.[at] ?? 0 }));
}

function rescale(values: number[]): number[] {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (value - min) / (max - min || 1));
}
