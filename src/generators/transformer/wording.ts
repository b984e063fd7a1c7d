// Which words have a right to be in a text. A small model that meets a new predicate reaches for the
// words of an old one: an asteroid "was invented by" its discoverer.

import { entry, wordsOf } from '../../rdf/strings.ts';

/** For each predicate, the words that training texts say it with. */
export type Wordings = Readonly<Record<string, readonly string[]>>;

export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `a an the of in on at by to for from with as and or but also both is was are were be been being has had have having
  it its they their them this that there which who whose where when while s one`.split(/\s+/),
);

const STEM = 4;

/** The words that the predicates call for. */
export function licensedWords(predicates: readonly string[], wordings: Wordings): string[] {
  const own = predicates.flatMap(wordsOf);
  const learnt = predicates.flatMap(
    (predicate) => entry(wordings, predicate) ?? wordsOf(predicate).flatMap((word) => entry(wordings, word) ?? []),
  );
  // "directed" and "directors" for "director", "starred" for "starring".
  const inflected = own.flatMap((word) => {
    const root = word.replace(/(ing|ion|ed|er|or|e|s)$/, '');
    return root.length < STEM ? [] : [`${word}s`, ...['ed', 'es', 'ing', 's'].map((ending) => root + ending)];
  });
  return [...new Set([...FUNCTION_WORDS, ...own, ...learnt, ...inflected])];
}

/** The cost, in nats, of a word that no predicate calls for. Chosen on the dev set. */
const STRAY = 2;
/** The same for going on with such a word, or breaking off a right one, which mostly gives no word at all. */
const MISSPELT = 8;

/** Some licensed words, as a model spells them piece by piece. */
export class Lexicon {
  readonly #words: ReadonlySet<string>;
  readonly #starts: ReadonlySet<string>;

  constructor(
    words: readonly string[],
    readonly pieces: readonly string[],
  ) {
    this.#words = new Set(words);
    this.#starts = new Set(words.flatMap((word) => Array.from(word, (_, at) => word.slice(0, at + 1))));
  }

  /** Of a token after the letters of `word`: for a piece of a stray word, and for breaking off a licensed one. */
  cost(word: string, token: number): number {
    const piece = (this.pieces[token] ?? '').toLowerCase();
    if (/^\p{L}/u.test(piece)) return this.#starts.has(word + piece) ? 0 : MISSPELT;
    const isBrokenOff = this.#starts.has(word) && !this.#words.has(word);
    return MISSPELT * Number(isBrokenOff) + STRAY * Number(/^▁\p{L}/u.test(piece) && !this.#starts.has(piece.slice(1)));
  }
}
