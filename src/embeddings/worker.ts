// Does the slow work on embeddings in a thread of its own, where it holds up neither typing nor decoding.

import { expose } from 'comlink';
import { typeAgreement } from './neighbours.ts';
import { project } from './projection.ts';

const api = { typeAgreement, project };
export type EmbeddingWorker = typeof api;
expose(api);
