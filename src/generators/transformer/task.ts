// A few propositions made ready for a Transformer: all that a search, or a question about one, starts from.

import type { Rules } from '../../decoding/beam.ts';
import type { Decoding } from '../../networks/network.ts';
import { SPACE, TransformerSubwords } from '../../networks/subwords.ts';
import { attentionOf } from '../attention.ts';
import type { Attention, Model, Task } from '../generator.ts';
import type { Span, Written } from '../spans.ts';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { type Linearised, linearise, linesOf } from './linearise.ts';
import { rulesFor } from './rules.ts';
import { formOf, MODIFIERS, SLOTS } from './slots.ts';
import type { Proposition, Term } from './terms.ts';

export function subwordsOf({ id, subwords }: Model): TransformerSubwords {
  if (!(subwords instanceof TransformerSubwords))
    throw new Error(
      `The model “${id}” only summarises an entity. To say any triples, use “writer”, “transformer” or “plain”.`,
    );
  return subwords;
}

export class TransformerTask implements Task {
  readonly linearised: Linearised;
  /** The token ids of each proposition. */
  readonly lines: number[][];
  readonly rules: Rules;

  /** With `isLead`, it is written as Wikipedia would, if the model has read leads. */
  constructor(
    readonly propositions: readonly Proposition[],
    readonly model: Model,
    isLead = false,
  ) {
    const subwords = subwordsOf(model);
    const { slots, leads } = subwords.conventions;
    this.linearised = linearise(propositions, { slots, hints: subwords.hints });
    this.lines = linesOf(this.linearised, isLead && leads).map((line) => subwords.encode(line));
    this.rules = rulesFor(propositions, this.linearised.terms, subwords);
  }

  get input(): number[] {
    return this.lines.flat();
  }

  encode(rows: number, hidden?: number): Decoding {
    return this.model.network.encode(this.lines.filter((_, at) => this.propositions[at]?.fact !== hidden).flat(), rows);
  }

  write(tokens: readonly string[]): Written {
    const substitutions = substitute(tokens, this.#slotted(), this.propositions);
    const spans = toSpans(substitutions);
    return { text: spans.map(({ text }) => text).join(''), spans, substitutions };
  }

  /** The terms that a text leaves out. It can only when it has run to the limit of its length. */
  unsaid(tokens: readonly string[]): string[] {
    return this.#slotted().flatMap(({ text }, at) => (tokens.includes(SLOTS[at] ?? '') ? [] : text));
  }

  /** For each word of a text, how the cross-attention that chose it was shared among the propositions. */
  async attention(tokens: readonly string[]): Promise<Attention> {
    const steps = (await this.model.network.attention?.(this.input, [this.rules.start, ...this.ids(tokens)])) ?? [];
    return attentionOf(
      this.write(tokens).substitutions,
      steps,
      this.lines.map((line) => line.map(this.rules.spell)),
      this.propositions.map(({ fact }) => [fact]),
    );
  }

  ids(tokens: readonly string[]): number[] {
    return tokens.map((token) => this.model.vocabulary.outputId(token));
  }

  get fillers(): string[][] {
    return this.#slotted().flatMap((term, at) => {
      const slot = SLOTS[at] as string;
      const owning = term.isTopic ? [[slot, "'", 's']] : [];
      return [
        [slot],
        ...owning,
        ...MODIFIERS.filter((modifier) => formOf(term, modifier)).map((modifier) => [modifier, slot]),
      ];
    });
  }

  /** The subject of a later passage becomes "he" before a verb, and "his" before "'s". */
  drafts(tokens: readonly string[]): Span[][] {
    const last = tokens.at(-1) ?? '';
    const sequels = SLOTS.includes(last) ? [[], [`${SPACE}was`], ["'", 's']] : last === "'" ? [[], ['s']] : [[]];
    return sequels.map((sequel) => toSpans(this.write([...tokens, ...sequel]).substitutions.slice(0, tokens.length)));
  }

  #slotted(): Term[] {
    return subwordsOf(this.model).conventions.slots ? this.linearised.terms : [];
  }
}
