// The models that ship, and which of them suits an entity.

import type { GraphName } from '../networks/vocabulary.ts';
import { WD } from '../rdf/terms.ts';

/** The lead that is joined by rule. It has no folder. */
export const PLAIN = 'plain';

export const WRITER = 'writer';

export const SHIPPED_MODELS: Readonly<Record<string, string>> = {
  writer: 'Writer (CC BY-SA)',
  gru: 'GRU',
  lstm: 'LSTM',
  'gru-uri': 'GRU with URIs',
  'gru-wikidata': 'GRU for Wikidata',
  transformer: 'Transformer (CC BY-NC-SA)',
  plain: 'Plain lead (no download)',
};

/** The models that were trained on WebNLG, and so share its licence. */
export const NON_COMMERCIAL: readonly string[] = ['transformer'];

export const DEFAULT_MODEL = WRITER;
/** The models that can say any triples, and not only an entity's. */
export const VERBALISERS: readonly string[] = [WRITER, 'transformer', PLAIN];

export function isModelId(id: string): boolean {
  return /^\w[\w-]*$/.test(id);
}

/** The address of a model's folder, inside that of all the models. */
export function modelAddress(id: string, models: URL): string {
  if (!isModelId(id)) throw new Error(`“${id}” is not a model's id.`);
  return new URL(`${id}/`, models).href;
}

const RECURRENT_MODELS: Record<GraphName, string> = { dbpedia: 'gru', wikidata: 'gru-wikidata' };

/** Any graph that is not Wikidata is read as DBpedia is. */
export function graphOf(entity: string): GraphName {
  return entity.startsWith(WD) ? 'wikidata' : 'dbpedia';
}

/** The recurrent model that was trained on a graph, and so has embeddings of its entities. */
export function modelFor(graph: GraphName): string {
  return RECURRENT_MODELS[graph];
}

/** A warning, if a model that was trained on `trainedOn` does not suit the entity. */
export function mismatch(model: string, trainedOn: GraphName, entity: string): string[] {
  const graph = graphOf(entity);
  if (graph === trainedOn) return [];
  const [learnt, given] = trainedOn === 'wikidata' ? ['Wikidata', 'are not'] : ['DBpedia', 'are'];
  return [
    `The model “${model}” was trained on ${learnt}, and these facts ${given} from Wikidata. “${modelFor(graph)}” suits them better.`,
  ];
}
