// A written text cut where its tokens end, and those pieces joined into the words and values that a reader sees.

import type { BeamNode } from '../decoding/trace.ts';
import type { Written } from './spans.ts';

/** What one token adds to a text, with the space and any "the" or comma that code puts before it. */
export interface Piece {
  text: string;
  /** Whether it is a name or value that was filled in from a fact. */
  isValue: boolean;
}

/** A node of a search that is to be drawn. */
export interface WordedNode extends BeamNode {
  piece?: Piece;
}

/** Whether a token stands for a text that the model never saw. */
export function isFilled(token: string): boolean {
  return /^<\w+>$|__(obj|sub)__/.test(token);
}

/** One for each token. */
export function piecesOf({ text, substitutions }: Pick<Written, 'text' | 'substitutions'>): Piece[] {
  let end = 0;
  return substitutions.map((own) => {
    const start = end;
    end = text.indexOf(own.text, start) + own.text.length;
    return { text: text.slice(start, end), isValue: own.support === 'fact' && isFilled(own.token) };
  });
}

/** Groups pieces into words. A piece without text, as a lone space or a modifier is, belongs to the word after it. */
export function inWords<T extends Piece>(pieces: readonly T[]): T[][] {
  const words: T[][] = [];
  for (const piece of pieces) {
    const word = words.at(-1);
    const before = word?.at(-1);
    const goesOn = before && !piece.isValue && /^[\p{L}\p{N}'-]/u.test(piece.text) && !/[.,;(]$/.test(before.text);
    if (word && (goesOn || before?.text === '')) word.push(piece);
    else words.push([piece]);
  }
  return words;
}

export function textOfPieces(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}
