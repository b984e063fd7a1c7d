// The plain lead: the planned clauses, joined by rule. It needs no network, and is the Writer's fallback and baseline.

import type { Phrase } from '../../facts/phrase.ts';
import { textOf } from '../../facts/phrase.ts';
import { ITEM } from '../../networks/tokens.ts';
import type { Plan } from '../../planning/plan.ts';
import { planOf } from '../../planning/plan.ts';
import { subjectOf } from '../../selection/candidates.ts';
import type { Input, LeadGenerator, MaskedTriple } from '../generator.ts';
import type { Hypothesis } from '../hypotheses.ts';
import { fixed } from '../hypotheses.ts';
import type { Substitution } from '../spans.ts';
import { spansOf } from '../spans.ts';
import { plainSentences } from './sentences.ts';

export const plainGenerator: LeadGenerator = (record, options) => {
  const plan = planOf(record, options);
  return { passages: plainPassages(plan), review: plan.review };
};

/** One for each sentence. */
export function plainPassages(plan: Plan): { input: Input; text: Hypothesis }[] {
  const { profile, opening, sentences } = plan;
  const facts = [
    ...(opening ? [opening.facts] : []),
    ...sentences.map((clauses) => clauses.flatMap((clause) => clause.facts)),
  ];
  return plainSentences(plan).map((words, at) => {
    const statements = facts[at] ?? [];
    const text = plainText(words);
    const triples = statements.map(({ index, label }, statement): MaskedTriple => {
      const slot = text.substitutions.findLast((piece) => piece.facts.includes(index))?.token ?? '';
      return { tokens: [ITEM, label, slot], statement };
    });
    return { input: { subject: subjectOf(profile), statements, triples }, text };
  });
}

/** Its tokens are its own words, with a numbered slot for each phrase that a triple fills. */
export function plainText(words: Phrase): Hypothesis {
  const spans = spansOf(words);
  let slots = 0;
  const substitutions = spans.flatMap((span, at): Substitution[] => {
    if (span.support === 'fact')
      return [{ ...span, token: `<${++slots}>`, spaced: spans[at - 1]?.text.endsWith(' ') ?? false }];
    return [...span.text.matchAll(/( ?)([\p{L}'-]+|\S)/gu)].map(([, space, token = '']) => ({
      ...span,
      token,
      text: token,
      spaced: space === ' ',
    }));
  });
  return fixed(
    { text: textOf(words), spans, substitutions },
    substitutions.map(({ token }) => token),
  );
}
