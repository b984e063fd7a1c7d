// Cross-attention between tokens, summed up as attention between words and the lines of the input.

import type { Attention } from './generator.ts';
import type { Substitution } from './spans.ts';

/** `steps` holds the weights, over all the lines' pieces, with which each substitution's token was chosen. */
export function attentionOf(
  substitutions: readonly Substitution[],
  steps: readonly Float32Array[],
  lines: string[][],
  facts: number[][],
): Attention {
  const owners = lines.flatMap((line, at) => line.map(() => at));
  const words: Attention['words'] = [];
  for (const [at, { token, text, spaced }] of substitutions.entries()) {
    // A piece without text, as a modifier is, belongs to the word that follows.
    const last = words.at(-1);
    const word =
      last && (!last.text || (!spaced && last.text !== '(' && /^[\p{L}\p{N}']/u.test(text)))
        ? last
        : { text: '', pieces: [], shares: lines.map(() => 0) };
    if (word !== last) words.push(word);
    word.text += text;
    word.pieces.push(token);
    for (const [place, owner] of owners.entries())
      word.shares[owner] = (word.shares[owner] ?? 0) + (steps[at]?.[place] ?? 0);
  }
  return {
    lines,
    facts,
    words: words.map((word) => ({ ...word, shares: word.shares.map((share) => share / word.pieces.length) })),
  };
}
