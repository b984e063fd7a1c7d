// One entity made ready for a recurrent model, which writes its whole lead in one search.

import { isFromName } from '../../facts/fact.ts';
import type { Understanding } from '../../facts/understand.ts';
import type { Decoding } from '../../networks/network.ts';
import { ITEM, SURNAME, THEIR, THEM, THEY } from '../../networks/tokens.ts';
import { type Candidates, candidates } from '../../selection/candidates.ts';
import { select } from '../../selection/select.ts';
import { judgeFacts } from '../../selection/selector.ts';
import type { Costs, GeneratorOptions, LeadGenerator, Model, Task } from '../generator.ts';
import type { Written } from '../spans.ts';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { inputIds, type MaskedInput, mask } from './mask.ts';
import { narrowed } from './narrow.ts';
import { type RecurrentRules, rulesFor } from './rules.ts';

/** Chosen on the validation split; docs/evaluation.md has the method. */
export const DEFAULT_COSTS: Costs = { caution: 3, evasion: 1 };

export function recurrentGenerator(model: Model): LeadGenerator {
  return (record, options) => {
    const task = new RecurrentTask(record, model, options);
    const hasFacts = task.masked.statements.some(({ property }) => !isFromName(property));
    return { passages: hasFacts ? [{ input: task.masked, task }] : [], review: record.review };
  };
}

export class RecurrentTask implements Task {
  /** All that is known of the entity, which may be more than the model is given. */
  readonly known: Candidates;
  readonly masked: MaskedInput;
  readonly rules: RecurrentRules;

  constructor(
    record: Understanding,
    readonly model: Model,
    { caution = DEFAULT_COSTS.caution, evasion = DEFAULT_COSTS.evasion, ...narrowing }: GeneratorOptions = {},
  ) {
    const { vocabulary, selector } = model;
    this.known = candidates(record);
    const chosen = selector
      ? narrowed(this.known, vocabulary, judgeFacts(record.description, selector), narrowing)
      : this.known;
    this.masked = mask(select(chosen, vocabulary.ranks), vocabulary);
    this.rules = rulesFor(this.masked, this.known, vocabulary, { caution, evasion });
  }

  get input(): number[] {
    return inputIds(this.masked, this.model.vocabulary);
  }

  encode(rows: number, hidden?: number): Decoding {
    const { statements, triples } = this.masked;
    const shown = triples.filter(({ statement }) => statements[statement]?.index !== hidden);
    return this.model.network.encode(inputIds({ ...this.masked, triples: shown }, this.model.vocabulary), rows);
  }

  write(tokens: readonly string[]): Written {
    const substitutions = substitute(tokens, this.masked, this.known, this.model.vocabulary);
    const spans = toSpans(substitutions);
    return { text: spans.map(({ text }) => text).join(''), spans, substitutions };
  }

  ids(tokens: readonly string[]): number[] {
    return tokens.map((token) => this.model.vocabulary.outputId(token));
  }

  get fillers(): string[][] {
    const slots = this.masked.slots.map(({ token }) => token);
    const all = new Set([ITEM, SURNAME, THEY, THEIR, THEM, ...slots]);
    return [...all].map((token) => [token]);
  }

  ruleAgainst(prefix: readonly number[], token: number): string {
    return this.rules.ruleAgainst(prefix, token);
  }
}
