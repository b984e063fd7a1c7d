// Whole descriptions as points: the encoder's output for one entity, among those of a sample of others.

import { linkedClass } from '../lexicon/properties.ts';
import type { ModelData } from '../networks/load.ts';
import { rowOf } from '../networks/weights.ts';
import { compact, expand } from '../rdf/terms.ts';
import { type Embedding, labelOf, unit } from './neighbours.ts';

export interface DescriptionSpace {
  sample: Embedding[];
  /** Places an entity by the encoder's output for it. */
  place(entity: string, label: string, encoded: Float32Array): Embedding;
}

export async function descriptionSpace({ id, vocabulary, descriptions }: ModelData): Promise<DescriptionSpace> {
  const encoded = await descriptions();
  if (!encoded) throw new Error(`The model “${id}” comes without a sample of descriptions.`);
  const [vectors, mean] = [encoded.weights.get('vectors'), encoded.weights.get('mean').values];
  const { inputs } = vocabulary.data;
  const point = (entity: string, label: string, vector: Float32Array, name?: string): Embedding => ({
    token: compact(entity),
    label,
    kind: 'description',
    class: name ?? null,
    vector: unit(vector),
  });
  return {
    sample: encoded.entities.map(({ entity, label, first }, row) =>
      point(entity, label ?? labelOf(entity), rowOf(vectors, row), classOfToken(inputs[first] ?? '')),
    ),
    place: (entity, label, vector) =>
      point(
        entity,
        label,
        vector.map((x, at) => x - (mean[at] ?? 0)),
      ),
  };
}

function classOfToken(token: string): string | undefined {
  return /^dbo:([A-Z]\w*)$/.exec(token)?.[1] ?? linkedClass(expand(token));
}
