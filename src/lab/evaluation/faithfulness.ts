// Audits a summary against its facts, whichever model wrote it, and makes its sentences ready for a judge of entailment.

import { sentencesOf } from '../../english/sentences.ts';
import type { Fact } from '../../facts/fact.ts';
import { isFromName } from '../../facts/fact.ts';
import type { Author } from '../../generators/generator.ts';
import { propositionsFor, topicOf } from '../../generators/transformer/facts.ts';
import { outlineOf } from '../../pipeline/outline.ts';
import { summarise } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import { judgeFacts } from '../../selection/selector.ts';
import { inventedIn } from './invented.ts';
import { premiseOf } from './premise.ts';

export interface Audited {
  entity: string;
  text: string;
  /** The names, dates and numbers that are in no fact. */
  invented: string[];
  selected: number;
  said: number;
  /** How many different predicates have a fact that the selector finds worth saying. */
  worthSaying: number;
  hasFallback: boolean;
  sentences: { premise: string; hypothesis: string }[];
}

/** The selector's score at which a fact counts as worth saying. */
const WORTH = 0.1;

/** With `isTemplate`, the model only plans, and each fact is said in the fixed pattern. */
export async function auditOf(
  description: Description,
  without: readonly number[],
  model: Author,
  isTemplate = false,
): Promise<Audited> {
  const { record, passages: planned } = outlineOf(description, model, { without });
  const summary = isTemplate || planned.length === 0 ? undefined : await summarise(description, model, { without });
  const written = (summary?.passages ?? (summary ? [summary] : [])).map(({ hypotheses }) => hypotheses[0]);
  const topic = topicOf(record.profile);
  const isStated = ({ property, value }: Fact): boolean => !isFromName(property) && value.kind !== 'gender';
  const gender = topic.gender ? ` ${topic.text} is ${topic.gender}.` : '';

  const passages = planned.map(({ input }, at) => {
    const premise = premiseOf(propositionsFor(input.statements.filter(isStated), topic));
    return { premise, text: written[at]?.text ?? premise };
  });
  const sentences = passages.flatMap(({ premise, text }) =>
    sentencesOf(text).map((sentence) => ({
      premise: premise + gender,
      // A judge that sees one sentence cannot know who "he" is.
      hypothesis: sentence
        .replace(/^(He|She|It)\b/, () => topic.text)
        .replace(/^(His|Her|Its)\b/, () => `${topic.text}'s`),
    })),
  );

  const selected = new Set(planned.flatMap(({ input }) => input.statements.filter(isStated).map(({ index }) => index)));
  const spans = written.flatMap((passage) => passage.spans);
  // The entity's name is traced to a fact, which it does not thereby say.
  const said = isTemplate ? selected : new Set(spans.flatMap(({ text, facts }) => (text === topic.text ? [] : facts)));
  const judged = model.network && model.selector ? judgeFacts(description, model.selector) : [];
  const worthy = record.facts.filter(({ index }) => (judged[index]?.score ?? 0) >= WORTH);
  const text = passages.map((passage) => passage.text).join(' ');
  return {
    entity: description.entity,
    text,
    invented: inventedIn(text, description, without),
    selected: selected.size,
    said: [...selected].filter((fact) => said.has(fact)).length,
    worthSaying: new Set(worthy.map(({ property }) => property)).size,
    hasFallback: spans.some(({ fallback }) => fallback),
    sentences,
  };
}
