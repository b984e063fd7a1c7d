// Gives the tokens of a search the words that they stand for, so that its tree can be drawn in words.

import { branchTo } from '../decoding/trace.ts';
import type { Task } from '../generators/generator.ts';
import { type Piece, piecesOf, textOfPieces, type WordedNode } from '../generators/pieces.ts';
import { OPEN } from '../networks/masks.ts';
import { END } from '../networks/tokens.ts';

/** Sets the piece of each of `added`, which are among `nodes`. A branch that is pruned inside a word is shown to its end. */
export function addPieces(task: Task, nodes: readonly WordedNode[], added = nodes): void {
  for (const node of added) {
    const tokens = branchTo(nodes, node.id).map(({ token }) => token);
    const isCutOff = node.fate === 'pruned' && !node.rule;
    node.piece = pieceAfter(task, tokens.slice(0, -1), [node.token, ...(isCutOff ? restOfWord(task, tokens) : [])]);
  }
}

/** What some tokens add to those before them. A slot that holds nothing adds nothing. */
export function pieceAfter(task: Task, before: readonly string[], tokens: readonly string[]): Piece {
  const pieces = tokens[0] === END ? [] : piecesOf(task.write([...before, ...tokens])).slice(before.length);
  const text = textOfPieces(pieces);
  const isValue = pieces.some((piece) => piece.isValue);
  return { text: !isValue && /<\w+>/.test(text) ? '' : text, isValue };
}

/** The pieces that must follow, where the rules leave one way to finish a word. */
export function restOfWord(task: Task, tokens: readonly string[]): string[] {
  const mask = task.words && tokens.at(-1) !== END && task.rules.constrain?.(task.ids(tokens)).mask;
  if (!mask || mask.indexOf(OPEN) !== mask.lastIndexOf(OPEN)) return [];
  const next = task.rules.spell(mask.indexOf(OPEN));
  return /^[\p{L}'-]/u.test(next) ? [next, ...restOfWord(task, [...tokens, next])] : [];
}
