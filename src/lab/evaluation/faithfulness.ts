// Audits a summary against its facts, whichever model wrote it, and makes its sentences ready for a judge of entailment.

import { demonymOf } from '../../english/demonyms.ts';
import { classNoun } from '../../english/nouns.ts';
import { readLiteral } from '../../facts/literals.ts';
import { isFromName } from '../../facts/statements.ts';
import { formsOf } from '../../generators/recurrent/forms.ts';
import { isNumber } from '../../generators/recurrent/support.ts';
import type { Model } from '../../generators/recurrent/task.ts';
import type { Written } from '../../generators/spans.ts';
import { toSpans } from '../../generators/spans.ts';
import { propositionsFor, termFor, topicOf } from '../../generators/transformer/facts.ts';
import { withKindSettled } from '../../generators/transformer/kind.ts';
import { FUNCTION_WORDS } from '../../generators/transformer/wording.ts';
import { factsToWrite } from '../../generators/writer/lead.ts';
import { premiseOf } from '../../generators/writer/plain.ts';
import { NothingToSayError, type Summary, summarise } from '../../pipeline/summarise.ts';
import { tasksFor } from '../../pipeline/tasks.ts';
import { camelWords, titleFromIri, titleOf } from '../../rdf/names.ts';
import { wordsOf } from '../../rdf/strings.ts';
import type { Description } from '../../rdf/types.ts';
import { candidates } from '../../selection/select.ts';
import { judgeFacts } from '../../selection/selector.ts';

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

/** With `isTemplate`, the model only plans, and each fact is said in the plain pattern. */
export async function auditOf(
  description: Description,
  without: readonly number[],
  model: Model,
  isTemplate = false,
): Promise<Audited> {
  const known = withKindSettled(candidates(description, new Set(without)), description);
  const tasks = tasksFor(description, model, { without });
  const summary = isTemplate ? undefined : await written(description, model, without);
  const passages: Written[] = isTemplate
    ? tasks.flatMap((task) => task.plain?.() ?? [])
    : (summary?.passages ?? (summary ? [summary] : [])).map(({ hypotheses }) => hypotheses[0]);
  const all = factsToWrite(description, known, new Set(without));
  const topic = topicOf(known);

  const sentences = passages.flatMap(({ substitutions }, at) => {
    const task = tasks[at];
    const given = all.filter(({ fact }) => task?.masked.statements.some((statement) => statement.fact === fact));
    const propositions = task?.propositions ?? propositionsFor([given], { topic, termFor }).flat();
    const gender = topic.gender ? ` ${topic.text} is ${topic.gender}.` : '';
    const ends = substitutions.flatMap(({ token }, place) => (token === '.' ? [place + 1] : []));
    return ends.map((end, sentence) => ({
      premise: premiseOf(propositions) + gender,
      // A judge that sees one sentence cannot know who "he" is.
      hypothesis: toSpans(substitutions.slice(ends[sentence - 1] ?? 0, end))
        .map(({ text }) => text)
        .join('')
        .replace(/^(He|She|It)\b/, () => topic.text)
        .replace(/^(His|Her|Its)\b/, () => `${topic.text}'s`),
    }));
  });

  const selected = new Set(
    tasks
      .flatMap(({ masked }) => masked.statements)
      .flatMap(({ fact, property, value }) => (isFromName(property) || value.kind === 'gender' ? [] : [fact])),
  );
  const spans = passages.flatMap((passage) => passage.spans);
  // The entity's name is traced to a fact, which it does not thereby say.
  const said = new Set(spans.flatMap(({ text, facts }) => (text === topic.text ? [] : facts)));
  const judged = model.selector ? judgeFacts(description, model.selector) : [];
  const text = passages.map((passage) => passage.text).join(' ');
  return {
    entity: description.entity,
    text,
    invented: inventedIn(text, description, without),
    selected: selected.size,
    said: [...selected].filter((fact) => said.has(fact)).length,
    worthSaying: new Set(all.filter(({ fact }) => (judged[fact]?.score ?? 0) >= WORTH).map(({ property }) => property))
      .size,
    hasFallback: !isTemplate && spans.some(({ fallback }) => fallback),
    sentences,
  };
}

function written(description: Description, model: Model, without: readonly number[]): Promise<Summary | undefined> {
  return summarise(description, model, { without }).catch((error) => {
    if (error instanceof NothingToSayError) return undefined;
    throw error;
  });
}

/** Read off the text and the triples, and not off the spans, which are the model's own account. */
export function inventedIn(text: string, { entity, facts, nodes }: Description, without: readonly number[]): string[] {
  const spellings = facts.flatMap((triple, fact) => {
    if (without.includes(fact)) return [];
    const literal = triple.datatype ? readLiteral(triple) : undefined;
    const names = [triple.subject, triple.object].map((node) =>
      node === triple.object && triple.datatype ? node : (titleOf(node, nodes) ?? ''),
    );
    return [
      ...names.flatMap((name) => [name, demonymOf(name) ?? '', classNoun(camelWords(name))]),
      ...(literal ? formsOf(literal).map((form) => form.text) : []),
      camelWords(nodes[triple.predicate]?.label ?? titleFromIri(triple.predicate)),
    ];
  });
  const known = new Set([titleOf(entity, nodes) ?? '', ...spellings, 'he she his her'].flatMap(wordsOf));
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => {
    const lower = word.toLowerCase();
    return (word !== lower || isNumber(word)) && !known.has(lower) && !FUNCTION_WORDS.has(lower);
  });
}
