// Checks a text against its brief, by reading it with the grammar. A text passes only if it is every clause, once, in
// one of that clause's own forms. The search asks the same reader what may come next, so it spends no branch on a
// text that would fail.

import { type Brief, isSlot, slotText, wordsIn } from './brief.ts';
import { Grammar, type Place } from './grammar.ts';

/** One way of taking the symbols so far: what is left of the present move, and where that leads. */
interface Parse<T> {
  rest: readonly T[];
  next: Place;
}

/** All the ways of taking a text so far. A symbol is a word, or one of the tokens that spell it. */
export class Reading<T> {
  readonly #after = new Map<T, Reading<T>>();
  readonly #parses: Parse<T>[];
  readonly isComplete: boolean;

  constructor(
    readonly grammar: Grammar,
    readonly spell: (word: string) => readonly T[],
    parses: Parse<T>[] = [{ rest: [], next: grammar.start }],
  ) {
    this.isComplete = parses.some(({ rest, next }) => rest.length === 0 && grammar.isEnd(next));
    this.#parses = parses.flatMap((parse) =>
      parse.rest.length > 0
        ? parse
        : grammar.moves(parse.next).map(({ words, next }) => ({ rest: words.flatMap(spell), next })),
    );
  }

  /** The symbols that may come next. */
  get expected(): Set<T> {
    return new Set(this.#parses.map(({ rest }) => rest[0] as T));
  }

  after(symbol: T): Reading<T> {
    const known = this.#after.get(symbol);
    if (known) return known;
    const parses = this.#parses
      .filter(({ rest }) => rest[0] === symbol)
      .map(({ rest, next }) => ({ rest: rest.slice(1), next }));
    const reading = new Reading(this.grammar, this.spell, parses);
    this.#after.set(symbol, reading);
    return reading;
  }
}

/** The reading of no words yet. It remembers what it has read, so texts that open alike can share it. */
export function wordReading(brief: Brief): Reading<string> {
  return new Reading(new Grammar(brief), (word) => [word]);
}

/** Why a text cannot stand for its brief, if it cannot. The text has slots for its names and values. */
export function faultIn(text: string, brief: Brief, start = wordReading(brief)): string | undefined {
  const words = wordsIn(text.toLowerCase());
  const shown = (some: readonly string[]): string => some.map((word) => slotText(brief, word)).join(' ');
  const lost = brief.clauses
    .flatMap((clause) => wordsIn(clause.text))
    .find((word) => isSlot(word) && !words.includes(word));
  if (lost) return `It leaves out “${shown([lost])}”.`;

  let reading = start;
  for (const [at, word] of words.entries()) {
    if (!reading.expected.has(word)) return `No clause bears out “${shown(words.slice(Math.max(0, at - 3), at + 1))}”.`;
    reading = reading.after(word);
  }
  return reading.isComplete ? undefined : 'It is unfinished.';
}
