// What training/trainer/vectors.py fits on: for each entity, its record and its lead as weighted rows of the table.

import type { FeatureGroup } from '../../../embeddings/features.ts';
import { weighted } from '../../../embeddings/table.ts';
import { countsOf } from '../../../rdf/strings.ts';
import type { VectorRecord } from './records.ts';

/** How many features of each sort the table has at most, the commonest first. */
const ROOM: Record<string, number> = { word: 12_000, value: 8000, kind: 200, has: 600, time: 200, size: 600 };
const FEWEST_USES = 3;

type Bag = [row: number, weight: number][];

export interface Pair {
  record: Bag;
  lead: Bag;
  class: string;
}

export function pairsOf(records: readonly VectorRecord[]): { features: string[]; pairs: Pair[] } {
  const fitted = records.filter(({ isHeld }) => !isHeld);
  const inRecords = countsOf(fitted.flatMap(({ groups }) => [...new Set(groups.flatMap(Object.keys))]));
  const inLeads = countsOf(fitted.flatMap(({ lead }) => Object.keys(lead)));
  const uses = (feature: string): number => (inRecords.get(feature) ?? 0) + (inLeads.get(feature) ?? 0);
  const common = [...new Set([...inRecords.keys(), ...inLeads.keys()])]
    .filter((feature) => uses(feature) >= FEWEST_USES || feature.startsWith('kind:'))
    .sort((a, b) => uses(b) - uses(a));
  const features = Object.entries(ROOM).flatMap(([sort, room]) =>
    common.filter((feature) => feature.startsWith(`${sort}:`)).slice(0, room),
  );
  const rows = new Map(features.map((feature, row) => [feature, row]));
  const bagOf = (groups: FeatureGroup[]): Bag =>
    weighted(groups, (feature) => rows.has(feature)).map(([feature, weight]) => [
      rows.get(feature) as number,
      Number(weight.toFixed(3)),
    ]);
  return {
    features,
    pairs: fitted.map(({ groups, lead, class: name }) => ({ record: bagOf(groups), lead: bagOf([lead]), class: name })),
  };
}
