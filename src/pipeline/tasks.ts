// The searches that one entity needs: one for a recurrent model, and one for each passage for a Transformer.

import type { MaskedInput } from '../generators/recurrent/mask.ts';
import { type Model, Task, type TaskOptions } from '../generators/recurrent/task.ts';
import { arrange } from '../generators/transformer/arrange.ts';
import { propositionsFor, termFor, topicOf } from '../generators/transformer/facts.ts';
import { withKindSettled } from '../generators/transformer/kind.ts';
import { Passage } from '../generators/transformer/passage.ts';
import { sayables } from '../generators/transformer/sayable.ts';
import { habitIn } from '../generators/writer/habits.ts';
import { factsToWrite, sentencesFor } from '../generators/writer/lead.ts';
import { dictionFor } from '../generators/writer/wording.ts';
import type { Description } from '../rdf/types.ts';
import { saysWhat, worthSaying } from '../selection/narrow.ts';
import { candidates } from '../selection/select.ts';
import { judgeFacts } from '../selection/selector.ts';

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
