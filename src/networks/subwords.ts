// The tokenizer of the Writer or a Transformer. A Transformer's has the conventions of the corpus that it was learnt from.

import { Tokenizer } from '@huggingface/tokenizers';
import type { Conventions } from './manifest.ts';
import { Vocabulary } from './vocabulary.ts';

/** Stands for the space before a piece. */
export const SPACE = '▁';

export class Subwords {
  readonly #tokenizer: Tokenizer;
  readonly vocabulary: Vocabulary;
  readonly special: ReadonlySet<string>;

  constructor(tokenizer: object, special: readonly string[]) {
    this.#tokenizer = new Tokenizer(tokenizer, {});
    const pieces = [...this.#tokenizer.get_vocab(true)].sort((a, b) => a[1] - b[1]).map(([piece]) => piece);
    this.vocabulary = new Vocabulary({
      inputs: pieces,
      inputClasses: [],
      words: pieces,
      placeholders: [],
      paths: [],
      maxTriples: 1,
    });
    this.special = new Set(special);
  }

  encode(text: string): number[] {
    return this.#tokenizer.encode(text, { add_special_tokens: false }).ids;
  }
}

export class TransformerSubwords extends Subwords {
  readonly hints: ReadonlySet<string>;

  constructor(
    tokenizer: object,
    readonly conventions: Conventions,
  ) {
    super(tokenizer, conventions.special);
    this.hints = new Set(conventions.hints);
  }
}
