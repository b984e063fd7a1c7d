// The reverse of filling: finds the tokens in which a model could write a text that a person typed.

import { END, ITEM, SURNAME, THEIR, THEM, THEY, UNFILLABLE } from '../../networks/tokens.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import type { Candidates } from '../../selection/candidates.ts';
import { substitute } from './fill.ts';
import { type MaskedInput, openSlots, type Slot } from './mask.ts';

export interface Match {
  token: string;
  /** How many of the text's pieces it says. */
  length: number;
}

export interface Reader {
  /** Words, numbers and marks, as typed. */
  pieces: string[];
  /** The tokens that could say the text from piece `at` on, after `before`. The longest first. */
  matches(at: number, before: readonly string[]): Match[];
}

function piecesOf(text: string): string[] {
  return (
    text
      .normalize()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{M}\p{N}]+|\S/gu) ?? []
  );
}

/** Nobody should have to find an en dash on their keyboard. */
function keyOf(pieces: readonly string[]): string {
  return pieces.join(' ').toLowerCase().replace(/[–—]/g, '-');
}

export function readerOf(text: string, masked: MaskedInput, known: Candidates, vocabulary: Vocabulary): Reader {
  const pieces = piecesOf(text);
  const personal = [ITEM, SURNAME, THEY, THEIR, THEM];
  const words = vocabulary.data.words
    .filter((token) => token !== END && !UNFILLABLE.includes(token))
    .map((token) => {
      const [filled] = personal.includes(token) ? substitute([token], masked, known, vocabulary) : [];
      return { token, said: piecesOf(filled?.text ?? vocabulary.surface(token)) };
    });
  return {
    pieces,
    matches(at, before) {
      const used: Slot[] = [];
      for (const token of before) {
        const slot = openSlots(masked.slots, used).get(token);
        if (slot) used.push(slot);
      }
      const slots = [...openSlots(masked.slots, used).values()].map(({ token, text }) => ({
        token,
        said: piecesOf(text),
      }));
      return [...slots, ...words]
        .filter(({ said }) => said.length > 0 && keyOf(said) === keyOf(pieces.slice(at, at + said.length)))
        .map(({ token, said }) => ({ token, length: said.length }))
        .sort((a, b) => b.length - a.length);
    },
  };
}
