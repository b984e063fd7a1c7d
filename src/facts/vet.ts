// Vets a record's facts: each by itself, and then against the others. A fact that the reader has pinned or edited is
// refused only if its value cannot be named, and wins over any that contradicts it.

import { isAnyOf } from '../lexicon/kinds.ts';
import type { Refusal } from './agreement.ts';
import { AGREEMENTS, outdated, withSharedDates } from './agreement.ts';
import type { Examined } from './checks.ts';
import { faultOf, faultOfValue } from './checks.ts';
import type { Fact } from './fact.ts';
import { entryOfFact, factsMeaning, nameOf, STANDING } from './fact.ts';
import { withCreditedRoles } from './own/credits.ts';
import { isGone } from './tense.ts';

export interface Vetted {
  facts: Fact[];
  refusals: Refusal[];
  /** The facts on which the record contradicts itself. */
  conflicts: Fact[];
  /** Whether the subject is dead, gone or over. */
  isPast: boolean;
}

export function vet(read: readonly Fact[], subject: Examined, pinned: ReadonlySet<number>): Vetted {
  const refusals: Refusal[] = [];
  let facts = withOneDay(withGenus(withCreditedRoles(read))).map((fact) =>
    pinned.has(fact.index) ? { ...fact, standing: STANDING.pinned } : fact,
  );
  const refuse = (some: Refusal[]): void => {
    const fresh = some.filter(({ fact }) => !pinned.has(fact.index) || fact.value.kind === 'unknown');
    const gone = new Set(fresh.map(({ fact }) => fact));
    refusals.push(...fresh);
    facts = facts.filter((fact) => !gone.has(fact));
  };

  refuse(
    facts.flatMap((fact) => {
      const reason = faultAlone(fact, subject);
      return reason ? { fact, reason } : [];
    }),
  );
  refuse(scaledApart(facts));
  const shared = withSharedDates(facts);
  facts = shared.facts;
  for (const check of AGREEMENTS) refuse(check(facts, subject));
  // A death is a death, even where the record disputes its date.
  const conflicts = [...shared.disputed, ...refusals.flatMap(({ fact, isConflict }) => (isConflict ? fact : []))];
  const isPast = isGone([...facts, ...conflicts], subject.kinds);
  refuse(outdated(facts, isPast, subject.kinds.includes('person')));
  return { facts, refusals, conflicts, isPast };
}

/** The parent of a species is its genus, if the species' own name starts with it. */
function withGenus(facts: readonly Fact[]): Fact[] {
  const names = factsMeaning(facts, 'scientificName').map(nameOf);
  const isGenus = (fact: Fact): boolean =>
    fact.meaning === 'parentTaxon' &&
    /^\S+$/.test(nameOf(fact)) &&
    names.some((name) => name.startsWith(`${nameOf(fact)} `));
  return facts.map((fact) => (isGenus(fact) ? { ...fact, meaning: 'genus' } : fact));
}

/** Beside a "population unit" of 1000, a "population total" of 67 is not 67 people. */
function scaledApart(facts: readonly Fact[]): Refusal[] {
  const measures = facts.flatMap(
    ({ isOwn, label }) => (isOwn && /^(.+) (unit|scale|multiplier)$/.exec(label)?.[1]) || [],
  );
  const isScaled = ({ isOwn, label, value }: Fact): boolean =>
    isOwn === true &&
    value.kind === 'number' &&
    !value.unit &&
    measures.some((one) => `${label} `.startsWith(`${one} `));
  return facts
    .filter(isScaled)
    .map((fact) => ({ fact, reason: 'The record gives its unit or its scale in another field.' }));
}

/** What begins and ends on one day takes place on it. */
function withOneDay(facts: readonly Fact[]): readonly Fact[] {
  const [start, end, ...others] = [...factsMeaning(facts, 'start'), ...factsMeaning(facts, 'end')];
  const isDay = start?.isOwn && start.value.kind === 'date' && start.value.day && others.length === 0;
  if (!isDay || end?.meaning !== 'end' || JSON.stringify(start.value) !== JSON.stringify(end.value)) return facts;
  return facts.map((fact) => (fact === start || fact === end ? { ...fact, meaning: 'date' } : fact));
}

function faultAlone(fact: Fact, subject: Examined): string | undefined {
  const meaning = entryOfFact(fact);
  if (fact.value.kind !== 'unknown') return faultOfValue(fact, subject) ?? (meaning && faultOf(fact, meaning, subject));
  // An end is known to have come, even when its date is not.
  if (isAnyOf(subject.kinds, meaning?.ends)) return faultOfValue(fact, subject);
  if (!fact.isOwn) return 'Its value is unknown, incomplete or has no name in English.';
  return meaning?.value === 'date' ? 'It cannot be read as a date.' : 'Its value has no name in the graph.';
}
