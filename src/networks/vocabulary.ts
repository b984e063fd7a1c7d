// A model's tokens, with the lookups that masking and decoding need.

import { isEntityToken, surfaceOf } from './tokens.ts';

export const GRAPHS = ['dbpedia', 'wikidata'] as const;
export type GraphName = (typeof GRAPHS)[number];

export interface VocabularyData {
  /** The encoder's one dictionary of subjects, predicates and objects, the commonest first. */
  inputs: string[];
  /** For each input token, the class of the entity that it names, or null. */
  inputClasses: (string | null)[];
  /** The decoder's words, names and tuples. Its ids run through these and on through `placeholders`. */
  words: string[];
  placeholders: string[];
  /** The properties that the model knows, those that leads mention most often first. */
  paths: string[];
  /** E_max: the most triples that the encoder takes. */
  maxTriples: number;
  /** The graph that the corpus came from. DBpedia unless it says otherwise. */
  graph?: GraphName;
  /** The names of the input tokens that are only numbers, as Wikidata's are. */
  labels?: Record<string, string>;
  /** In the URI set-up, the surface forms of each entity among the words, the commonest first. */
  surfaces?: Record<string, string[]>;
}

export class Vocabulary {
  readonly outputs: string[];
  readonly inputIds: ReadonlyMap<string, number>;
  readonly outputIds: ReadonlyMap<string, number>;
  readonly ranks: ReadonlyMap<string, number>;
  readonly graph: GraphName;
  /** The tuple or the entity that stands for each frequent surface form. */
  readonly mentions: ReadonlyMap<string, string>;

  constructor(readonly data: VocabularyData) {
    this.outputs = [...data.words, ...data.placeholders];
    this.inputIds = indexOf(data.inputs);
    this.outputIds = indexOf(this.outputs);
    this.ranks = indexOf(data.paths);
    this.graph = data.graph ?? 'dbpedia';
    this.mentions = new Map(
      data.words
        .filter(isEntityToken)
        .flatMap((token) => (data.surfaces?.[token] ?? [surfaceOf(token)]).map((text) => [text, token])),
    );
  }

  /** The text that a token is written as, unless it is a placeholder. */
  surface(token: string): string {
    return (isEntityToken(token) && this.data.surfaces?.[token]?.[0]) || surfaceOf(token);
  }

  outputId(token: string): number {
    const id = this.outputIds.get(token);
    if (id === undefined) throw new Error(`The model's vocabulary lacks the token ${token}.`);
    return id;
  }
}

function indexOf(tokens: string[]): Map<string, number> {
  return new Map(tokens.map((token, id) => [token, id]));
}
