// The searches that one entity needs: one for a recurrent model, and one for each passage for a Transformer.

import { isA } from '../graph/ontology.ts';
import type { Description } from '../graph/types.ts';
import type { MaskedInput } from '../placeholders/mask.ts';
import { arrange } from '../selection/arrange.ts';
import { saysWhat, worthSaying } from '../selection/narrow.ts';
import { sayables } from '../selection/sayable.ts';
import { candidates, type Selection } from '../selection/select.ts';
import { judgeFacts } from '../selection/selector.ts';
import { propositionsFor } from '../verbalising/facts.ts';
import { Passage } from '../verbalising/passage.ts';
import { type Model, Task, type TaskOptions } from './task.ts';

/** What a search, or a question about one, needs of either family. */
export type AnyTask = Omit<Task, 'known'> & Partial<Pick<Passage, 'unsaid' | 'attention'>>;

export function tasksFor(description: Description, model: Model, options: TaskOptions = {}): AnyTask[] {
  if (!model.subwords) return [new Task(description, model, options)];
  const without = new Set(options.without);
  const known = withoutFalseLife(candidates(description, without), description);
  const chosen = worthSaying(
    sayables(description, known, without),
    model.selector ? judgeFacts(description, model.selector) : [],
    options,
  );
  const sentences = arrange(chosen, known.subject.isPerson);
  return propositionsFor(sentences, known).map((propositions, at) => {
    // Every lead that the model read opens by saying what its subject is.
    const passage = new Passage(propositions, model, at === 0 && sentences[0]?.some(saysWhat));
    const masked: MaskedInput = {
      subject: known.subject,
      statements: sentences[at] ?? [],
      triples: passage.linearised.rows.map((tokens, statement) => ({ tokens, statement })),
      slots: [],
    };
    return Object.assign(passage, { masked });
  });
}

/** A city or a university sometimes carries the birth date of its mayor or its president. */
function withoutFalseLife(known: Selection, { entity, nodes }: Description): Selection {
  const classes = nodes[entity]?.classes ?? [];
  if (isA(classes, 'Person') || !(isA(classes, 'Place') || isA(classes, 'Organisation'))) return known;
  const statements = known.statements.filter(({ property, incoming }) => incoming || !/^(birth|death)/.test(property));
  return { subject: { ...known.subject, isPerson: false }, statements };
}
