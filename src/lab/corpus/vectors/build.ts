// Builds the shipped index with a fitted table: the best-known entities, the commonest values, and the predicates.

import { type Collection, entityOf } from '../../../embeddings/collection.ts';
import { type Embedding, unit } from '../../../embeddings/neighbours.ts';
import { addTo, embed, type FeatureTable } from '../../../embeddings/table.ts';
import { termsOf } from '../../../embeddings/terms.ts';
import { bestKnown, type VectorRecord } from './records.ts';

const ENTITIES = { count: 12_000, perKind: 80, perClass: 30, ceiling: 1100 };
const VALUES = 4000;
const FEWEST_USES = 5;
/** A dump's record of Beethoven may hold two dates and no more, so in the index his lead speaks for him too. */
const LEAD_WEIGHT = 0.8;

export function indexOf(records: readonly VectorRecord[], table: FeatureTable): Omit<Collection, 'table'> {
  const withLead = (record: VectorRecord): Embedding => {
    const { vector, ...rest } = entityOf(record, table);
    addTo(vector, embed([record.lead], table), LEAD_WEIGHT);
    return { ...rest, vector: unit(vector) };
  };
  const vectors = records.map((record) => withLead(record).vector);
  const { values, predicates } = termsOf(records, vectors, table, FEWEST_USES);
  return { entities: bestKnown(records, ENTITIES).map(withLead), values: values.slice(0, VALUES), predicates };
}
