// Reads an item's claims from Wikidata's RDF: its full statements where the graph has them, and
// otherwise the bare `wdt:` triples.

import { propertyName } from '../../lexicon/mapping.ts';
import type { Graph } from '../../rdf/graph.ts';
import { isItem, localName, WDT, XSD } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { type Claim, type ClaimValue, PRECISION, readTimestamp, type Time } from './claims.ts';

export const WIKIBASE = 'http://wikiba.se/ontology#';
export const PROP = 'http://www.wikidata.org/prop/';
export const END_TIME = `${PROP}qualifier/P582`;
export const POINT_IN_TIME = `${PROP}qualifier/P585`;

const [JULIAN, NO_UNIT] = ['Q1985786', 'Q199'];
const RANKS: Record<string, Claim['rank']> = { PreferredRank: 'preferred', DeprecatedRank: 'deprecated' };

export function claimsInGraph(graph: Graph, entity: string): Claim[] {
  const own = graph.outgoing(entity);
  const full = own
    .filter(({ predicate, object }) => predicate === PROP + localName(predicate) && graph.outgoing(object).length > 0)
    .map(({ predicate, object }) => fullClaim(graph, localName(predicate), object));
  const stated = new Set(full.map(({ property }) => property));
  const bare = own
    .filter(({ predicate }) => predicate.startsWith(WDT) && !stated.has(localName(predicate)))
    .map((triple): Claim => ({ property: localName(triple.predicate), rank: 'normal', value: bareValue(triple) }));
  return [...full, ...bare];
}

function fullClaim(graph: Graph, property: string, statement: string): Claim {
  const find = (predicate: string): Triple | undefined =>
    graph.outgoing(statement).find((t) => t.predicate === predicate);
  const simple = find(`${PROP}statement/${property}`);
  const node = find(`${PROP}statement/value/${property}`)?.object ?? '';
  const asOf = find(POINT_IN_TIME);
  return {
    property,
    rank: RANKS[localName(find(`${WIKIBASE}rank`)?.object ?? '')] ?? 'normal',
    value: nodeValue(graph, node) ?? (simple && bareValue({ ...simple, predicate: WDT + property })),
    hasEnded: Boolean(find(END_TIME)?.datatype),
    asOf: asOf?.datatype ? readTimestamp(asOf.object).year : undefined,
  };
}

/** A value node is the only place where the RDF gives a date's precision and a quantity's unit. */
function nodeValue(graph: Graph, node: string): ClaimValue | undefined {
  const [time, precision, calendar = '', amount, unit = NO_UNIT] = [
    'timeValue',
    'timePrecision',
    'timeCalendarModel',
    'quantityAmount',
    'quantityUnit',
  ].map((name) => graph.objects(node, WIKIBASE + name)[0]);
  if (time && precision) return timeOf(time, Number(precision), localName(calendar) === JULIAN);
  if (!amount) return undefined;
  return { kind: 'quantity', amount: Number(amount), unit: localName(unit) === NO_UNIT ? undefined : localName(unit) };
}

function bareValue({ predicate, object, datatype }: Triple): ClaimValue | undefined {
  // "Unknown value" is a blank node or a made-up IRI, and so no item.
  if (!datatype) return isItem(object) ? { kind: 'item', id: localName(object) } : undefined;
  if (datatype === `${XSD}dateTime`) {
    // The precision is lost, and a first of the month may be padding.
    const { month, day } = readTimestamp(object);
    return timeOf(object, day > 1 ? PRECISION.day : month > 1 ? PRECISION.month : PRECISION.year, false);
  }
  if (datatype === `${XSD}decimal`) {
    // The unit is lost, so only a count can be said.
    const isCount = /^(population|numberOf)/.test(propertyName(predicate));
    return isCount ? { kind: 'quantity', amount: Number(object), unit: undefined } : undefined;
  }
  return /(string|wktLiteral|MathML)$/i.test(datatype) ? undefined : { kind: 'literal', object, datatype };
}

/** The RDF turns a Julian day into a Gregorian one, and from a year's precision up writes 1 BC as year 0. */
function timeOf(timestamp: string, precision: number, isJulian: boolean): Time {
  const written = readTimestamp(timestamp);
  const { year, month, day } = isJulian && precision >= PRECISION.day ? toJulian(written) : written;
  return { kind: 'time', year: year <= 0 && precision >= PRECISION.year ? year - 1 : year, month, day, precision };
}

type Day = Pick<Time, 'year' | 'month' | 'day'>;

function toJulian({ year, month, day }: Day): Day {
  const DAY_MS = 86_400_000;
  // The Julian calendar repeats every four years, and agrees with the Gregorian from March 200 to February 300.
  const anchor = new Date(0).setUTCFullYear(204, 0, 1);
  const days = (new Date(0).setUTCFullYear(year, month - 1, day) - anchor) / DAY_MS;
  const cycles = Math.floor(days / 1461);
  const date = new Date(anchor + (days - cycles * 1461) * DAY_MS);
  return { year: date.getUTCFullYear() + 4 * cycles, month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}
