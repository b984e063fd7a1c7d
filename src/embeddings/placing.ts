// Puts one more embedding on a map that has been laid out without it.

import { dot, type Embedding } from './neighbours.ts';

export interface MapPoint {
  token: string;
  /** Both from 0 to 1. */
  x: number;
  y: number;
}

const PULLS = [0.5, 0.3, 0.2];
/** A neighbour that is further than this from the nearest is in another cluster, and would pull into the void between. */
const REACH = 0.1;

/** Between its nearest three. `points` are the places of `others`, in their order. */
export function placeAmong(one: Embedding, others: readonly Embedding[], points: readonly MapPoint[]): MapPoint {
  let nearest: { cosine: number; point: MapPoint }[] = [];
  for (const [at, { vector }] of others.entries()) {
    const cosine = dot(vector, one.vector);
    if (cosine <= (nearest[PULLS.length - 1]?.cosine ?? -Infinity)) continue;
    nearest = [...nearest, { cosine, point: points[at] as MapPoint }].sort((a, b) => b.cosine - a.cosine);
    nearest.splice(PULLS.length);
  }
  const first = nearest[0]?.point ?? { x: 0.5, y: 0.5 };
  const place = { token: one.token, x: first.x, y: first.y };
  for (const [rank, { point }] of nearest.entries()) {
    const [dx, dy] = [point.x - first.x, point.y - first.y];
    const pull = Math.hypot(dx, dy) < REACH ? (PULLS[rank] as number) : 0;
    place.x += pull * dx;
    place.y += pull * dy;
  }
  return place;
}
