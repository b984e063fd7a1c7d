// A search of the Writer's, whose hypotheses are checked against what they were to say.

import type { Phrase } from '../../facts/phrase.ts';
import type { Model } from '../generator.ts';
import type { Hypotheses, Hypothesis } from '../hypotheses.ts';
import { asFallback, fixed } from '../hypotheses.ts';
import type { Written } from '../spans.ts';
import { spansOf } from '../spans.ts';
import { TransformerTask } from '../transformer/task.ts';
import type { Proposition } from '../transformer/terms.ts';
import type { Wordings } from '../transformer/wording.ts';
import { faultIn, leadWords, partsOf } from './check.ts';
import { plainTokens } from './pattern.ts';

/** What holds a sentence of a lead to its plan. */
export interface Planned {
  /** The phrases that the Writer may use. */
  frames: Wordings;
  /** Each clause in the lexicon's words. A text must hold one of the forms of each. */
  clauses: string[][];
  /** The pieces that a term is made of, by its text. */
  pieces: ReadonlyMap<string, Phrase>;
  /** What stands if no hypothesis passes. */
  plain: Hypothesis;
}

export class WriterTask extends TransformerTask {
  /** Without `planned`, the propositions are any triples. */
  constructor(
    propositions: readonly Proposition[],
    model: Model,
    readonly planned?: Planned,
  ) {
    super(propositions, model, planned !== undefined, planned && leadWords(propositions, planned.frames));
  }

  override write(tokens: readonly string[]): Written {
    const written = super.write(tokens);
    const spans = written.spans.flatMap((span) => {
      const pieces = span.support === 'fact' && this.planned?.pieces.get(span.text);
      return pieces ? spansOf(pieces) : span;
    });
    return { ...written, spans };
  }

  checked(hypotheses: Hypotheses, isSteered = false): Hypotheses {
    const all = hypotheses.map((hypothesis) => {
      const fault = this.#faultIn(hypothesis);
      return { ...hypothesis, ...(fault && { fault }) };
    });
    const passed = all.filter(({ fault }) => !fault);
    const best = passed.length > 0 || isSteered ? passed : [asFallback(this.planned?.plain ?? this.#inPattern())];
    return [...best, ...all.filter(({ fault }) => fault)] as Hypotheses;
  }

  #faultIn({ tokens, text }: Hypothesis): string | undefined {
    const changed = this.planned?.clauses.find((forms) => !forms.some((form) => text.includes(form)));
    // "Had played for" and "formerly played for" hold the clause, and say more.
    const [added] = [...text.matchAll(/\b(had|formerly|also)(?= \p{Ll}+ed\b)/gu)].filter(
      ([word]) => this.planned && !this.planned.plain.text.includes(word),
    );
    return (
      faultIn(partsOf(tokens, this.linearised.terms), this.propositions, this.planned?.frames) ??
      (changed && `It does not say “${changed[0]}”.`) ??
      (added && `No fact calls for the word “${added[0]}”.`)
    );
  }

  #inPattern(): Hypothesis {
    const tokens = plainTokens(this.propositions, this.linearised.terms);
    return fixed(this.write(tokens), tokens);
  }
}
