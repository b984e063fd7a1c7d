// Where a thing is. DBpedia lists a town, its region and its country side by side, in no order, and a lead wants the
// smallest of them and then the country.

import { demonymOf, isRegionName } from '../english/demonyms.ts';
import { isAnyOf, isListed } from '../lexicon/kinds.ts';
import { isA } from '../lexicon/ontology.ts';
import { searchKey } from '../rdf/strings.ts';
import { DBR } from '../rdf/terms.ts';
import type { Fact } from './fact.ts';
import { bestOf, factsMeaning, nameOf, STANDING } from './fact.ts';
import { valuePhrase } from './naming.ts';
import type { Phrase } from './phrase.ts';
import { listed, phrase } from './phrase.ts';

export function isCountry(fact: Fact): boolean {
  return Boolean(demonymOf(nameOf(fact))) || (fact.value.kind === 'entity' && isA(fact.value.classes, 'Country'));
}

const REGION =
  /\b(County|Province|Region|Oblast|Governorate|Prefecture|District|Department|State|Territory|Voivodeship|Kingdom|Empire|Republic|Duchy|Principality|Electorate|Presidency|Colony|SSR|Raj|dynasty|Confederation)\b|shire$/;
const VENUE = /Stadi|Estadio|Estádio|Stade\b|\b(Arena|Park|Field|Ground|Cent(re|er))\b/;

/** Of values that may lie inside each other. `all` are the record's facts, whose strings may give the order. */
export function smallestOf(places: readonly Fact[], all: readonly Fact[]): Fact | undefined {
  const strings = all
    .filter(({ value, meaning }) => value.kind === 'text' && meaning === places[0]?.meaning)
    .map(nameOf);
  // "People from Lund Municipality" speaks for Lund.
  const categories = factsMeaning(all, 'category')
    .map(nameOf)
    .flatMap((name) => [name, name.replace(/ Municipality$|, [^,]+$/, '')]);
  const size = (fact: Fact): number => {
    const name = nameOf(fact);
    const is = (kind: string): boolean => fact.value.kind === 'entity' && isA(fact.value.classes, kind);
    const encloses = [...places.map(nameOf), ...strings].some((other) => other.split(', ').slice(1).includes(name));
    const signs: [boolean, number][] = [
      [isCountry(fact), 8],
      [encloses, 4],
      [is('AdministrativeRegion') || REGION.test(name.split(', ')[0] ?? '') || isRegionName(name), 3],
      [is('Settlement'), -2],
      [name.includes(', '), -1],
      [strings.some((text) => text.startsWith(name)), -2],
      [categories.some((category) => category.endsWith(` from ${name}`)), -1],
      // An infobox's birthplace sometimes takes in where the person lives.
      [fact.meaning === 'birthPlace' && factsMeaning(all, 'residence').map(nameOf).includes(name), 1.5],
      [fact.meaning === 'venue' && (is('Venue') || VENUE.test(name)), -6],
    ];
    return signs.reduce((total, [holds, weight]) => total + (holds ? weight : 0), 0);
  };
  return places.toSorted((a, b) => size(a) - size(b))[0];
}

export function distinctNames(facts: readonly Fact[]): Fact[] {
  return facts.filter(
    (fact, at) => facts.findIndex((other) => searchKey(nameOf(other)) === searchKey(nameOf(fact))) === at,
  );
}

const LEVELS = ['locality', 'district', 'province'];
const MAX_COUNTRIES = 4;

/** DBpedia lists a city's former countries beside its present one, so a country of today goes before any other. */
export function countriesOf(facts: readonly Fact[]): Fact[] {
  const given = bestOf(factsMeaning(facts, 'country')).filter(
    (fact) => fact.value.kind === 'entity' || isCountry(fact),
  );
  const named = distinctNames(given.length > 0 ? given : factsMeaning(facts, ...LEVELS).filter(isCountry));
  // DBpedia classes a Swiss canton as a country.
  const whole = named.filter((fact) => !/^Canton of /.test(nameOf(fact)));
  const all = whole.length > 0 ? whole : named;
  const isFormer = (fact: Fact): boolean =>
    isListed('goneStates', nameOf(fact)) || isListed('olderStates', nameOf(fact));
  const present = all.every(isFormer) ? all : all.filter((fact) => !isFormer(fact));
  const isInPart = present.some((fact) => /^(England|Scotland|Wales|Northern Ireland)$/.test(nameOf(fact)));
  return present.filter((fact) => !isInPart || nameOf(fact) !== 'United Kingdom');
}

/** From the smallest place to the country, or the countries that the thing is spread over. */
export function locationOf(
  facts: readonly Fact[],
  kinds: readonly string[],
  names: ReadonlySet<string>,
  own: string,
): Phrase {
  const say = (fact: Fact): Phrase => valuePhrase(fact, names);
  if (kinds.includes('country')) return listed(distinctNames(factsMeaning(facts, 'continent')).map(say));
  const countries = countriesOf(facts);
  if (countries.length > 1) {
    if (!isAnyOf(kinds, ['natural', 'route', 'park', 'bridge', 'event'])) return [];
    // A river's list of countries is often cut short, so a long one says that it is a part.
    const some = listed(countries.slice(0, countries.length > MAX_COUNTRIES ? 3 : undefined).map(say));
    return countries.length > MAX_COUNTRIES ? phrase('several countries, including ', some) : some;
  }
  // An infobox's weather table is "located" at "Cardiff Extremes".
  const isItself = (fact: Fact): boolean =>
    nameOf(fact) === own || (fact.standing === STANDING.raw && nameOf(fact).includes(own));
  // A river or a road passes through more regions than its record lists.
  const levels = (kinds.includes('river') ? [] : LEVELS).flatMap((level) => {
    const places = distinctNames(
      bestOf(factsMeaning(facts, level)).filter((fact) => !isCountry(fact) && !isItself(fact)),
    );
    const smallest = smallestOf(places, facts);
    const isInside = (fact: Fact): boolean =>
      smallest !== undefined && nameOf(smallest).split(', ').includes(nameOf(fact));
    // Several that are not known to nest may lie side by side, and then no one of them holds the whole.
    const isClear =
      places.every((fact) => fact === smallest || isInside(fact)) ||
      (!isAnyOf(kinds, ['route', 'bridge', 'lake', 'park']) &&
        smallest?.value.kind === 'entity' &&
        smallest.value.iri.startsWith(DBR));
    return smallest && isClear ? [smallest] : [];
  });
  const [smallest] = levels;
  const province = levels.find((fact) => fact !== smallest && fact.meaning === 'province');
  const chain = [smallest, smallest && nameOf(smallest).includes(', ') ? undefined : province, ...countries].filter(
    (fact) => fact !== undefined,
  );
  const unsaid = chain.filter(
    (fact, at) => !chain.slice(0, at).some((other) => nameOf(other).split(', ').includes(nameOf(fact))),
  );
  // Only the first takes its article: "in Ohio, United States".
  return unsaid.flatMap((fact, at) =>
    at === 0
      ? say(fact)
      : phrase(
          ', ',
          say(fact).filter(({ triples }) => triples),
        ),
  );
}
