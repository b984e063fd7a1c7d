// Shares a typed text out among a lead's passages. It may be one passage, or the whole lead from its start.

import type { Passage } from '../generators/generator.ts';
import type { Hypothesis } from '../generators/hypotheses.ts';
import { type Reading, TypedReader } from '../generators/typed-reader.ts';
import { align, type Typed, typedFrom, writtenWords } from '../generators/typed-text.ts';
import { END } from '../networks/tokens.ts';

export interface PassageReading extends Reading {
  /** From 0. */
  passage: number;
}

export class TypedLead {
  readonly #readers: (TypedReader | undefined)[];
  readonly #known: (readonly Hypothesis[])[];

  /** `found` has the hypotheses of each passage, where its search is over. Many token sequences can give one text, and theirs are the ones meant. */
  constructor(passages: readonly Passage[], found: readonly (readonly Hypothesis[])[] = []) {
    this.#readers = passages.map(({ task, input }) => task && new TypedReader(task, input.subject));
    this.#known = passages.map(({ text }, at) => found[at] ?? (text ? [text] : []));
  }

  /** One reading for each passage that the text reaches. Only the last can be refused. */
  async read(text: string, focus: number, isWhole: boolean): Promise<PassageReading[]> {
    const typed = typedFrom(text, isWhole);
    const known = [focus, ...this.#known.keys()].flatMap((start) => this.#recognised(typed, start, 0));
    if (isWhole && known.length > 0) return known.sort(byMerit)[0] as PassageReading[];

    const ways: PassageReading[][] = [];
    for (const start of new Set([focus, 0])) {
      const across = await this.#from(typed, start, 0, isWhole, true);
      ways.push(across);
      if (across.length > 1 && across.some(({ refusal, cost }) => refusal || cost >= 1))
        ways.push(await this.#from(typed, start, 0, isWhole, false));
    }
    // A passage can spell out another's values, but only in more tokens.
    const lengthOf = (way: PassageReading[]): number => way.flatMap(({ tokens }) => tokens).length;
    return ways.sort((a, b) => byMerit(a, b) || lengthOf(a) - lengthOf(b))[0] as PassageReading[];
  }

  /** The known texts of a passage that the typed words have at `from`. */
  #matches(typed: Typed, passage: number, from: number): PassageReading[] {
    return (this.#known[passage] ?? []).flatMap(({ spans, tokens }) =>
      Array.from(align(writtenWords(spans), typed, from).ends, ([reached, cost]) => ({
        passage,
        tokens: [...tokens, END],
        reached,
        cost,
      })),
    );
  }

  /** Every way to take the rest of the text as known texts, one after another. */
  #recognised(typed: Typed, passage: number, from: number): PassageReading[][] {
    return this.#matches(typed, passage, from).flatMap((first) => {
      if (first.reached === typed.words.length) return [[first]];
      const [rest] = this.#recognised(typed, passage + 1, first.reached).sort(byMerit);
      return rest ? [[first, ...rest]] : [];
    });
  }

  async #from(
    typed: Typed,
    passage: number,
    from: number,
    isWhole: boolean,
    goesOn: boolean,
  ): Promise<PassageReading[]> {
    const mayStop = goesOn && passage < this.#readers.length - 1;
    const { length } = typed.words;
    const [known] = this.#matches(typed, passage, from)
      .filter(({ reached }) => reached === length || (mayStop && typed.words[reached - 1]?.key === '.'))
      .sort((a, b) => b.reached - a.reached || a.cost - b.cost);
    const own = known ?? (await this.#readers[passage]?.read(typed, from, { isWhole, mayStop }));
    const reading = { passage, ...(own ?? this.#byRule(typed, passage, from, isWhole)) };
    if (reading.refusal || reading.reached === length) return [reading];
    return [reading, ...(await this.#from(typed, passage + 1, reading.reached, isWhole, true))];
  }

  #byRule(typed: Typed, passage: number, from: number, isWhole: boolean): Reading {
    const { covers, furthest } = align(writtenWords(this.#known[passage]?.[0]?.spans ?? []), typed, from);
    if (!isWhole && covers < Infinity) return { tokens: [], reached: furthest, cost: covers };
    const reason = 'that passage is written by rule, with no search to steer';
    return { tokens: [], reached: furthest, cost: 0, refusal: { word: typed.words[furthest]?.text, reason } };
  }
}

/** A way that reads to the end comes first, and then the nearer to what was typed. */
function byMerit(a: PassageReading[], b: PassageReading[]): number {
  const measures = (way: PassageReading[]): number[] => [
    Number(way.some(({ refusal }) => refusal)),
    -Math.max(...way.map(({ reached }) => reached)),
    Math.round(1000 * way.reduce((sum, { cost }) => sum + cost, 0)),
  ];
  const theirs = measures(b);
  return measures(a).reduce((order, measure, at) => order || measure - (theirs[at] as number), 0);
}
