// A few propositions made ready for a Transformer: all that a search, or a question about one, starts from.

import type { Rules } from '../../decoding/beam.ts';
import { along, follow, type Step } from '../../decoding/follow.ts';
import type { Decoding } from '../../networks/network.ts';
import { TransformerSubwords } from '../../networks/subwords.ts';
import { UNKNOWN } from '../../networks/tokens.ts';
import { attentionOf } from '../attention.ts';
import type { Attention, Model, Task } from '../generator.ts';
import { checkTypedLength } from '../generator.ts';
import type { Written } from '../spans.ts';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { closedUp, type Linearised, linearise, linesOf } from './linearise.ts';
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

  /** The steps in which the model would write a typed text. `unread` is the first word that it cannot spell. */
  async read(text: string): Promise<{ steps: Step[]; unread?: string }> {
    checkTypedLength(text);
    const subwords = subwordsOf(this.model);
    const forms = this.#slotted()
      .flatMap((term, at) =>
        [undefined, ...MODIFIERS].map((modifier) => ({
          said: formOf(term, modifier) ?? '',
          tokens: (modifier ?? '') + SLOTS[at],
        })),
      )
      .filter(({ said }) => said)
      .sort((a, b) => b.said.length - a.said.length);
    const ids: number[] = [];
    let [rest, unread] = [
      ` ${text.normalize().replaceAll('’', "'").trim()}`.replace(/\s+/g, ' '),
      undefined as string | undefined,
    ];
    while (rest && unread === undefined) {
      const start = rest.trimStart();
      const fitting = forms.filter(
        ({ said }) =>
          start.toLowerCase().startsWith(said.toLowerCase()) && !/^[\p{L}\p{N}]/u.test(start.slice(said.length)),
      );
      const form =
        fitting.find(({ said }) => said.length === fitting[0]?.said.length && start.startsWith(said)) ?? fitting[0];
      const word = /^ ?(?:[\p{L}\p{M}\p{N}]+|.)/u.exec(rest)?.[0] ?? rest;
      const added = subwords.encode(
        form
          ? form.tokens
          : closedUp(subwords.conventions.slots && !/\p{Lu}{2}/u.test(word) ? word.toLowerCase() : word),
      );
      if (added.some((id) => this.rules.spell(id) === UNKNOWN)) unread = word.trim();
      else ids.push(...added);
      rest = form ? start.slice(form.said.length) : rest.slice(word.length);
    }
    return { ...(await follow(this.encode(1), this.rules, along(ids))), unread };
  }

  #slotted(): Term[] {
    return subwordsOf(this.model).conventions.slots ? this.linearised.terms : [];
  }
}
