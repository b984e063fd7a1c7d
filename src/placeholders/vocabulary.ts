// A model's tokens, with the lookups that masking and decoding need.

import { isTuple, surfaceOf } from './tokens.ts';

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
}

export class Vocabulary {
  readonly outputs: string[];
  readonly inputIds: ReadonlyMap<string, number>;
  readonly outputIds: ReadonlyMap<string, number>;
  readonly ranks: ReadonlyMap<string, number>;
  /** The tuple that writes each surface form. */
  readonly tuples: ReadonlyMap<string, string>;

  constructor(readonly data: VocabularyData) {
    this.outputs = [...data.words, ...data.placeholders];
    this.inputIds = indexOf(data.inputs);
    this.outputIds = indexOf(this.outputs);
    this.ranks = indexOf(data.paths);
    this.tuples = new Map(data.words.filter(isTuple).map((token) => [surfaceOf(token), token]));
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
