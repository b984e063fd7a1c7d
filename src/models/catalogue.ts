// The models that ship, and which of them suits an entity.

import { WD } from '../graph/terms.ts';
import type { GraphName } from '../placeholders/vocabulary.ts';

export const SHIPPED_MODELS: Readonly<Record<string, string>> = {
  gru: 'GRU',
  lstm: 'LSTM',
  'gru-uri': 'GRU with URIs',
  'gru-wikidata': 'GRU for Wikidata',
  transformer: 'Transformer (CC BY-NC-SA)',
};

/** The models that were trained on WebNLG, and so share its licence. */
export const NON_COMMERCIAL: readonly string[] = ['transformer'];

const DEFAULT_MODELS: Record<GraphName, string> = { dbpedia: 'gru', wikidata: 'gru-wikidata' };
export const DEFAULT_MODEL = DEFAULT_MODELS.dbpedia;
/** The default for triples that are not about one entity. */
export const VERBALISER = 'transformer';

/** Any graph that is not Wikidata is read as DBpedia is. */
export function graphOf(entity: string): GraphName {
  return entity.startsWith(WD) ? 'wikidata' : 'dbpedia';
}

export function modelFor(graph: GraphName): string {
  return DEFAULT_MODELS[graph];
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
