// The two operations that every model family offers, and all that the beam search needs.

export interface Network {
  /** Encodes an input, for a batch of at most `rows` hypotheses. */
  encode(input: readonly number[], rows: number): Decoding;
  /** Several inputs, whose searches share each step. A family without it takes them one at a time. */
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
  dispose(): void;
}
