// The Transformer's lead: the selector's best facts, a sentence's worth in each search.

import type { Fact } from '../../facts/fact.ts';
import type { Subject } from '../../selection/candidates.ts';
import { candidates } from '../../selection/candidates.ts';
import { saysWhat, worthSaying } from '../../selection/narrow.ts';
import { judgeFacts } from '../../selection/selector.ts';
import type { LeadGenerator, Model, Passage } from '../generator.ts';
import { arrange } from './arrange.ts';
import { propositionsFor, topicOf } from './facts.ts';
import { sayables } from './sayable.ts';
import { TransformerTask } from './task.ts';

export function transformerGenerator(model: Model): LeadGenerator {
  return (record, options) => {
    const { profile, description } = record;
    const known = candidates(record);
    const judged = model.selector ? judgeFacts(description, model.selector) : [];
    const sentences = arrange(worthSaying(sayables(record, known), judged, options), profile.isPerson);
    const passages = sentences.map((facts, at) => {
      const propositions = propositionsFor(facts, { ...topicOf(profile), isTopic: at > 0 });
      // Every lead that the Transformer read opens by saying what its subject is.
      return passageOf(
        new TransformerTask(propositions, model, at === 0 && facts.some(saysWhat)),
        known.subject,
        facts,
      );
    });
    return { passages, review: record.review };
  };
}

/** `facts` are those of the task's propositions, in their order. */
export function passageOf(task: TransformerTask, subject: Subject, facts: Fact[]): Passage {
  const triples = task.linearised.rows.map((tokens, statement) => ({ tokens, statement }));
  return { input: { subject, statements: facts, triples }, task };
}
