// Whether an entity is spoken of in the past: a person who has died, a thing that is gone, an event that is over.

import { isAnyOf, isListed } from '../lexicon/kinds.ts';
import { patternOf } from '../lexicon/meanings.ts';
import { CLASSES } from '../lexicon/vocabularies.ts';
import { hasEnded } from '../rdf/qualifiers.ts';
import type { Fact } from './fact.ts';
import { entryOfFact, factsMeaning, nameOf, yearOf } from './fact.ts';

/** Nobody born longer ago than this is spoken of in the present tense. */
const LIFETIME = 110;
/** Nor is anybody who was at work longer ago than this. */
const CAREER = 95;

export function isLongAgo(birthYear: number): boolean {
  return birthYear < new Date().getFullYear() - LIFETIME;
}

/** A description that says so itself: "former country", "(1755–1839)". */
export const FORMER =
  /^(former|defunct|abolished|demolished|destroyed|disbanded|historical(?= (country|state|kingdom|empire|(\S+ )?(monarchy|republic)))) /i;
export const CLOSED_YEARS = /\((?:c\. ?)?(\d{1,4})(?: BCE?)? ?[-–] ?(?:c\. ?)?(\d{1,4})(?: BCE?)?\)$/;
/** "An empire in Europe between 1871 and 1918", "the German currency until 1948". */
export const UNTIL =
  /,? (?:from \d{3,4} ?(?:to|until|[-–]) ?|between \d{3,4} and |until (?:\p{Lu}\p{Ll}+ )?)(\d{3,4})$/u;
/** Years that lie closer together than this, and within living memory, may be those of a term of office. */
const SHORT_LIFE = 25;

function endsInLifeYears(description: string): boolean {
  const [from, to] = (CLOSED_YEARS.exec(description)?.slice(1) ?? []).map(Number);
  return (
    from !== undefined && to !== undefined && (to - from >= SHORT_LIFE || to < new Date().getFullYear() - CAREER / 2)
  );
}

/** A bridge that was "built between 1871 and 1874" still stands. */
function isOver(description: string): boolean {
  return (
    Number(UNTIL.exec(description.replace(/ \(.*\)$/, ''))?.[1]) < new Date().getFullYear() &&
    !/\b\p{Ll}+(ed|lt)\b/u.test(description.replace(/\b(existed|used|lasted|unified|armed)\b/g, ''))
  );
}

export function isGone(facts: readonly Fact[], kinds: readonly string[]): boolean {
  if (kinds.includes('character')) return false;
  const now = new Date().getFullYear();
  // The description in a graph of one's own may be of anything.
  const texts = (meaning: string): string[] =>
    factsMeaning(facts, meaning).flatMap((fact) => (fact.isOwn && meaning === 'description' ? [] : nameOf(fact)));
  if (kinds.includes('event') && [...texts('state'), ...texts('result')].some((text) => /ongoing/i.test(text)))
    return false;

  const hasEnd = facts.some((fact) => {
    const { ends, endsIf } = entryOfFact(fact) ?? {};
    if (endsIf)
      return !isAnyOf(kinds, ['work', 'person', 'settlement']) && patternOf(endsIf).test(nameOf(fact).toLowerCase());
    return isAnyOf(kinds, ends) && !isToCome(fact);
  });
  const isRun = ({ value }: Fact): boolean => value.kind === 'date' && /^between /.test(value.period ?? '');
  if (hasEnd || (kinds.includes('periodical') && factsMeaning(facts, 'published').some(isRun))) return true;

  if (kinds.includes('person')) {
    const births = factsMeaning(facts, 'birthDate').flatMap((fact) => yearOf(fact) ?? []);
    if (births.length > 0) return births.every(isLongAgo);
    const active = [
      ...factsMeaning(facts, 'flourished', 'activeFrom', 'activeUntil').map(yearOf),
      ...texts('definition').flatMap(
        (text) =>
          /\b(?:\p{Lu}\p{Ll}+|AD|[-–]|to) ?(\d{2,4})(?: (?:AD|BC|B?CE))?\W*$/u.exec(text)?.slice(1).map(Number) ?? [],
      ),
      ...texts('description').flatMap((text) => UNTIL.exec(text)?.slice(1).map(Number) ?? []),
      ...facts.flatMap(({ qualifiers }) => (qualifiers?.periods ?? []).map(({ start }) => start)),
    ];
    return (
      active.some((year = now) => year < now - CAREER) ||
      texts('description').some((text) => endsInLifeYears(text) || /^ancient |[,(] ?(died|d\.) \d{3,4}/i.test(text))
    );
  }
  const isOfPastYear = (text: string): boolean => Number(/^(\d{4}) /.exec(text)?.[1]) < now;
  if (kinds.includes('event') && texts('start').length === 0 && texts('description').some(isOfPastYear)) return true;
  if (kinds.includes('conflict') && factsMeaning(facts, 'start').length === 0) return true;
  const isEndedClass = ({ value, qualifiers }: Fact): boolean => {
    const entry = value.kind === 'entity' && !hasEnded(qualifiers) ? CLASSES.get(value.iri) : undefined;
    // A living city may also be classed as the historical country that it once was.
    return entry?.ended === true && kinds.includes(entry.kind ?? '');
  };
  const canEnd = isAnyOf(kinds, ['place', 'organisation', 'periodical', 'ship']);
  // A "former church" still stands, and is what it is called.
  const isFormer =
    canEnd &&
    !kinds.includes('building') &&
    texts('description').some((text) => FORMER.test(text) && !/^former capital/i.test(text));
  const countries = texts('country');
  const isOfGoneState =
    kinds.includes('region') && countries.length > 0 && countries.every((name) => isListed('goneStates', name));
  const hasLapsed =
    (isAnyOf(kinds, ['country', 'region', 'organisation', 'other']) || kinds[0] === 'place') &&
    texts('description').some(isOver);
  return isFormer || hasLapsed || isOfGoneState || (canEnd && factsMeaning(facts, 'class').some(isEndedClass));
}

export function isToCome({ value }: Fact): boolean {
  if (value.kind !== 'date' || value.period) return false;
  return value.year >= 1970 && Date.UTC(value.year, (value.month ?? 1) - 1, value.day ?? 1) > Date.now();
}
