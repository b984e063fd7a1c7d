// The sentences of a lead, as the facts that each is to say.

import { saysWhat } from '../../selection/narrow.ts';
import { stageOf } from '../transformer/arrange.ts';
import type { Sayable } from '../transformer/sayable.ts';
import { hasDemonym, isCountry, isPlace, PLACES } from './writable.ts';

const MAX_IN_SENTENCE = 4;
const MAKERS = ['director', 'author', 'artist', 'musicalArtist', 'musicalBand', 'developer', 'creator'];

/** Two properties that make one clause: "from 1976 to 1982". */
const PARTNERS = [
  ['birthDate', 'birthPlace'],
  ['deathDate', 'deathPlace'],
  ['activeYearsStartDate', 'activeYearsEndDate'],
  ['serviceStartDate', 'serviceEndDate'],
  ['productionStartDate', 'productionEndDate'],
  ['routeStart', 'routeEnd'],
  ['predecessor', 'successor'],
  ['previousWork', 'subsequentWork'],
  ['foundingDate', 'foundedBy'],
  ['date', 'place'],
];

/** A `national` thing is "a British band", where another is "a town in the United Kingdom". */
type Kind = 'person' | 'national' | 'thing';

export const isKind = (fact: Sayable): boolean => saysWhat(fact) || (fact.property === 'type' && !fact.incoming);

/** `mayJoin` says whether a fact can share a sentence with another. */
export function outline(chosen: readonly Sayable[], kind: Kind, mayJoin: (fact: Sayable) => boolean): Sayable[][] {
  const opening = openingOf(chosen, kind);
  const rest = chosen.filter((fact) => !opening.includes(fact)).sort((a, b) => stageOf(a) - stageOf(b));
  const clauses: Sayable[][] = [];
  for (const fact of rest) {
    const clause = clauses.find(([first]) => first?.words === fact.words && first.incoming === fact.incoming);
    if (clause) clause.push(fact);
    else clauses.push([fact]);
  }

  const own = (property?: string): Sayable[] | undefined =>
    clauses.find(([first]) => first?.property === property && !first?.incoming);
  const paired = new Set<Sayable[]>();
  for (const [first, second] of PARTNERS.map((properties) => properties.map(own))) {
    if (!first || !second || first.length + second.length > MAX_IN_SENTENCE) continue;
    first.push(...second.splice(0));
    paired.add(first);
  }

  const sentences: Sayable[][] = [];
  let open: Sayable[] | undefined;
  for (const clause of clauses.filter(({ length }) => length > 0)) {
    const joins = !paired.has(clause) && clause.every((fact) => !fact.incoming && mayJoin(fact));
    // Two lists in one sentence would run into each other.
    if (joins && open && Math.min(open.length, clause.length) === 1 && open.length + clause.length <= MAX_IN_SENTENCE) {
      open.push(...clause);
      open = undefined;
    } else {
      sentences.push(clause);
      if (joins) open = clause;
    }
  }
  return [opening, ...sentences].filter(({ length }) => length > 0);
}

/** What the entity is, with a person's dates and nationality, or a thing's maker or place. */
function openingOf(chosen: readonly Sayable[], kind: Kind): Sayable[] {
  const isPerson = kind === 'person';
  const having = (name?: string): Sayable[] =>
    chosen.filter(({ property, incoming }) => property === name && !incoming);
  const kinds = chosen.filter(isPerson ? saysWhat : isKind).slice(0, isPerson ? 3 : 1);
  if (isPerson) {
    const nationality = having('nationality').filter(hasDemonym).slice(0, 1);
    return kinds.length > 0 ? [...having('birthDate'), ...having('deathDate'), ...nationality, ...kinds] : [];
  }
  const size = (fact: Sayable): number => (isCountry(fact) ? PLACES.length : PLACES.indexOf(fact.property));
  const places = chosen
    .filter(isPlace)
    .sort((a, b) => size(a) - size(b))
    .slice(0, 3);
  const makers = having(MAKERS.find((name) => having(name).length > 0));
  const countries = having('country');
  const nation = countries.length === 1 ? countries.filter(hasDemonym) : [];
  const isNational = kind === 'national' && nation.length === places.length;
  return kinds.length > 0 && (makers.length > 0 || isNational)
    ? [...nation, ...kinds, ...makers]
    : [...kinds, ...places];
}
