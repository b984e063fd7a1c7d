// One entity made ready for one model: all that a search, or a question about a search, starts from.

import type { Rules } from '../../decoding/beam.ts';
import { follow, type Guide, type Step } from '../../decoding/follow.ts';
import type { Decoding, Network } from '../../networks/network.ts';
import type { Subwords } from '../../networks/subwords.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import type { Description } from '../../rdf/types.ts';
import { type Narrowing, narrowed } from '../../selection/narrow.ts';
import { candidates, type Selection, select } from '../../selection/select.ts';
import { judgeFacts, type Selector } from '../../selection/selector.ts';
import type { Written } from '../spans.ts';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { inputIds, type MaskedInput, mask } from './mask.ts';
import { checkTypedLength, readerOf } from './read.ts';
import { type Costs, rulesFor } from './rules.ts';

export interface Model {
  id: string;
  vocabulary: Vocabulary;
  subwords?: Subwords;
  /** Chooses its facts. Without one, it takes the first that fit. */
  selector?: Selector;
  network: Pick<Network, 'encode' | 'encodeAll' | 'attention'>;
}

export interface TaskOptions extends Partial<Costs>, Narrowing {
  /** The indexes of facts to leave out. */
  without?: readonly number[];
}

/** Chosen on the validation split; docs/evaluation.md has the method. */
export const DEFAULT_COSTS: Costs = { caution: 3, evasion: 1 };

export class Task {
  /** All that is known of the entity, which may be more than the model is given. */
  readonly known: Selection;
  readonly masked: MaskedInput;
  readonly rules: Rules;

  constructor(
    description: Description,
    readonly model: Model,
    { without, caution = DEFAULT_COSTS.caution, evasion = DEFAULT_COSTS.evasion, ...narrowing }: TaskOptions = {},
  ) {
    const { vocabulary, selector } = model;
    this.known = candidates(description, new Set(without));
    const chosen = selector
      ? narrowed(this.known, vocabulary, judgeFacts(description, selector), narrowing)
      : this.known;
    this.masked = mask(select(chosen, vocabulary.ranks), vocabulary);
    this.rules = rulesFor(this.masked, this.known, vocabulary, { caution, evasion });
  }

  /** With `hidden`, the encoder is not shown that fact, though its placeholder stays on offer. */
  encode(rows: number, hidden?: number): Decoding {
    const { statements, triples } = this.masked;
    const shown = triples.filter(({ statement }) => statements[statement]?.fact !== hidden);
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
