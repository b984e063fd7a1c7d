// The Writer's lead. It is given the plain lead's plan, and writes each sentence for whose clauses it has learnt a
// phrase. Elsewhere the plain sentence stands, marked as the fallback.

import { planOf } from '../../planning/plan.ts';
import type { LeadGenerator, Model, Passage } from '../generator.ts';
import { asFallback } from '../hypotheses.ts';
import { plainPassages } from '../plain/generator.ts';
import { passageOf } from '../transformer/generator.ts';
import type { Wordings } from '../transformer/wording.ts';
import { laterBrief, openingBrief, propositionsOfBrief } from './briefs.ts';
import { WriterTask } from './task.ts';

export function writerGenerator(model: Model, frames: Wordings): LeadGenerator {
  return (record, options) => {
    const plan = planOf(record, options);
    const { profile, opening, sentences } = plan;
    const briefs = [
      ...(opening ? [openingBrief(profile, opening, frames)] : []),
      ...sentences.map((clauses) => laterBrief(profile, clauses, frames)),
    ];
    const passages = plainPassages(plan).map(({ input, text }, at): Passage => {
      const brief = briefs[at];
      if (!brief) return { input, text: asFallback(text) };
      const clauses = at === 0 && opening ? [[text.text]] : brief.clauses;
      const task = new WriterTask(propositionsOfBrief(brief, profile, at > 0), model, {
        ...brief,
        clauses,
        plain: text,
      });
      return passageOf(task, input.subject, brief.facts);
    });
    return { passages, review: plan.review };
  };
}
