// The checks of facts against each other. Each takes the facts that have passed so far, and gives those that it refuses.

import { sayYear } from '../english/format.ts';
import { forKind } from '../lexicon/kinds.ts';
import type { Meaning } from '../lexicon/schema.ts';
import { sourceOf } from '../lexicon/vocabularies.ts';
import { hasEnded } from '../rdf/qualifiers.ts';
import type { Examined } from './checks.ts';
import type { Fact } from './fact.ts';
import { bestOf, byMeaning, factsMeaning, isPinned, nameOf, STANDING, yearOf } from './fact.ts';
import { groupOf, kindOfClassFact } from './kind.ts';
import { isCountry } from './places.ts';

export interface Refusal {
  fact: Fact;
  reason: string;
  /** Whether the record contradicts itself, so that a person should look. */
  isConflict?: boolean;
}

type Check = (facts: readonly Fact[], subject: Examined) => Refusal[];

function refused(facts: readonly Fact[], reason: string, isConflict = false): Refusal[] {
  return facts.map((fact) => ({ fact, reason, isConflict }));
}

/** A class of another kind than the rest of the record shows. */
const classes: Check = (facts, { kinds }) => {
  if (!kinds.includes('person')) return [];
  const wrong = factsMeaning(facts, 'class').filter(
    (fact) => !fact.isOwn && ['organisation', 'place', 'work', 'event'].includes(groupOf(kindOfClassFact(fact) ?? '')),
  );
  return refused(wrong, 'The rest of the record shows that the subject is a person.', true);
};

const MAX_LIFE = 122;
const GENERATION = 25;

const life: Check = (facts, { kinds }) => {
  const exact = (meaning: string): Fact[] =>
    factsMeaning(facts, meaning).filter(({ value }) => value.kind === 'date' && !value.period);
  const [births, deaths] = [exact('birthDate'), exact('deathDate')];
  if (!kinds.includes('person') || births.length === 0 || deaths.length === 0) return [];
  const span = (birth: Fact, death: Fact): number => (yearOf(death) ?? 0) - (yearOf(birth) ?? 0);
  const fits = (birth: Fact, death: Fact): boolean => span(birth, death) >= 0 && span(birth, death) <= MAX_LIFE;
  // Two years that would fit if both were BC, or that are too far apart, leave no way to tell which is wrong.
  const wrong = [
    ...births.filter((birth) => !deaths.some((death) => fits(birth, death))),
    ...deaths.filter((death) => !births.some((birth) => fits(birth, death))),
  ];
  return refused(wrong, 'The dates of birth and death do not make a life.', true);
};

/** What was founded again after it was dissolved exists, and both foundings are true. */
function refoundings(facts: readonly Fact[]): Fact[] {
  const founded = factsMeaning(facts, 'founded').flatMap((fact) => yearOf(fact) ?? []);
  return factsMeaning(facts, 'dissolved').filter((fact) => founded.some((year) => year > (yearOf(fact) ?? Infinity)));
}

const existence: Check = (facts) => {
  const undone = refoundings(facts);
  const last = Math.min(...undone.map((fact) => yearOf(fact) ?? Infinity));
  const again = factsMeaning(facts, 'founded').filter((fact) => (yearOf(fact) ?? 0) > last);
  const isRefounded = again.length < factsMeaning(facts, 'founded').length;
  return [
    ...refused(undone, 'The subject was founded again after this.'),
    ...refused(isRefounded ? again : [], 'It is a second founding, and a lead gives the first.'),
  ];
};

/** "Berlin is the capital of Prussia" is history unless Berlin's own facts still place it there. */
const incoming: Check = (facts) =>
  byMeaning(facts).flatMap(({ meaning: { agrees }, facts: own }) => {
    if (!agrees) return [];
    const places = factsMeaning(facts, ...agrees).map(nameOf);
    const alone = own.filter((fact) => fact.incoming && !places.includes(nameOf(fact)));
    return refused(alone, "The subject's own facts do not bear it out, so it may no longer hold.");
  });

/** Figures within this share of each other are one figure, rounded or converted twice. */
const TOLERANCE = 0.03;

function agree({ value: one, isOwn }: Fact, { value: other }: Fact, meaning: Meaning): boolean {
  if (one.kind === 'number' && other.kind === 'number')
    return (
      one.unit === other.unit &&
      Math.abs(one.amount - other.amount) <= (isOwn && !one.unit ? 0 : TOLERANCE) * Math.abs(one.amount)
    );
  if (one.kind === 'date' && other.kind === 'date') {
    if (one.earliest !== undefined || other.earliest !== undefined)
      return (one.earliest ?? one.year) <= other.year && (other.earliest ?? other.year) <= one.year;
    if (one.period || other.period) return true;
    const same = (part: 'month' | 'day'): boolean => !one[part] || !other[part] || one[part] === other[part];
    return one.year === other.year && (meaning.precision === 'year' || (same('month') && same('day')));
  }
  return false;
}

/** Where a meaning has one value and the record gives several, none is said, unless the rest of the record sides with one. */
const rivals: Check = (facts, { entity }) =>
  byMeaning(facts).flatMap(({ meaning, facts: all }) => {
    const own = all.filter(({ value, qualifiers }) => value.kind !== 'unknown' && !hasEnded(qualifiers));
    const isNested =
      meaning.nested &&
      (own[0]?.isOwn ? own.filter((fact) => !isCountry(fact)).length === 1 : (sourceOf(entity)?.nestsPlaces ?? true));
    if (!meaning.one || meaning.pick || isNested || own.length < 2) return [];
    const isFigure = own.every((fact) => !nameOf(fact));
    const same = (one: Fact, other: Fact): boolean =>
      isFigure ? agree(one, other, meaning) : nameOf(one) === nameOf(other);
    const best = bestOf(own);
    const others = own.filter((fact) => !best.includes(fact));
    const isSettled = (some: Fact[]): boolean =>
      some.length > 0 && some.every((one) => some.every((other) => same(one, other)));
    const believed = [
      best,
      best.filter((fact) => others.some((other) => other.standing === STANDING.inferred && same(fact, other))),
    ].find(isSettled);
    if (!believed) {
      return refused(own, 'The record gives several values, and they disagree.', true);
    }
    const outvoted = isFigure ? own.filter((fact) => !believed.some((other) => same(fact, other))) : [];
    return refused(outvoted, 'It disagrees with a better-founded value.', meaning.value === 'date');
  });

const sizes: Check = (facts) =>
  byMeaning(facts).flatMap(({ meaning: { atMost, atLeast }, facts: own }) => {
    const amounts = (some: Fact[]): number[] =>
      some.flatMap(({ value }) => (value.kind === 'number' ? value.amount : []));
    const [most = Infinity] = amounts(atMost ? factsMeaning(facts, atMost) : []);
    const [least = -Infinity] = amounts(atLeast ? factsMeaning(facts, atLeast) : []);
    const wrong = own.filter((fact) => amounts([fact]).some((amount) => amount > most || amount < least));
    return refused(wrong, "It does not fit the record's other figures.");
  });

/** DBpedia's founding of a town is often its latest charter, and the infobox then holds an earlier date too. */
const charters: Check = (facts, { kinds }) => {
  const own = kinds.includes('settlement') ? factsMeaning(facts, 'founded') : [];
  const years = (some: Fact[]): number[] => some.flatMap((fact) => yearOf(fact) ?? []);
  const isSpread =
    Math.max(...years(own)) - Math.min(...years([...own, ...factsMeaning(facts, 'firstRecorded')])) > GENERATION;
  return refused(isSpread ? own : [], 'The record gives beginnings that lie far apart.');
};

/** Where the first of several dates counts and is impossible, as 1923 is for a video game, the next is no better. */
const years: Check = (facts, { kinds }) =>
  byMeaning(facts).flatMap(({ meaning: { bounds }, facts: own }) => {
    const [first, last] = forKind(bounds, kinds) ?? [-Infinity, Infinity];
    const isImpossible = own.flatMap((fact) => yearOf(fact) ?? []).some((year) => year < first || year > last);
    return refused(isImpossible ? own : [], 'The record gives a date for it that is not possible here.');
  });

const DESCRIBED_SPAN = /\b(\d{4})(?: ?[-–] ?| to | and )(\d{4})\b/;

/** A description such as "1947–1989 country" outvotes a beginning or an end, if it agrees with the other. */
const spans: Check = (facts, { kinds }) => {
  const [, from, to] = DESCRIBED_SPAN.exec(factsMeaning(facts, 'description').map(nameOf).join('; ')) ?? [];
  if (!from || kinds.includes('person') || facts.some(({ isOwn }) => isOwn)) return [];
  const dates = [
    ...factsMeaning(facts, 'founded', 'start').map((fact) => ({ fact, year: Number(from) })),
    ...factsMeaning(facts, 'dissolved', 'end').map((fact) => ({ fact, year: Number(to) })),
  ].filter(({ fact }) => fact.value.kind === 'date');
  const wrong = dates.flatMap(({ fact, year }) => (yearOf(fact) === year ? [] : fact));
  return refused(
    wrong.length < dates.length ? wrong : [],
    "It disagrees with the years in the record's description.",
    true,
  );
};

const lateCounts: Check = (facts) => {
  const [end, ...others] = factsMeaning(facts, 'dissolved').flatMap((fact) => yearOf(fact) ?? []);
  if (end === undefined) return [];
  const isLate = ({ value, qualifiers }: Fact): boolean =>
    value.kind === 'number' && (qualifiers?.asOf ?? end) > Math.max(end, ...others);
  return refused(facts.filter(isLate), 'It was counted after the subject had ceased to exist.');
};

export const AGREEMENTS = [classes, life, years, charters, existence, spans, incoming, rivals, sizes, lateCounts];

/** What has ended stays where the lexicon says it in the past. Of a thing that is gone, its last state stays too. */
export function outdated(facts: readonly Fact[], isPast: boolean, isPerson: boolean): Refusal[] {
  const endOf = ({ qualifiers }: Fact): number =>
    hasEnded(qualifiers) ? Math.max(...(qualifiers?.periods ?? []).map(({ end = 0 }) => end)) : Infinity;
  return byMeaning(facts).flatMap(({ meaning: { history }, facts: own }) => {
    if (history) return [];
    const last = Math.max(...own.map(endOf));
    const isKept = (fact: Fact): boolean =>
      endOf(fact) === Infinity || (isPast && (isPerson || fact.meaning === 'class' || endOf(fact) === last));
    return own
      .filter((fact) => !isKept(fact))
      .map((fact) => ({ fact, reason: endOf(fact) ? `It ended in ${sayYear(endOf(fact))}.` : 'It has ended.' }));
  });
}

/** Rival dates that share a month or a year, cut down to what they share: 30 and 31 August 1867 give August 1867. */
export function withSharedDates(facts: readonly Fact[]): { facts: Fact[]; disputed: Fact[] } {
  const cut = new Map<Fact, Fact>();
  for (const { meaning, facts: own } of byMeaning(facts)) {
    const best = bestOf(own);
    const dates = best.flatMap(({ value }) => (value.kind === 'date' && !value.period ? value : []));
    const isRival = best.some((one) => best.some((other) => !agree(one, other, meaning)));
    if (!meaning.one || meaning.pick || !isRival || best.some(isPinned) || dates.length < best.length) continue;
    if (new Set(dates.map(({ year }) => year)).size > 1) continue;
    const sharesMonth = new Set(dates.flatMap(({ month }) => month ?? [])).size === 1;
    for (const fact of own) {
      const { value } = fact;
      if (value.kind === 'date')
        cut.set(fact, { ...fact, value: { ...value, day: undefined, month: sharesMonth ? value.month : undefined } });
    }
  }
  return { facts: facts.map((fact) => cut.get(fact) ?? fact), disputed: [...cut.keys()] };
}
