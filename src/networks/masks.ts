// What the rules say of each token before the network has scored any, so that a backend can apply them.

export const OPEN = 0;
/** Barred, but the rules want to know how likely the best such tokens were. */
export const WATCHED = 1;
export const BARRED = 2;
/** Barred, and left out of the softmax. */
export const CLOSED = 3;

/** How many watched tokens the rules are told of. */
export const WATCHED_COUNT = 2;
/** Of one row's watched and open tokens. More would seldom change what the beam keeps. */
export const LONGEST_SHORTLIST = 24;
/** Two bits each, in a number that any float holds exactly. */
export const TOKENS_IN_NUMBER = 8;

/** The first `most` of them. */
export function openTokens(mask: Uint8Array, most: number): number[] {
  const tokens = [];
  for (let token = mask.indexOf(OPEN); token >= 0 && tokens.length < most; token = mask.indexOf(OPEN, token + 1))
    tokens.push(token);
  return tokens;
}

/** A row for each mask. */
export function packedMasks(masks: readonly Uint8Array[]): { values: Float32Array; width: number } {
  const width = Math.ceil((masks[0]?.length ?? 0) / TOKENS_IN_NUMBER);
  const bytes = new Uint8Array(width * TOKENS_IN_NUMBER);
  const fours = new Uint32Array(bytes.buffer);
  const values = new Float32Array(masks.length * width);
  for (const [row, mask] of masks.entries()) {
    bytes.set(mask);
    for (let at = 0; at < width; at++)
      values[row * width + at] = squeezed(fours[2 * at] as number) | (squeezed(fours[2 * at + 1] as number) << 8);
  }
  return { values, width };
}

/** The low two bits of each of four bytes, as one byte. */
function squeezed(four: number): number {
  return (four | (four >> 6) | (four >> 12) | (four >> 18)) & 0xff;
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
