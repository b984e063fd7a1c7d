// What the rules say of each token before the network has scored any, so that a GPU can apply them.

export const OPEN = 0;
/** Barred, but the rules want to know how likely the best such tokens were. */
export const WATCHED = 1;
export const BARRED = 2;
/** Barred, and left out of the softmax. */
export const CLOSED = 3;

/** How many watched tokens the rules are told of. */
export const WATCHED_COUNT = 2;
/** Two bits each, in a number that any float holds exactly. */
export const TOKENS_IN_NUMBER = 8;

/** A row for each mask, and rows of zeros up to `rows`. */
export function packedMasks(
  masks: readonly Uint8Array[],
  rows = masks.length,
): { values: Float32Array; width: number } {
  const width = Math.ceil((masks[0]?.length ?? 0) / TOKENS_IN_NUMBER);
  const values = new Uint16Array(rows * width);
  for (const [row, mask] of masks.entries()) {
    for (let token = 0; token < mask.length; token++) {
      const at = row * width + (token >> 3);
      values[at] = (values[at] as number) | ((mask[token] as number) << (2 * (token & 7)));
    }
  }
  return { values: new Float32Array(values), width };
}

/** Terms of a softmax that are this far below its largest add less than a float can hold. */
const NEGLIGIBLE = 20;

export function logSoftmax(logits: Float32Array, mask: Uint8Array): Float32Array {
  const { length } = logits;
  let max = -Infinity;
  for (let at = 0; at < length; at++)
    if (mask[at] !== CLOSED && (logits[at] as number) > max) max = logits[at] as number;
  let sum = 0;
  for (let at = 0; at < length; at++) {
    const below = (logits[at] as number) - max;
    if (below > -NEGLIGIBLE && mask[at] !== CLOSED) sum += Math.exp(below);
  }
  const logTotal = max + Math.log(sum);
  const logProbs = new Float32Array(length);
  for (let at = 0; at < length; at++) logProbs[at] = (logits[at] as number) - logTotal;
  return logProbs;
}
