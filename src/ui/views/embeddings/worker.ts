// Does the slow work on embeddings in a thread of its own, where it holds up neither typing nor decoding.

import { typeAgreement } from '../../../embeddings/neighbours.ts';
import { project } from '../../../embeddings/projection.ts';
import { answerWith } from '../../../runtime/thread.ts';

const api = { typeAgreement, project };
export type EmbeddingWorker = typeof api;
answerWith(api);
