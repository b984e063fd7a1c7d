// Seeded draws that depend on a key alone, so that an entity's fate does not change with its company.

import { createHash } from 'node:crypto';

/** A number in [0, 1). */
export function draw(seed: number, ...key: (string | number)[]): number {
  return (
    createHash('md5')
      .update([seed, ...key].join('\n'))
      .digest()
      .readUInt32BE() /
    2 ** 32
  );
}

export type Split = 'train' | 'valid' | 'test';

export function splitOf(seed: number, entity: string): Split {
  const share = draw(seed, 'split', entity);
  return share < 0.85 ? 'train' : share < 0.95 ? 'valid' : 'test';
}

export function shuffled<T>(items: readonly T[], seed: number): T[] {
  return items
    .map((item, at) => ({ item, place: draw(seed, 'order', at) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
