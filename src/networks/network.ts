// The two operations that every model family offers, and all that the beam search needs.

export interface Network {
  /** Encodes an input, for a batch of at most `rows` hypotheses. */
  encode(input: readonly number[], rows: number): Decoding;
  /** Several inputs, whose searches share each step. Each must be advanced or disposed of before any gets its logits. */
  encodeAll?(inputs: readonly (readonly number[])[], rows: number): Decoding[];
  /** For each token fed to the decoder, its weight on each of the input's. Only a Transformer attends. */
  attention?(input: readonly number[], previous: readonly number[]): Promise<Float32Array[]>;
  /** The encoder's vector for a whole input. */
  represent(input: readonly number[]): Promise<Float32Array>;
  dispose(): void;
}

export interface Decoding {
  /**
   * Feeds `tokens[i]` to the hypothesis that was in row `parents[i]` of the last call (0 on the first).
   * Gives each one's logits for the next token.
   */
  advance(parents: readonly number[], tokens: readonly number[]): Promise<Float32Array[]>;
  /** The same step, on a backend that applies each row's mask itself and hands back only the likeliest tokens. */
  shortlist?(parents: readonly number[], tokens: readonly number[], masks: readonly Uint8Array[]): Promise<Shortlist>;
  /**
   * `shortlist` for a tree of prefixes, several steps deep, in one pass. `parents` count every row fed so far, those of
   * this call too, and the root's is -1. A decoding is stepped by this alone, or not by this at all.
   */
  shortlistTree?: Decoding['shortlist'];
  dispose(): void;
}

export interface Shortlist {
  rows: Listed[];
  /** What `advance` would have given, until the next step. */
  logits(): Promise<Float32Array[]>;
}

export interface Listed {
  /** The log-probability of each token that was handed back. */
  logProbs: Map<number, number>;
  /** The most that the log-probability of any other open token can be. */
  rest: number;
}
