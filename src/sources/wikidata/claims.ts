// Wikidata's statements, from JSON or RDF, as triples that keep what their ranks and qualifiers say.

import type { QualifierRole } from '../../lexicon/schema.ts';
import { entryOf, isUnread, QUALIFIER_VALUES, QUALIFIERS, UNITS } from '../../lexicon/vocabularies.ts';
import { misleadsBare } from '../../rdf/qualifiers.ts';
import { DATATYPES, PERIOD, UNKNOWN_VALUE, WD, WDT, XSD } from '../../rdf/terms.ts';
import type { Citation, Period, Qualifiers, Triple } from '../../rdf/types.ts';
import { periodOf } from '../../rdf/values.ts';
import { bestCitations, citationOf } from './citations.ts';

/** The year is as people count it, with no year 0. `precision` is Wikidata's: 11 is a day, 7 a century. */
export interface Time {
  kind: 'time';
  year: number;
  month: number;
  day: number;
  precision: number;
}

export type ClaimValue =
  | Time
  | { kind: 'item'; id: string }
  | { kind: 'quantity'; amount: number; unit: string | undefined }
  | { kind: 'string'; text: string }
  | { kind: 'unknown' }
  /** A literal that is already in the project's own form. */
  | { kind: 'literal'; object: string; datatype: string };

export interface Claim {
  property: string;
  rank: 'preferred' | 'normal' | 'deprecated';
  /** Undefined for "no value", and for what no text says, such as a position. */
  value: ClaimValue | undefined;
  /** Those of "no value" are left out: an end time of "no value" says that it has not ended. */
  qualifiers: Snak[];
  references?: Snak[][];
}

export interface Snak {
  property: string;
  value: ClaimValue | undefined;
}

export const PRECISION = { millennium: 6, century: 7, decade: 8, year: 9, month: 10, day: 11 };

/** For one property, with an entry in the lexicon and without. */
const MAX_VALUES = { withEntry: 24, without: 3 };
/** Of items and properties together. The API names 50 in a request. */
const MAX_LABELS = 300;

/** The result does not depend on the order of the claims, which RDF does not keep. */
export function triplesOfClaims(entity: string, claims: readonly Claim[]): Triple[] {
  const usable = claims.filter(({ property, rank }) => rank !== 'deprecated' && !isUnread(WDT + property));
  const properties = [...new Set(usable.map(({ property }) => property))].sort(byNumber);
  const lists = properties.map((property) =>
    valuesOf(usable.filter((claim) => claim.property === property)).map((term) => ({
      subject: entity,
      predicate: WDT + property,
      ...term,
    })),
  );
  // What a lead can say has the first call on the labels.
  const named = new Set<string>();
  const fits = (triples: Triple[]): boolean => {
    const nodes = triples.flatMap(({ predicate, object, datatype }) => (datatype ? predicate : [predicate, object]));
    if (new Set([...named, ...nodes]).size > MAX_LABELS) return false;
    for (const node of nodes) named.add(node);
    return true;
  };
  const hasEntry = ([first]: Triple[]): number => Number(Boolean(first && entryOf(first.predicate)));
  const kept = new Set(lists.toSorted((a, b) => hasEntry(b) - hasEntry(a)).filter(fits));
  return lists.filter((triples) => kept.has(triples)).flat();
}

/** Low numbers went to the best-known items, so this order puts "writer" before "children's writer". */
export const byNumber = new Intl.Collator('en', { numeric: true }).compare;

type Term = Pick<Triple, 'object' | 'datatype' | 'qualifiers' | 'citations'>;

/** The claims are those of one property. Without an entry, only what holds today is kept. */
function valuesOf(claims: readonly Claim[]): Term[] {
  const hasEntry = Boolean(entryOf(WDT + claims[0]?.property));
  const isRanked = claims.some(({ rank }) => rank === 'preferred');
  const read = latestCounts(
    claims.filter(({ rank, value }) => !isRanked || rank === 'preferred' || value?.kind === 'item'),
  ).flatMap((claim) => {
    const term = claim.value && termOf(claim.value, hasEntry);
    const qualifiers = qualifiersOf(claim, isRanked && claim.rank !== 'preferred');
    return term ? { ...term, qualifiers, citations: citationsOf(claim) } : [];
  });
  const terms = [...new Set(read.map(({ object }) => object))].map((object) =>
    merged(read.filter((term) => term.object === object)),
  );
  const isStale = ({ qualifiers }: Term): number => Number(misleadsBare(qualifiers));
  return terms
    .filter((term) => hasEntry || !isStale(term))
    .sort((a, b) => isStale(a) - isStale(b) || byNumber(a.object, b.object))
    .slice(0, hasEntry ? MAX_VALUES.withEntry : MAX_VALUES.without);
}

/** Of a series of counts, the latest of the whole. Counts of parts are kept only where there is no such count. */
function latestCounts(claims: readonly Claim[]): readonly Claim[] {
  const counts = claims.filter(({ value }) => value?.kind === 'quantity');
  if (counts.length === 0) return claims;
  const whole = counts.filter((claim) => !misleadsBare(qualifiersOf(claim, false)));
  const series = whole.length > 0 ? whole : counts;
  const takenOn = (claim: Claim): number => {
    const time = timeIn(claim, 'asOf');
    return time ? time.year * 400 + (time.precision > PRECISION.year ? time.month * 32 + time.day : 0) : -Infinity;
  };
  const latest = Math.max(...series.map(takenOn));
  return series.filter((claim) => takenOn(claim) === latest);
}

function timeIn({ qualifiers }: Claim, role: QualifierRole): Time | undefined {
  const times = qualifiers.flatMap(({ property, value }) =>
    QUALIFIERS.get(property) === role && value?.kind === 'time' ? value : [],
  );
  // Two rival years give none, and a decade or a century is no year.
  const [time] = times;
  return time && time.precision >= PRECISION.year && times.every(({ year }) => year === time.year) ? time : undefined;
}

function qualifiersOf(claim: Claim, isOutranked: boolean): Qualifiers {
  // Any qualifier of a figure may narrow it: a sex, a method of counting, a region.
  const otherwise = claim.value?.kind === 'quantity' ? 'narrowed' : 'harmless';
  const roles = new Set(
    claim.qualifiers.map(
      ({ property, value }) =>
        (value?.kind === 'item' && QUALIFIER_VALUES.get(value.id)) || (QUALIFIERS.get(property) ?? otherwise),
    ),
  );
  // On a value that is no date or figure, "circa" is about its years.
  const hasExactYears = !roles.has('circa') || claim.value?.kind !== 'item';
  const [start, end, asOf] = (['start', 'end', 'asOf'] as const).map((role) =>
    hasExactYears ? timeIn(claim, role)?.year : undefined,
  );
  const isOver = (roles.has('end') || roles.has('ended')) && (end ?? 0) <= new Date().getFullYear();
  const period: Period = { ...(start && { start }), ...(isOver && end && { end }), ...(isOver && { hasEnded: true }) };
  return {
    ...((start || isOver) && { periods: [period] }),
    ...(asOf && { asOf }),
    ...(roles.has('circa') && hasExactYears && { circa: true }),
    ...(roles.has('attributed') && { attributed: true }),
    ...(roles.has('disputed') && { disputed: true }),
    ...(roles.has('narrowed') && { narrowed: true }),
    ...(isOutranked && { outranked: true }),
  };
}

function citationsOf({ references = [] }: Claim): Citation[] {
  return references.flatMap(
    (snaks) =>
      citationOf(
        snaks.map(({ property, value }) => [
          property,
          value && value.kind !== 'unknown' ? termOf(value, true)?.object : undefined,
        ]),
      ) ?? [],
  );
}

/** Several statements of one value, such as the terms of an office, as one. The plainest speaks for them all. */
function merged(terms: readonly Term[]): Term {
  const doubts = ({ qualifiers: { attributed, disputed, narrowed } = {} }: Term): number =>
    Number(Boolean(attributed || disputed || narrowed));
  const standing = (term: Term): number => 2 * doubts(term) + Number(Boolean(term.qualifiers?.outranked));
  const key = ({ qualifiers }: Term): string => JSON.stringify(qualifiers);
  const sorted = terms.toSorted((a, b) => standing(a) - standing(b) || byNumber(key(a), key(b)));
  const { qualifiers: own, citations: _, ...term } = sorted[0] as Term;
  const alike = sorted.filter((other) => doubts(other) === doubts({ ...term, qualifiers: own }));
  const periods = alike
    .flatMap(({ qualifiers }) => qualifiers?.periods ?? [{}])
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
  const qualifiers = { ...own, ...(alike.some((other) => other.qualifiers?.periods) && { periods }) };
  const citations = bestCitations(alike.flatMap((other) => other.citations ?? []));
  return {
    ...term,
    ...(Object.keys(qualifiers).length > 0 && { qualifiers }),
    ...(citations.length > 0 && { citations }),
  };
}

/** Most strings are identifiers, so a string is read only where the lexicon asks for it. */
function termOf(value: ClaimValue, hasEntry: boolean): Term | undefined {
  if (value.kind === 'item') return { object: WD + value.id };
  if (value.kind === 'unknown') return hasEntry ? { object: UNKNOWN_VALUE } : undefined;
  if (value.kind === 'string') return hasEntry ? { object: value.text, datatype: `${XSD}string` } : undefined;
  if (value.kind === 'literal') return { object: value.object, datatype: value.datatype };
  if (value.kind === 'time') return timeTerm(value);
  if (!value.unit) return { object: String(value.amount), datatype: `${XSD}double` };
  const unit = UNITS.get(value.unit);
  return unit ? { object: String(value.amount), datatype: DATATYPES + unit } : undefined;
}

/** A literal that holds no more than is known: "1802", and never the "1802-01-01" that Wikidata stores. */
function timeTerm({ year, month, day, precision }: Time): Term | undefined {
  if (precision < PRECISION.millennium || !year || Math.abs(year) > 9999) return undefined;
  if (precision < PRECISION.year)
    return { object: periodOf(year, 10 ** (PRECISION.year - precision)), datatype: PERIOD };
  const known = Math.min(precision - PRECISION.year, month ? (day ? 2 : 1) : 0);
  const parts = [month, day].slice(0, known).map((part) => String(part).padStart(2, '0'));
  return {
    object: (year < 0 ? '-' : '') + [String(Math.abs(year)).padStart(4, '0'), ...parts].join('-'),
    datatype: XSD + ['gYear', 'gYearMonth', 'date'][known],
  };
}

/** The numbers of a timestamp such as `+1952-03-11T00:00:00Z`, as they are written. */
export function readTimestamp(text: string): Pick<Time, 'year' | 'month' | 'day'> {
  const [, year = 0, month = 0, day = 0] = /^([+-]?\d+)-(\d\d)-(\d\d)/.exec(text)?.map(Number) ?? [];
  return { year, month, day };
}
