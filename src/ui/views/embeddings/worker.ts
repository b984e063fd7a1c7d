// Does the slow work on embeddings in a thread of its own, where it holds up neither typing nor decoding.

import { type Collection, collectionOf } from '../../../embeddings/collection.ts';
import { type Featured, featuresOf } from '../../../embeddings/features.ts';
import { typeAgreement } from '../../../embeddings/neighbours.ts';
import { project } from '../../../embeddings/projection.ts';
import type { FeatureTable } from '../../../embeddings/table.ts';
import type { Description } from '../../../rdf/types.ts';
import { answerWith } from '../../../runtime/thread.ts';

const featured: Featured[] = [];

const api = {
  typeAgreement,
  project,
  /** Takes a file's entities, a few at a time. */
  add(descriptions: Description[]): void {
    featured.push(...descriptions.map(featuresOf));
  },
  collection: (table: FeatureTable): Collection => collectionOf(featured, table),
};
export type EmbeddingWorker = typeof api;
answerWith(api);
