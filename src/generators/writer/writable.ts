// Which of an entity's facts belong in a lead. The selector scores each alone; these rules see them together.

import { sayDate } from '../../english/format.ts';
import type { Subject } from '../../facts/statements.ts';
import { isA } from '../../lexicon/ontology.ts';
import { wordsOf } from '../../rdf/strings.ts';
import { saysWhat } from '../../selection/narrow.ts';
import type { Sayable } from '../transformer/sayable.ts';

/** Catalogue numbers, and values that only qualify another: the title of a leader, the year of a census. */
const CLERICAL = new RegExp(
  `(Id|[cC]ode|Number|Title|Label|Direction|Abbreviation|Designation|Ranking|InYear|Record|Meaning|Prefix|Suffix|Url)$|^(${[
    'id|number|isbn|issn|oclc|lccn?|dcc|coden|icd\\w*|pubchem|drugbank|diseasesdb|medlineplus|omim|chEBI|fdaUniiCode',
    'emedicine\\w+|iupacName|inchi|background|season|currentSeason|related|seeAlso|added|is(?!PartOf)[A-Z]\\w+',
    'causalties|strength|ratio|fareZone|percentage\\w+|statistic\\w+|utcOffset|mediaType|computing(Media|Input)',
    '(pop|census|undrafted)(Year|Date)|year|gridReference|identificationSymbol|broadcastStationClass|teamName|grades',
    'url|sameAs|(exact|close)Match|image|logo|photo|thumbnail|homepage|website|(mainEntityOfP|p)age|mbox|email|telephone|identifier',
    'populationPlace|epoch|athletics|campus(Type)?|format',
  ].join('|')})$`,
);
const NO_VALUE = /^(none|n\/?a|unknown|various|other|tb[ad]|free agent|person function|[-–?]+)$/i;

const MARKUP = /\{\{|\}\}|\b\d+px\b/;

/** From the smallest kind of place to the largest. */
export const PLACES =
  'location locationCity city locatedInArea district county isPartOf region province state country locationCountry'.split(
    ' ',
  );
/** Several values of these are one place, at several scales. */
export const ONE_PLACE =
  /^((birth|death|resting|foundation|mouth|source)Place|placeOfBurial|hometown|headquarter|place|ground|garrison)$/;
/** Only one value of these is said. */
const SINGLE =
  /^(class|type|nationality|timeZone|demonym|motto|slogan|longName|leaderName|position|result|status|order|family|genus|division|kingdom|languageFamily|predecessor|successor)$/;

export const VENUE = /Stadi|Estadio|Estádio|Stade\b|Arena|\b(Park|Field|Ground|Road|Lane|Cent(re|er))\b/;

const MAX_IN_LIST = 3;
/** In square metres. */
const SMALLEST_TOWN = 50_000;

export function nameOf({ value }: Sayable): string | undefined {
  return value.kind === 'entity' ? value.name : value.kind === 'text' ? value.text : undefined;
}

export const isCountry = ({ value }: Sayable): boolean =>
  value.kind === 'entity' && (Boolean(value.demonym) || isA(value.classes, 'Country'));

export const hasDemonym = ({ value }: Sayable): boolean => value.kind === 'entity' && Boolean(value.demonym);

export const isPlace = ({ property, incoming }: Sayable): boolean => !incoming && PLACES.includes(property);

/** Whether a fact could stand in any lead about the subject. */
export function isWritable(fact: Sayable, { name, isPerson }: Subject, classes: readonly string[]): boolean {
  const text = nameOf(fact) ?? '';
  if (CLERICAL.test(fact.property) || NO_VALUE.test(text) || MARKUP.test(text) || text === name) return false;
  // A club's "position" is a league's name.
  if (fact.property === 'position' && !isPerson) return false;
  // An office holder's active years are those of one term.
  const hasTerms = isPerson
    ? ['Politician', 'OfficeHolder', 'Royalty'].some((kind) => isA(classes, kind))
    : !isA(classes, 'Band');
  if (fact.property.startsWith('activeYears') && hasTerms) return false;
  if (fact.property === 'instrument' && /^(singing|vocals?|human voice|voice|rapping)$/i.test(text)) return false;
  if (fact.property === 'demonym' && /[(,]/.test(text)) return false;
  // A range such as "45–60 minutes" is often extracted as −60.
  if (
    fact.value.kind === 'number' &&
    (fact.value.amount === 0 || (fact.value.amount < 0 && fact.property === 'runtime'))
  )
    return false;
  // DBpedia gives many a town's square kilometres as square metres.
  if (
    /^area(Total|Land)$/.test(fact.property) &&
    fact.value.kind === 'number' &&
    fact.value.amount < SMALLEST_TOWN &&
    isA(classes, 'PopulatedPlace')
  )
    return false;
  // "1719 Establishment" and "Eudicots" are no answer to what a thing is, and a year is no class.
  if (saysWhat(fact)) return fact.value.kind === 'entity' && !/^\d/.test(text);
  return !(fact.incoming && /^(occupation|type|class|country|language|nationality|genre)$/.test(fact.property));
}

/** `facts` are in order, the best first. What is left says nothing twice. */
export function unrepeated(facts: readonly Sayable[], isWork: boolean): Sayable[] {
  const dropped = new Set([...surplusPlaces(facts, isWork), ...vagueKinds(facts)]);
  const kept: Sayable[] = [];
  // A link that is given both ways is said from the entity's side.
  const linked = new Set(facts.filter(({ incoming }) => !incoming).map(nameOf));
  for (const fact of facts.filter((one) => !dropped.has(one) && !(one.incoming && linked.has(nameOf(one))))) {
    const alike = kept.filter(({ property, incoming }) => property === fact.property && incoming === fact.incoming);
    const most = !fact.incoming && SINGLE.test(fact.property) ? 1 : MAX_IN_LIST;
    const isSaid = kept.some((other) => isSameValue(other, fact) && ![other, fact].every(isOfLife));
    const isAnotherIncoming = fact.incoming && alike.length === 0 && kept.some(({ incoming }) => incoming);
    if (alike.length >= most || isAnotherIncoming || isSaid) continue;
    kept.push(fact);
  }
  return kept;
}

const isOfLife = ({ property, incoming }: Sayable): boolean => !incoming && /^(birth|death)/.test(property);

function isSameValue(one: Sayable, other: Sayable): boolean {
  if (one.value.kind === 'date' && other.value.kind === 'date') return sayDate(one.value) === sayDate(other.value);
  return nameOf(one) !== undefined && nameOf(one) === nameOf(other);
}

/** Of places that may lie inside each other in an order that no fact gives, all but the smallest and its country. */
function surplusPlaces(facts: readonly Sayable[], isWork: boolean): Sayable[] {
  const size = (fact: Sayable): number =>
    4 * Number(isCountry(fact)) -
    Number(nameOf(fact)?.includes(', ')) -
    2 * Number(fact.value.kind === 'entity' && isA(fact.value.classes, 'Settlement')) -
    4 * Number(fact.property === 'ground' && VENUE.test(nameOf(fact) ?? ''));
  const bySize = (some: Sayable[]): Sayable[] => some.sort((a, b) => size(a) - size(b));
  const own = facts.filter(({ incoming }) => !incoming);
  const properties = new Set(own.map(({ property }) => property).filter((property) => ONE_PLACE.test(property)));
  const surplus = [...properties].flatMap((name) => bySize(own.filter(({ property }) => property === name)).slice(1));

  const places = own.filter(isPlace);
  // Where one country is given as such, the others that it is "part of" are its history.
  const [given, ...more] = places.filter((fact) => fact.property === 'country' && hasDemonym(fact));
  const countries = given && more.length === 0 ? [given] : places.filter(isCountry);
  const rank = ({ property }: Sayable): number => PLACES.indexOf(property);
  const [smallest, ...others] = bySize(places.filter((fact) => !isCountry(fact)).sort((a, b) => rank(a) - rank(b)));
  const isInName = (fact: Sayable): boolean =>
    `${smallest && nameOf(smallest)}`.split(', ').includes(`${nameOf(fact)}`);
  const states = others.filter(({ property }) => /^(state|province)$/.test(property));
  const state = states.length === 1 && !`${smallest && nameOf(smallest)}`.includes(', ') ? states : [];
  // A river in two countries is in no one town.
  const isSpread = new Set(countries.map(nameOf)).size > 1;
  // A work is from a country, and its other places are where it was set or filmed.
  if (isWork) return [...surplus, ...places.filter((fact) => isSpread || !countries.includes(fact))];
  const kept = isSpread ? countries : [smallest, ...[...state, ...countries].filter((fact) => !isInName(fact))];
  return [...surplus, ...places.filter((fact) => !kept.includes(fact))];
}

/** "Writer" beside "science fiction writer", and a `type` that is no noun for the thing: "Private". */
function vagueKinds(facts: readonly Sayable[]): Sayable[] {
  const kinds = facts.filter((fact) => saysWhat(fact) || (fact.property === 'type' && !fact.incoming));
  const head = (fact: Sayable): string | undefined => wordsOf(nameOf(fact) ?? '').at(-1);
  const length = (fact: Sayable): number => wordsOf(nameOf(fact) ?? '').length;
  const refines = (fact: Sayable, other: Sayable): boolean =>
    head(fact) === head(other) && length(other) === 1 && length(fact) > 1;
  return kinds.filter(
    (fact) =>
      kinds.some((other) => refines(other, fact)) ||
      (fact.property === 'type' &&
        kinds.some(saysWhat) &&
        !kinds.some((other) => saysWhat(other) && refines(fact, other))),
  );
}
