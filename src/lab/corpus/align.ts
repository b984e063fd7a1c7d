// Splits a cleaned lead into pieces, and finds the statement that each name, date or number mentions.
// The leads have no links, so a mention is found by the forms and synonyms of a statement's value.

import { surnameOf } from '../../english/names.ts';
import { occupationWords } from '../../english/occupations.ts';
import { type FormName, formsOf } from '../../generators/recurrent/forms.ts';
import { ITEM, NUMBER, SURNAME, THEIR, THEM, THEY, YEAR } from '../../networks/tokens.ts';
import { isCapitalised } from '../../rdf/strings.ts';
import type { Candidates } from '../../selection/candidates.ts';
import { DATE, QUANTITY, quantityForm, readDate } from './literals.ts';

/** A synonym has no form, and so no placeholder. */
export interface Mention {
  statement: number;
  form?: FormName;
}

export interface Piece {
  /** A word, a name of several words, or the special token for a date, a number or the entity. */
  text: string;
  /** The statements that it could be saying, the likeliest first. */
  mentions: Mention[];
}

const WORD = String.raw`(?:\p{Lu}\.){2,}|(?:St|Mt|Jr|Sr|Inc|No|Dr|\p{Lu})\.|[\p{L}\p{M}\p{N}]+(?:(?:[-&]|'(?!s\b))[\p{L}\p{M}\p{N}]+)*`;
const LEXEME = new RegExp(`${ITEM}|(?<date>${DATE})|(?<quantity>${QUANTITY})|'s\\b|${WORD}|\\S`, 'gu');

interface Lexeme {
  text: string;
  kind: 'date' | 'quantity' | 'word';
}

function lex(text: string): Lexeme[] {
  return Array.from(text.matchAll(LEXEME), ({ 0: found, groups }) => ({
    text: found,
    kind: groups?.date ? 'date' : groups?.quantity ? 'quantity' : 'word',
  }));
}

/** `isCommon` says whether a sentence's first word is capitalised only for being first. */
export function align(sentences: string[], selection: Candidates, isCommon: (word: string) => boolean): Piece[] {
  const phrases = phrasesOf(selection);
  const pieces = sentences.flatMap((sentence) => {
    const lexemes = lex(sentence);
    const found: Piece[] = [];
    for (let at = 0; at < lexemes.length; ) {
      const [piece, length] =
        entityAt(lexemes, at, phrases) ?? literalAt(lexemes, at, selection) ?? wordAt(lexemes, at, isCommon);
      found.push(piece);
      at += length;
    }
    return [...found, plain('.')];
  });
  return withoutStrayYears(selection.subject.isPerson ? personal(pieces, selection) : pieces);
}

function plain(text: string): Piece {
  return { text, mentions: [] };
}

interface Phrase extends Mention {
  text: string;
  words: string[];
}

function phrasesOf({ statements }: Candidates): Phrase[] {
  return statements
    .flatMap(({ value }, statement) => {
      if (value.kind !== 'entity') return [];
      // Where a name is already in lower case, it is the lower-case form that the text uses.
      const forms = formsOf(value).reverse();
      const synonyms = occupationWords(value.name.toLowerCase()).map((text) => ({ text }));
      return [...forms, ...synonyms].map((form) => ({
        ...form,
        statement,
        words: lex(form.text).map(({ text }) => text),
      }));
    })
    .sort((a, b) => b.words.length - a.words.length);
}

function entityAt(lexemes: Lexeme[], at: number, phrases: Phrase[]): [Piece, number] | undefined {
  const matches = phrases.filter(({ words, form }) => {
    if (words.length === 0 || !words.every((word, offset) => lexemes[at + offset]?.text === word)) return false;
    // "Howard" in "Howard County" is part of another name.
    return form === 'demonym' || !isCapitalised(words.at(-1) ?? '') || !isNameWord(lexemes[at + words.length]);
  });
  const [longest] = matches;
  if (!longest) return undefined;
  const mentions = matches
    .filter(({ text }) => text === longest.text)
    .map(({ statement, form }) => ({ statement, form }));
  return [{ text: longest.text, mentions }, longest.words.length];
}

function literalAt(lexemes: Lexeme[], at: number, { statements }: Candidates): [Piece, number] | undefined {
  const { text = '', kind = 'word' } = lexemes[at] ?? {};
  if (kind === 'word') return /\d/.test(text) && !isCapitalised(text) ? [plain(NUMBER), 1] : undefined;
  const date = kind === 'date' ? readDate(text) : undefined;
  const mentions = statements.flatMap(({ value }, statement) => {
    if (value.kind === 'number' && !date) {
      const form = quantityForm(text, value);
      return form ? [{ statement, form }] : [];
    }
    if (value.kind !== 'date' || value.year !== date?.year) return [];
    // Where the text is more precise than the triple, the triple's precision is what can be said.
    const forms = formsOf(value).map(({ form }) => form);
    return [{ statement, form: forms.includes(date.form) ? date.form : forms[0] }];
  });
  return [{ text: date ? YEAR : NUMBER, mentions }, 1];
}

function isNameWord(lexeme: Lexeme | undefined): boolean {
  return lexeme?.kind === 'word' && isCapitalised(lexeme.text);
}

/** A run of capitalised words is one name, so that a model cannot splice two names into a third. */
function wordAt(lexemes: Lexeme[], at: number, isCommon: (word: string) => boolean): [Piece, number] {
  const text = lexemes[at]?.text ?? '';
  if (at === 0 && isCommon(text.toLowerCase())) return [plain(text.toLowerCase()), 1];
  if (!isCapitalised(text)) return [plain(text), 1];
  let end = at + 1;
  for (;;) {
    if (isNameWord(lexemes[end])) end += 1;
    else if (end - at > 1 && lexemes[end]?.text === 'of' && isNameWord(lexemes[end + 1])) end += 2;
    else if (text === 'University' && lexemes[end]?.text === 'of' && isNameWord(lexemes[end + 1])) end += 2;
    else break;
  }
  return [
    plain(
      lexemes
        .slice(at, end)
        .map((lexeme) => lexeme.text)
        .join(' '),
    ),
    end - at,
  ];
}

/** A person's surname and pronouns become tokens that are filled from the triples, never guessed. */
function personal(pieces: Piece[], { subject }: Candidates): Piece[] {
  const surname = surnameOf(subject.name);
  return pieces.map((piece, at) => {
    const endsPhrase = /^([.,]|to|an?|the|in|as|with|for|one)$/.test(pieces[at + 1]?.text ?? '.');
    if (piece.text === surname && piece.mentions.length === 0) return plain(SURNAME);
    if (piece.text === 'he' || piece.text === 'she') return plain(THEY);
    if (piece.text === 'him' || (piece.text === 'her' && endsPhrase)) return plain(THEM);
    return piece.text === 'his' || piece.text === 'her' ? plain(THEIR) : piece;
  });
}

/** Cuts the years that no triple holds, where the sentence stands without them: "the 2010 census". */
function withoutStrayYears(pieces: Piece[]): Piece[] {
  const stray = (at: number): boolean => pieces[at]?.text === YEAR && pieces[at]?.mentions.length === 0;
  const is = (at: number, pattern: RegExp): boolean => pattern.test(pieces[at]?.text ?? '');
  const cut = new Set<number>();
  for (let at = 0; at < pieces.length; at++) {
    if (stray(at) && is(at - 1, /^(a|the)$/) && is(at + 1, /^(?!and$)\p{L}/u)) cut.add(at);
    if (is(at, /^(from|between)$/) && stray(at + 1) && is(at + 2, /^(to|and|until|through|[–-])$/) && stray(at + 3)) {
      for (let offset = 0; offset < 4; offset++) cut.add(at + offset);
    }
  }
  return pieces.filter((_, at) => !cut.has(at));
}
