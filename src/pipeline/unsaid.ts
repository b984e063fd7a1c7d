// Why a text does not say a fact that the reader has pinned or edited, or says only a part of it.

import { MONTHS } from '../english/format.ts';
import { namesSubject } from '../facts/title.ts';
import { claimOf, coveringTwinsOf } from '../facts/twins.ts';
import { PLAIN } from '../generators/catalogue.ts';
import { nameKey, wordsOf } from '../rdf/strings.ts';
import type { Triple } from '../rdf/types.ts';
import { selectedFacts } from './json.ts';
import type { Hypothesis, Summary } from './summarise.ts';

export interface Unsaid {
  reason: string;
  /** True where some words of the text do rest on the fact. */
  isPart?: true;
}

/** Undefined where the text says it, by itself or through a twin. */
export function whyUnsaid(summary: Summary, { text, spans }: Hypothesis, fact: number): Unsaid | undefined {
  const { description, input, model, omitted } = summary;
  const alike = [fact, ...coveringTwinsOf(description, fact)];
  // Where no triple gives the name, it is traced to the first.
  const isName = (words: string): boolean =>
    fact === input.subject.fact && !namesSubject(description, fact) && input.subject.name.includes(words);
  const words = spans.flatMap((span) =>
    span.facts.some((one) => alike.includes(one)) && !isName(span.text) ? span.text : [],
  );
  if (words.length > 0) {
    const said = [...new Set(words)].map((one) => `“${one}”`).join(', ');
    return isWhole(summary, fact, text) ? undefined : { reason: `The text has it only as ${said}.`, isPart: true };
  }

  const refusal = omitted.find((one) => one.fact === fact);
  if (refusal) return refusal;
  if (!claimOf(description.facts[fact] as Triple, description).value) return { reason: 'Its value cannot be read.' };
  if (model === PLAIN) return { reason: 'The plain lead has no words for it.' };
  const given = selectedFacts(summary);
  return {
    reason: alike.some((one) => given.has(one))
      ? `The model “${model}” was given it, but no word of this text rests on it.`
      : `The model “${model}” cannot take this fact.`,
  };
}

/** A figure is converted and rounded, and a truth value is worded, so those are not looked for. */
function isWhole({ description }: Summary, fact: number, text: string): boolean {
  const { value } = claimOf(description.facts[fact] as Triple, description);
  const said = new Set(wordsOf(nameKey(text)));
  const has = (words: string): boolean => wordsOf(nameKey(words)).every((word) => said.has(word));
  if (value?.kind === 'date') return has(`${value.day ?? ''} ${MONTHS[(value.month ?? 0) - 1] ?? ''}`);
  if (value?.kind !== 'text' || /^(true|false|yes|no|P?T?[\d.]+\S* ?\S*)$/i.test(value.text)) return true;
  return has(value.text.replace(/ \([^()]*\)$/, ''));
}
