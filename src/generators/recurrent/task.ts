// One entity made ready for a recurrent model, which writes its whole lead in one search.

import type { Rules } from '../../decoding/beam.ts';
import { follow, type Guide, type Step } from '../../decoding/follow.ts';
import { isFromName } from '../../facts/fact.ts';
import type { Understanding } from '../../facts/understand.ts';
import type { Decoding } from '../../networks/network.ts';
import { type Candidates, candidates } from '../../selection/candidates.ts';
import { select } from '../../selection/select.ts';
import { judgeFacts } from '../../selection/selector.ts';
import type { Costs, GeneratorOptions, LeadGenerator, Model, Task } from '../generator.ts';
import { checkTypedLength } from '../generator.ts';
import type { Written } from '../spans.ts';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { inputIds, type MaskedInput, mask } from './mask.ts';
import { narrowed } from './narrow.ts';
import { readerOf } from './read.ts';
import { rulesFor } from './rules.ts';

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
  readonly rules: Rules;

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

  /**
   * The steps in which the model would write a typed text. Where several tokens could say the next
   * words, the longest that the rules allow is taken, and of those the likeliest. `unread` is the
   * first word that no token says.
   */
  async read(text: string): Promise<{ steps: Step[]; unread?: string }> {
    checkTypedLength(text);
    const { vocabulary } = this.model;
    const reader = readerOf(text, this.masked, this.known, vocabulary);
    let at = 0;
    const guide: Guide = (path, { logProbs }) => {
      const options = reader.matches(at, path.map(this.rules.spell)).map(({ token, length }) => {
        const id = vocabulary.outputId(token);
        return { id, length, logProb: logProbs[id] ?? -Infinity };
      });
      const allowed = options.filter(({ logProb }) => logProb > -Infinity);
      const [best = options[0]] = allowed.sort((a, b) => b.length - a.length || b.logProb - a.logProb);
      at += best?.length ?? 0;
      return best?.id;
    };
    const { steps } = await follow(this.encode(1), this.rules, guide);
    return { steps, unread: reader.pieces[at] };
  }
}
