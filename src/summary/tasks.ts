// The searches that one entity needs: one for a recurrent model, and one for each passage for a Transformer.

import type { Description } from '../graph/types.ts';
import type { MaskedInput } from '../placeholders/mask.ts';
import { arrange } from '../selection/arrange.ts';
import { withKindSettled } from '../selection/kind.ts';
import { saysWhat, worthSaying } from '../selection/narrow.ts';
import { sayables } from '../selection/sayable.ts';
import { candidates } from '../selection/select.ts';
import { judgeFacts } from '../selection/selector.ts';
import { propositionsFor, termFor, topicOf } from '../verbalising/facts.ts';
import { Passage } from '../verbalising/passage.ts';
import { habitIn } from '../writing/habits.ts';
import { factsToWrite, sentencesFor } from '../writing/lead.ts';
import { dictionFor } from '../writing/wording.ts';
import { type Model, Task, type TaskOptions } from './task.ts';

/** What a search, or a question about one, needs of either family. */
export type AnyTask = Omit<Task, 'known'> &
  Partial<Pick<Passage, 'unsaid' | 'attention' | 'checked' | 'plain' | 'propositions'>>;

export function tasksFor(description: Description, model: Model, options: TaskOptions = {}): AnyTask[] {
  if (!model.subwords) return [new Task(description, model, options)];
  const without = new Set(options.without);
  const known = withKindSettled(candidates(description, without), description);
  const judged = model.selector ? judgeFacts(description, model.selector) : [];
  const { conventions, common } = model.subwords;
  const frames = conventions.lead?.frames;
  const sentences = frames
    ? sentencesFor(
        factsToWrite(description, known, without),
        description,
        known,
        judged,
        (key) => habitIn(frames, key),
        options,
      )
    : arrange(worthSaying(sayables(description, known, without), judged, options), known.subject.isPerson);
  const diction = frames ? dictionFor(description, known, common) : { topic: topicOf(known), termFor };
  return propositionsFor(sentences, diction).map((propositions, at) => {
    // Every lead that the Transformer read opens by saying what its subject is. The Writer read whole leads.
    const passage = new Passage(propositions, model, Boolean(frames) || (at === 0 && sentences[0]?.some(saysWhat)));
    const masked: MaskedInput = {
      subject: known.subject,
      statements: sentences[at] ?? [],
      triples: passage.linearised.rows.map((tokens, statement) => ({ tokens, statement })),
      slots: [],
    };
    return Object.assign(passage, { masked });
  });
}
