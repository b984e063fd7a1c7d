// Wikidata's statements, from JSON or RDF, reduced to the plain triples that are true and can be said.

import { DATATYPES, PERIOD, WD, WDT, XSD } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { periodOf } from '../../rdf/values.ts';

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
  /** A literal that is already in the project's own form. */
  | { kind: 'literal'; object: string; datatype: string };

export interface Claim {
  property: string;
  rank: 'preferred' | 'normal' | 'deprecated';
  /** Undefined for "unknown value", "no value", and what no text says, such as an identifier. */
  value: ClaimValue | undefined;
  hasEnded?: boolean;
  /** The year that a count or a measure was taken in. */
  asOf?: number;
}

export const PRECISION = { millennium: 6, century: 7, decade: 8, year: 9, month: 10, day: 11 };
export const MAX_VALUES = 12;

/** These tie an item to Wikimedia's own pages, or only spell its name. */
const HOUSEKEEPING = new Set(
  `P734 P735 P910 P1151 P1343 P1424 P1464 P1465 P1740 P1791 P1792 P1889 P2354 P2959 P3876 P4195 P5008 P5125
  P6104 P7084 P7763 P7867 P8744 P8989 P9241 P10280 P10689`.split(/\s+/),
);
const [HUMAN, DISSOLVED] = ['Q5', 'P576'];

const UNITS = new Map(
  Object.entries({
    Q174789: 'millimetre',
    Q174728: 'centimetre',
    Q11573: 'metre',
    Q828224: 'kilometre',
    Q218593: 'inch',
    Q3710: 'foot',
    Q253276: 'mile',
    Q25343: 'squareMetre',
    Q35852: 'hectare',
    Q712226: 'squareKilometre',
    Q81292: 'acre',
    Q232291: 'squareMile',
    Q41803: 'gram',
    Q11570: 'kilogram',
    Q191118: 'tonne',
    Q100995: 'pound',
    Q11574: 'second',
    Q7727: 'minute',
    Q25235: 'hour',
    Q573: 'day',
    Q4917: 'usDollar',
    Q4916: 'euro',
    Q25224: 'poundSterling',
  }),
);

/** The result does not depend on the order of the claims, which RDF does not keep. */
export function truthy(entity: string, claims: readonly Claim[]): Triple[] {
  // A person's past is their story. A city's former country, said without its dates, would be false.
  const isHistory = claims.some(
    ({ property, value, rank }) =>
      rank !== 'deprecated' && (property === DISSOLVED || (property === 'P31' && idOf(value) === HUMAN)),
  );
  const usable = claims.filter(
    ({ property, rank, hasEnded }) => rank !== 'deprecated' && !HOUSEKEEPING.has(property) && (isHistory || !hasEnded),
  );
  return [...new Set(usable.map(({ property }) => property))].sort(byNumber).flatMap((property) => {
    const values = best(usable.filter((claim) => claim.property === property)).flatMap(
      ({ value }) => (value && termOf(value)) ?? [],
    );
    return [...new Map(values.map((term) => [term.object, term])).values()]
      .sort((a, b) => byNumber(a.object, b.object))
      .slice(0, MAX_VALUES)
      .map((term) => ({ subject: entity, predicate: WDT + property, ...term }));
  });
}

/** Low numbers went to the best-known items, so this order puts "writer" before "children's writer". */
const byNumber = new Intl.Collator('en', { numeric: true }).compare;

function idOf(value: ClaimValue | undefined): string | undefined {
  return value?.kind === 'item' ? value.id : undefined;
}

/** The preferred claims where there are any, and of a series of counts the latest. */
function best(claims: Claim[]): Claim[] {
  const preferred = claims.filter(({ rank }) => rank === 'preferred');
  const ranked = preferred.length > 0 ? preferred : claims;
  const latest = Math.max(...ranked.map(({ asOf = -Infinity }) => asOf));
  return ranked.filter(({ value, asOf = -Infinity }) => value?.kind !== 'quantity' || asOf === latest);
}

type Term = Pick<Triple, 'object' | 'datatype'>;

function termOf(value: ClaimValue): Term | undefined {
  if (value.kind === 'item') return { object: WD + value.id };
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
