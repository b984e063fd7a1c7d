// Turns the Writer's tokens into text: fills the slots, and adds the capitals and the commas that depend on a slot's
// text, which the network never saw.

import type { Phrase } from '../../facts/phrase.ts';
import { phrase, textOf } from '../../facts/phrase.ts';
import { SPACE } from '../../networks/subwords.ts';
import { capitalised } from '../plain/sentences.ts';
import type { Substitution, Written } from '../spans.ts';
import { spansOf } from '../spans.ts';
import { NAME, NOUN, SLOTS } from './brief.ts';

export interface Fillers {
  /** For each slot. */
  phrases: readonly Phrase[];
  /** The name at any mention but the first of the whole text. */
  laterName: Phrase;
  isContinued?: boolean;
  noun?: string;
  /** The triple that gives the gender, to which a pronoun is traced. */
  gender?: number;
  /** Whether the name is a work's title, whose commas open nothing that must be closed. */
  isTitle?: boolean;
}

export function fill(tokens: readonly string[], fillers: Fillers): Written {
  const pieces = tokens.map((_, at) => phraseAt(tokens, at, fillers));
  const words: Phrase = [];
  const substitutions = tokens.map((token, at): Substitution => {
    const soFar = textOf(words);
    const isSlot = token.startsWith('<');
    const spaced = soFar !== '' && !soFar.endsWith(' ') && (isSlot || token.startsWith(SPACE));
    const opens = tokens.slice(0, at).findLast((other) => other !== SPACE) ?? '.';
    const isDoubled = token === '.' && /[.!?]$/.test(soFar);
    const own = isDoubled ? [] : opens === '.' ? capitalised(pieces[at] ?? []) : (pieces[at] ?? []);
    const closing = isSlot && !(token === NAME && fillers.isTitle) && needsComma(textOf(own), tokens[at + 1]) && ',';
    words.push(...phrase(spaced && ' ', own, closing));
    const facts = [...new Set(own.flatMap(({ triples = [] }) => triples))];
    const [entity, ...others] = own.flatMap((piece) => piece.entity ?? []);
    return {
      token,
      text: textOf(own),
      spaced,
      support: facts.length > 0 ? 'fact' : 'wording',
      facts,
      ...(entity && others.length === 0 && { entity }),
    };
  });
  return { text: textOf(words), spans: spansOf(words), substitutions };
}

function phraseAt(
  tokens: readonly string[],
  at: number,
  { phrases, laterName, isContinued, noun, gender }: Fillers,
): Phrase {
  const token = tokens[at] ?? '';
  if (token === NAME && (isContinued || tokens.indexOf(NAME) < at)) return laterName;
  if (token === NOUN) return phrase(noun);
  const text = token.replace(SPACE, '');
  // Some words, "he" among them, are spelt with the space as a piece of its own.
  const startsWord = token.startsWith(SPACE) || tokens[at - 1] === SPACE;
  const isPronoun = startsWord && /^(s?he|his|her|him)$/.test(text) && !/^\p{L}/u.test(tokens[at + 1] ?? '');
  return (
    phrases[SLOTS.indexOf(token)] ?? phrase({ text, ...(isPronoun && gender !== undefined && { triples: [gender] }) })
  );
}

/** "Born in Alton, Illinois, and raised", and "studied at A and B, and taught". */
function needsComma(value: string, next: string | undefined): boolean {
  if (!next?.startsWith(SPACE)) return false;
  return (
    /, (among .*|\d{4}|\p{Lu}[^\s,]*( \p{Lu}[^\s,]*)*)$/u.test(value) || (next === `${SPACE}and` && / and /.test(value))
  );
}
