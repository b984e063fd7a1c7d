// A sentence of a lead as the Writer is to write it, with the propositions that it says.

import { z } from 'zod';
import { toSpans } from '../../../generators/spans.ts';
import { substitute } from '../../../generators/transformer/fill.ts';
import { closedUp, IN_LEAD, linearise, linesOf } from '../../../generators/transformer/linearise.ts';
import { SLOTS } from '../../../generators/transformer/slots.ts';
import type { Proposition, Term } from '../../../generators/transformer/terms.ts';
import { framesIn, keyOf, type Part } from '../../../generators/writer/frames.ts';
import { premiseOf } from '../../../generators/writer/pattern.ts';
import { SPACE } from '../../../networks/subwords.ts';

export const draftSchema = z.object({
  source: z.string(),
  target: z.string(),
  /** For each proposition, its key and the words that say it, which may be only the predicate's own. */
  said: z.array(z.object({ key: z.string(), frame: z.string(), isOwnWords: z.boolean().optional() })),
  /** The facts and the sentence, in ordinary text, for a judge of entailment. */
  premise: z.string(),
  hypothesis: z.string(),
  /** The judge's probability that the one follows from the other. */
  entailment: z.number().optional(),
});

export type Draft = z.infer<typeof draftSchema>;

export function draftOf(propositions: readonly Proposition[], parts: readonly Part[]): Draft {
  const input = linearise(propositions, IN_LEAD);
  const tokens = parts.flatMap((part, at) => {
    if (typeof part !== 'string') return [part.modifier ?? [], SLOTS[input.terms.indexOf(part.term)] ?? ''].flat();
    return part === "'s" ? ["'", 's'] : /^[.,)]$/.test(part) || parts[at - 1] === '(' ? part : SPACE + part;
  });
  const named = input.terms.map((term) => ({ ...term, isTopic: false }));
  return {
    source: linesOf(input, true).join(''),
    target: closedUp(tokens.join('').replaceAll(SPACE, ' ')),
    said: framesIn(propositions, parts).map((frame, at) => ({ key: keyOf(propositions[at] as Proposition), frame })),
    premise: premiseOf(propositions),
    hypothesis: toSpans(substitute(tokens, named, []))
      .map(({ text }) => text)
      .join(''),
  };
}

/** "A", "A and B", "A, B and C". */
export function listOf(terms: readonly Term[]): Part[] {
  return terms.flatMap((term, at) => [...(at === 0 ? [] : [at === terms.length - 1 ? 'and' : ',']), { term }]);
}
