// Compares a text that a person typed with one that a model wrote. Case, accents and the kind of dash or quote never
// count. Articles, pronouns and small marks may differ, at a cost, so that the nearer of two texts is the one meant.

import type { Span } from './spans.ts';

export interface Word {
  text: string;
  /** What it is compared by. */
  key: string;
  isSpaced: boolean;
  /** Of a written word: whether a fact gives it. */
  isValue?: boolean;
}

export interface Typed {
  words: Word[];
  /** Whether its capitals tell anything: it is not all in one case. */
  hasCase: boolean;
}

export interface Leeway {
  /** The subject's names, any of which can stand for another or for a pronoun. With them, brackets can be left out. */
  names?: readonly string[];
  /** Whether the last typed word may be only the start of a word. */
  isCut?: boolean;
}

export interface Alignment {
  /** For each place in the typed words at which the written text can end, the cost of the differences so far. */
  ends: Map<number, number>;
  /** The cost at which the written text starts with all that was typed, or infinity. */
  covers: number;
  /** The first typed word that no way of comparing them got past. */
  furthest: number;
}

const ARTICLES = ['a', 'an', 'the'];
const SUBJECTS = ['he', 'she', 'it', 'they'];
const POSSESSIVES = ['his', 'her', 'its', 'their'];
const OBJECTS = ['him', 'her', 'it', 'them'];
export const PRONOUNS = [...SUBJECTS, ...POSSESSIVES, ...OBJECTS];
const KINDS = [ARTICLES, SUBJECTS, POSSESSIVES, OBJECTS];
const SMALL_MARKS = [',', '-', '"'];
/** The words that a written text may have where the typed one has another, or none. */
export const LOOSE_WORDS = [...new Set([...KINDS.flat(), ',', '-', '.'])];

/** A difference of a whole word costs 1. */
const OTHER_CASE = 0.01;
const CUT_SHORT = 0.005;
const OTHER_MENTION = 1.5;

export function wordsOf(text: string): Word[] {
  const found = text.normalize().matchAll(/(\s*)(\d+(?:,\d{3})+|[\p{L}\p{M}\p{N}]+|[\p{Pd}−]+|\S)/gu);
  return Array.from(found, ([, space, word = '']) => ({ text: word, key: keyOf(word), isSpaced: space !== '' }));
}

function keyOf(word: string): string {
  if (/^[a-z]+$/i.test(word)) return word.toLowerCase();
  if (/^[\p{Pd}−]/u.test(word)) return '-';
  const bare = word.normalize('NFKD').replace(/\p{M}|(?<=\d),/gu, '');
  // By way of capitals, so that "ß" equals "SS".
  return bare.toUpperCase().toLowerCase().replace(/[‘’]/, "'").replace(/[“”]/, '"');
}

export function writtenWords(spans: readonly Span[]): Word[] {
  return spans.flatMap(({ text, support }) => wordsOf(text).map((word) => ({ ...word, isValue: support === 'fact' })));
}

export const MAX_TYPED_LENGTH = 2000;

/** A whole text is read without its last full stop, so that it is the same with or without one. */
export function typedFrom(text: string, isWhole: boolean): Typed {
  if (text.length > MAX_TYPED_LENGTH) throw new Error(`A typed text can have at most ${MAX_TYPED_LENGTH} characters.`);
  const words = wordsOf(isWhole ? text.replace(/[.\s]+$/, '') : text);
  return { words, hasCase: /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text) };
}

/** An edit distance in which only the differences above are allowed. The typed text is read from its word `from`. */
export function align(written: readonly Word[], typed: Typed, from: number, leeway: Leeway = {}): Alignment {
  const { words, hasCase } = typed;
  const rows: Map<number, number>[] = [new Map([[from, 0]])];
  let mentions: string[][][] | undefined;
  const result = { covers: Infinity, furthest: from };

  for (let at = 0; at < rows.length; at++) {
    const own = written[at];
    // A map's loop also visits what is added to it on the way.
    for (const [place, cost] of rows[at] ?? []) {
      const pass = (ownCount: number, typedCount: number, price: number): void => {
        const row = rows[at + ownCount] ?? new Map<number, number>();
        rows[at + ownCount] = row;
        row.set(place + typedCount, Math.min(row.get(place + typedCount) ?? Infinity, cost + price));
      };
      const word = words[place];
      result.furthest = Math.max(result.furthest, place);
      if (!word) result.covers = Math.min(result.covers, cost);
      if (word && (SMALL_MARKS.includes(word.key) || (own?.isValue && ARTICLES.includes(word.key)))) pass(0, 1, 1);
      if (!own) continue;
      if (own.key === '.') pass(1, 0, word ? 1 : 0);
      else if (SMALL_MARKS.includes(own.key) || ARTICLES.includes(own.key)) pass(1, 0, 1);
      if (own.key === '(' && leeway.names) {
        const length = written.slice(at).findIndex(({ key }) => key === ')') + 1;
        if (length > 0) pass(length, 0, 1);
      }
      if (!word) continue;

      if (own.key === word.key) pass(1, 1, hasCase && own.text !== word.text && own.key !== '-' ? OTHER_CASE : 0);
      else if (KINDS.some((kind) => kind.includes(own.key) && kind.includes(word.key))) pass(1, 1, 1);
      else if (leeway.isCut && place === words.length - 1 && own.key.startsWith(word.key)) pass(1, 1, CUT_SHORT);
      const opensClause = place === from || /^[.,;]$/.test(words[place - 1]?.key ?? '');
      if (!opensClause || !leeway.names) continue;
      mentions ??= mentionsOf(leeway.names);
      for (const phrases of mentions)
        for (const ownCount of lengthsAt(written, at, phrases))
          for (const typedCount of lengthsAt(words, place, phrases)) pass(ownCount, typedCount, OTHER_MENTION);
    }
  }
  return { ...result, ends: rows[written.length] ?? new Map() };
}

/** The ways to name the subject, and the ways to say that something is the subject's. */
function mentionsOf(names: readonly string[]): string[][][] {
  const keys = names.map((name) => wordsOf(name).map(({ key }) => key));
  return [
    [...keys, ...SUBJECTS.map((word) => [word])],
    [...keys.map((name) => [...name, "'", 's']), ...POSSESSIVES.map((word) => [word])],
  ];
}

function lengthsAt(words: readonly Word[], at: number, phrases: readonly string[][]): number[] {
  return phrases.filter((keys) => keys.every((key, on) => words[at + on]?.key === key)).map(({ length }) => length);
}
