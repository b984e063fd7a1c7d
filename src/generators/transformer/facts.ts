// An entity's chosen facts as propositions, a sentence's worth at a time.

import { sayDate, sayNumber } from '../../english/format.ts';
import { type Fact, mayBeCommon } from '../../facts/fact.ts';
import { linkOf } from '../../facts/naming.ts';
import type { Profile } from '../../facts/profile.ts';
import { isA } from '../../lexicon/ontology.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import type { Literal } from '../../rdf/values.ts';
import { linked, lowerOf, type Proposition, predicateWords, type Term, textTerm } from './terms.ts';

export function topicOf({ name, isPerson, isPast, gender, nameIndex, shortName }: Profile): Term {
  return { text: name, kind: 'name', isPerson, isPast, gender: gender?.value, surname: shortName, fact: nameIndex };
}

/** "Born on 1865" would follow from a birth date. */
export function predicateOf({ value, label }: Fact): string {
  return predicateWords(value.kind === 'date' && !value.day ? label.replace(/ date$/, ' year') : label);
}

/** `term` words a value. */
export function propositionsFor(
  facts: readonly Fact[],
  topic: Term,
  term: (fact: Fact) => Term = termFor,
): Proposition[] {
  return linked(
    facts.map((fact) => {
      const [subject, object] = fact.incoming ? [term(fact), topic] : [topic, term(fact)];
      return { subject, predicate: predicateOf(fact), object, fact: fact.index };
    }),
  );
}

export function termFor(fact: Fact): Term {
  const { value, property, incoming } = fact;
  if (value.kind === 'gender' || value.kind === 'unknown')
    return textTerm(value.kind === 'gender' ? value.gender : 'unknown');
  if (value.kind !== 'entity') return literalTerm(value);
  // Some values are common nouns, whatever capital their titles have.
  const isCommon = hasTrait(property, 'commonNoun');
  const lower = isCommon && !incoming && mayBeCommon(value) ? lowerOf(textTerm(value.name)) : undefined;
  return {
    ...textTerm(lower ?? value.name),
    ...(value.classes.length > 0 && !lower && { kind: 'name' }),
    ...(isA(value.classes, 'Person') && !isCommon && { isPerson: true }),
    ...linkOf(fact),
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
