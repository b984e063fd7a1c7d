// An entity's chosen facts as propositions, a sentence's worth at a time.

import { sayDate, sayNumber } from '../../english/format.ts';
import { isA } from '../../lexicon/ontology.ts';
import type { Literal } from '../../rdf/values.ts';
import type { Selection } from '../../selection/select.ts';
import { formsOf } from '../recurrent/forms.ts';
import { isDead } from '../recurrent/person.ts';
import { linkOf } from '../spans.ts';
import type { Sayable } from './sayable.ts';
import { linked, lowerOf, type Proposition, predicateWords, type Term, textTerm } from './terms.ts';

/** The values of these are common nouns, whatever capital their titles have. */
const COMMON = /^(class|occupation|field|instrument|industry|genre)$/;

/** How an entity and its values are worded. */
export interface Diction {
  topic: Term;
  termFor(fact: Sayable): Term;
}

export function topicOf({ subject: { name, isPerson, fact }, statements }: Selection): Term {
  const gender = statements.flatMap(({ value }) => (value.kind === 'gender' ? value.gender : []))[0];
  return { text: name, kind: 'name', isPerson, isPast: isPerson && isDead(statements), gender, fact };
}

/** "Born on 1865" would follow from a birth date. */
export function predicateOf({ value, words }: Sayable): string {
  return predicateWords(value.kind === 'date' && !value.day ? words.replace(/ date$/, ' year') : words);
}

export function propositionsFor(sentences: readonly (readonly Sayable[])[], diction: Diction): Proposition[][] {
  return sentences.map((facts, at) => {
    const topic = { ...diction.topic, isTopic: at > 0 };
    return linked(
      facts.map((sayable) => {
        const [other, predicate, { fact }] = [diction.termFor(sayable), predicateOf(sayable), sayable];
        return sayable.incoming
          ? { subject: other, predicate, object: topic, fact }
          : { subject: topic, predicate, object: other, fact };
      }),
    );
  });
}

export function termFor({ value, property, incoming, fact }: Sayable): Term {
  if (value.kind !== 'entity') return literalTerm(value);
  const lower =
    COMMON.test(property) && !incoming && formsOf(value).some(({ form }) => form === 'lower')
      ? lowerOf(textTerm(value.name))
      : undefined;
  const term = textTerm(lower ?? value.name);
  return {
    ...term,
    ...(value.classes.length > 0 && !lower && { kind: 'name' }),
    ...(isA(value.classes, 'Person') && !COMMON.test(property) && { isPerson: true }),
    ...linkOf({ property, incoming, fact, value }),
  };
}

export function literalTerm(value: Literal): Term {
  if (value.kind === 'text') return textTerm(value.text.replace(/\s+/g, ' '));
  if (value.kind === 'date')
    return { text: value.period ? `the ${value.period}` : sayDate(value), kind: value.day ? 'date' : 'year' };
  if (value.unit) return { text: sayNumber(value), kind: 'quantity' };
  // A small whole number may be a year or a code, which takes no comma.
  return textTerm(
    Number.isInteger(value.amount) && Math.abs(value.amount) < 10_000 ? String(value.amount) : sayNumber(value),
  );
}
