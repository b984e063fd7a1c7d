// The folder of the entity vectors: the fitted table, and an index of well-known entities, values and predicates.

import * as z from 'zod/mini';
import { Folder, type ReadFile } from '../networks/folder.ts';
import { commonSchema } from '../networks/manifest.ts';
import { Weights } from '../networks/weights.ts';
import { type Collection, SPACE_OF, type SpaceName } from './collection.ts';
import { type Embedding, labelOf, unit } from './neighbours.ts';
import type { MapPoint } from './placing.ts';
import type { FeatureTable } from './table.ts';

export const ENTITY_VECTORS = 'entity-vectors';
export const VECTORS_FAMILY = 'vectors';
/** A place on the map is stored as a whole number up to this. */
const MAP_STEPS = 9999;

const file = commonSchema.shape.vocabulary;
const indexedSchema = z.extend(commonSchema, { index: z.object({ points: file, vectors: file }) });

/** A label is left out where the token spells it. */
const spaceSchema = z.object({
  width: z.int(),
  classes: z.array(z.string()),
  rows: z.array(z.tuple([z.string(), z.int(), z.int(), z.int()], z.string())),
});
const pointsSchema = z.object({ entities: spaceSchema, values: spaceSchema, predicates: spaceSchema });

export async function loadTable(id: string, read: ReadFile): Promise<FeatureTable> {
  const folder = new Folder(id, read);
  return tableIn(folder, await folder.manifest(commonSchema, [VECTORS_FAMILY]));
}

async function tableIn(folder: Folder, { vocabulary, weights }: z.infer<typeof commonSchema>): Promise<FeatureTable> {
  const [names, shards] = await Promise.all([
    folder.file(vocabulary),
    Promise.all(weights.map((shard) => folder.file(shard))),
  ]);
  const { features } = folder.json(vocabulary.path, names, z.object({ features: z.array(z.string()) }));
  return {
    rows: new Map(features.map((feature, row) => [feature, row])),
    weights: folder.parse('a weights file', () => new Weights(shards).stored('table')),
  };
}

export async function loadIndex(id: string, read: ReadFile): Promise<Collection> {
  const folder = new Folder(id, read);
  const manifest = await folder.manifest(indexedSchema, [VECTORS_FAMILY]);
  const { points, vectors } = manifest.index;
  const [table, names, bytes] = await Promise.all([
    tableIn(folder, manifest),
    folder.file(points),
    folder.file(vectors),
  ]);
  const spaces = folder.json(points.path, names, pointsSchema);
  const numbers = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const index = { entities: [], values: [], predicates: [] } as Record<SpaceName, Embedding[]>;
  const maps = { entities: [], values: [], predicates: [] } as Record<SpaceName, MapPoint[]>;
  let start = 0;
  for (const [kind, space] of Object.entries(SPACE_OF) as [keyof typeof SPACE_OF, SpaceName][]) {
    const { width, classes, rows } = spaces[space];
    for (const [token, classId, x, y, label = labelOf(token), ...others] of rows) {
      const vector = unit(new Float32Array(numbers.subarray(start, start + width)));
      index[space].push({ token, label, kind, class: classes[classId] ?? null, vector, names: others });
      maps[space].push({ token, x: x / MAP_STEPS, y: y / MAP_STEPS });
      start += width;
    }
  }
  return { ...index, maps, table };
}

/** The two files that `loadIndex` reads. Only a vector's direction matters, so its bytes need no scale. */
export function indexFiles(index: Required<Omit<Collection, 'table'>>): { points: string; vectors: Int8Array } {
  const spaces = Object.values(SPACE_OF);
  const points = spaces.map((space) => {
    const classes = [...new Set(index[space].map((embedding) => embedding.class))];
    const rows = index[space].map(({ token, label, class: name, names = [] }, at) => {
      const { x, y } = index.maps[space][at] as MapPoint;
      const texts = label === labelOf(token) && names.length === 0 ? [] : [label, ...names];
      return [token, classes.indexOf(name), Math.round(x * MAP_STEPS), Math.round(y * MAP_STEPS), ...texts];
    });
    return [space, { width: index[space][0]?.vector.length ?? 0, classes, rows }];
  });
  const numbers = spaces.flatMap((space) =>
    index[space].flatMap(({ vector }) => {
      const largest = Math.max(...vector.map(Math.abs)) || 1;
      return Array.from(vector, (x) => Math.round((127 * x) / largest));
    }),
  );
  return { points: JSON.stringify(Object.fromEntries(points)), vectors: Int8Array.from(numbers) };
}
