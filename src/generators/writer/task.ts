// One part of a lead made ready for the Writer: all that a search, or a question about one, starts from.

import type { Rules } from '../../decoding/rules.ts';
import { spaced } from '../../facts/phrase.ts';
import type { Decoding } from '../../networks/network.ts';
import { SPACE, type Subwords } from '../../networks/subwords.ts';
import { attentionOf } from '../attention.ts';
import type { Attention, Model, Task } from '../generator.ts';
import { asFallback, type Hypotheses, type Hypothesis } from '../hypotheses.ts';
import { plainText } from '../plain/generator.ts';
import { namePhrase, plainSentences } from '../plain/sentences.ts';
import type { Written } from '../spans.ts';
import { linesOf, SLOTS, spelling } from './brief.ts';
import type { Part } from './briefs.ts';
import { faultIn, wordReading } from './check.ts';
import { type Fillers, fill } from './fill.ts';
import { Grammar } from './grammar.ts';
import { rulesFor } from './rules.ts';

export class WriterTask implements Task {
  readonly rules: Rules;
  /** The token ids of the subject's line, and then of each clause's. */
  readonly #lines: number[][];
  readonly #fillers: Fillers;
  #words: string[][] | undefined;

  constructor(
    readonly part: Part,
    readonly model: Model,
    readonly subwords: Subwords,
  ) {
    const { brief, phrases, plan } = part;
    const { isPerson, shortName, nameIndex, gender } = plan.profile;
    this.#lines = linesOf(brief).map((line) => subwords.encode(line));
    this.rules = rulesFor(brief, subwords);
    this.#fillers = {
      phrases,
      laterName: isPerson ? [{ text: shortName, triples: [nameIndex] }] : namePhrase(plan.profile),
      isTitle: plan.profile.kinds.includes('work'),
      isContinued: brief.isContinued,
      noun: brief.noun,
      gender: gender?.index,
    };
  }

  get input(): number[] {
    return this.#lines.flat();
  }

  encode(rows: number, hidden?: number): Decoding {
    const isShown = (_: unknown, at: number): boolean =>
      !this.part.facts[at - 1]?.some(({ index }) => index === hidden);
    return this.model.network.encode(this.#lines.filter(isShown).flat(), rows);
  }

  write(tokens: readonly string[]): Written {
    return fill(tokens, this.#fillers);
  }

  ids(tokens: readonly string[]): number[] {
    return tokens.map((token) => this.model.vocabulary.outputId(token));
  }

  get fillers(): string[][] {
    return SLOTS.slice(0, this.part.brief.slots.length).map((slot) => [slot]);
  }

  get words(): string[][] {
    const spelt = (word: string): string[] => this.subwords.encode(spelling(word)).map(this.rules.spell);
    this.#words ??= new Grammar(this.part.brief).words.map(spelt);
    return this.#words;
  }

  unsaid(tokens: readonly string[]): string[] {
    return this.part.brief.slots.filter((_, at) => at > 0 && !tokens.includes(SLOTS[at] as string));
  }

  /** The subject's line is shown with the first clause. */
  async attention(tokens: readonly string[]): Promise<Attention> {
    const steps = (await this.model.network.attention?.(this.input, [this.rules.start, ...this.ids(tokens)])) ?? [];
    const [subject = [], first = [], ...others] = this.#lines.map((line) => line.map(this.rules.spell));
    const facts = this.part.facts.map((own) => own.map(({ index }) => index));
    return attentionOf(this.write(tokens).substitutions, steps, [[...subject, ...first], ...others], facts);
  }

  checked(hypotheses: Hypotheses): Hypotheses {
    const start = wordReading(this.part.brief);
    const all = hypotheses.map((hypothesis) => {
      const fault = faultIn(hypothesis.tokens.join('').replaceAll(SPACE, ' '), this.part.brief, start);
      return { ...hypothesis, ...(fault && { fault }) };
    });
    const passed = all.filter(({ fault }) => !fault);
    const best = passed.length > 0 ? passed : [asFallback(plainPart(this.part))];
    return [...best, ...all.filter(({ fault }) => fault)] as Hypotheses;
  }
}

export function plainPart({ plan }: Part): Hypothesis {
  return plainText(spaced(...plainSentences(plan)));
}
