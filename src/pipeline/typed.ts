// Reads triples as a person types them.

import { predicateWords, type RawTriple } from '../generators/transformer/terms.ts';

/** In one entry, or in the playground. */
export const MAX_TRIPLES = 100;
export const MAX_TRIPLE_LENGTH = 1000;
const MAX_PREDICATE_WORDS = 16;
const PARTS = ['subject', 'predicate', 'object'];

/** Throws, with the cause, for a line that is not `subject | predicate | object`. */
export function splitTriple(line: string): RawTriple {
  const text = line.replace(/\s+/g, ' ').trim();
  if (text.length > MAX_TRIPLE_LENGTH) throw new Error(`A triple can have at most ${MAX_TRIPLE_LENGTH} characters.`);
  // A bar inside quotation marks is text.
  const quoted = /^([^|]*)\|([^|]*)\| ?(".*"\S*)$/.exec(text)?.slice(1);
  const spaced = text.split(' | ');
  const parts = (quoted ?? (spaced.length === 3 ? spaced : text.split('|'))).map((part) => part.trim());
  const [subject = '', predicate = '', object = ''] = parts;
  if (parts.length !== 3) {
    throw new Error(
      `“${text}” has ${parts.length} ${parts.length === 1 ? 'part' : 'parts'}. Write subject | predicate | object.`,
    );
  }
  const words = predicateWords(predicate);
  const empty = [subject, words, object].findIndex((part) => !/[^\s"_]/.test(part));
  if (empty >= 0) throw new Error(`“${text}” has no ${PARTS[empty]}.`);
  if (words.split(' ').length > MAX_PREDICATE_WORDS)
    throw new Error(`A predicate can have at most ${MAX_PREDICATE_WORDS} words.`);
  return [subject, predicate, object];
}
