// The Writer's lead. It is given the plain lead's plan, and fuses the clauses into a paragraph.

import { type Subwords, TransformerSubwords } from '../../networks/subwords.ts';
import { ITEM } from '../../networks/tokens.ts';
import { type Plan, planOf } from '../../planning/plan.ts';
import { subjectOf } from '../../selection/candidates.ts';
import type { Input, LeadGenerator, MaskedTriple, Model, Passage } from '../generator.ts';
import { asFallback } from '../hypotheses.ts';
import { isSlot, MAX_SLOTS, SLOTS, wordsIn } from './brief.ts';
import { isPlaced, type Part, partsOf } from './briefs.ts';
import { plainPart, WriterTask } from './task.ts';

/** A Writer's folder of version 1 is a Transformer's. */
export function isWriter(model: Model): model is Model & { subwords: Subwords } {
  return model.subwords !== undefined && !(model.subwords instanceof TransformerSubwords);
}

export function writerGenerator(model: Model & { subwords: Subwords }): LeadGenerator {
  return (record, options) => {
    const plan = planOf(record, options);
    return { passages: writerPassages(plan, model), review: plan.review };
  };
}

/** One for each part of the plan. */
export function writerPassages(plan: Plan, model: Model & { subwords: Subwords }): Passage[] {
  return partsOf(plan).map((part) =>
    part.plan.sentences.some(isPlaced)
      ? { input: inputOf(part), text: plainPart(part) }
      : part.phrases.length > MAX_SLOTS
        ? { input: inputOf(part), text: asFallback(plainPart(part)) }
        : { input: inputOf(part), task: new WriterTask(part, model, model.subwords) },
  );
}

/** Each fact with the words of its clause, and the slot that holds it. */
function inputOf({ brief, facts, phrases, plan }: Part): Input {
  const triples = facts.flatMap((own, at) =>
    own.map(({ index, label }): MaskedTriple['tokens'] => {
      const words = wordsIn(brief.clauses[at]?.text ?? '');
      const slot =
        SLOTS[phrases.findLastIndex((phrase) => phrase.some(({ triples }) => triples?.includes(index)))] ?? '';
      return [ITEM, words.includes(slot) ? words.map((word) => (isSlot(word) ? '…' : word)).join(' ') : label, slot];
    }),
  );
  return {
    subject: subjectOf(plan.profile),
    statements: facts.flat(),
    triples: triples.map((tokens, statement) => ({ tokens, statement })),
  };
}
