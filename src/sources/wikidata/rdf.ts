// Reads an item's claims from Wikidata's RDF: its full statements where the graph has them, and
// otherwise the bare `wdt:` triples.

import { hasTrait, propertyName } from '../../lexicon/properties.ts';
import type { Graph } from '../../rdf/graph.ts';
import { isBlank, isItem, localName, WDT, XSD } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { type Claim, type ClaimValue, PRECISION, readTimestamp, type Snak, type Time } from './claims.ts';

export const WIKIBASE = 'http://wikiba.se/ontology#';
export const PROP = 'http://www.wikidata.org/prop/';
export const DERIVED_FROM = 'http://www.w3.org/ns/prov#wasDerivedFrom';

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
    .map(
      (triple): Claim => ({
        property: localName(triple.predicate),
        rank: 'normal',
        value: bareValue(triple),
        qualifiers: [],
      }),
    );
  return [...full, ...bare];
}

function fullClaim(graph: Graph, property: string, statement: string): Claim {
  return {
    property,
    rank: RANKS[localName(graph.objects(statement, `${WIKIBASE}rank`)[0] ?? '')] ?? 'normal',
    value: valuesOf(graph, statement, 'statement', property)[0],
    qualifiers: snaksOf(graph, statement, 'qualifier'),
    references: graph.objects(statement, DERIVED_FROM).map((reference) => snaksOf(graph, reference, 'reference')),
  };
}

type Role = 'statement' | 'qualifier' | 'reference';

function snaksOf(graph: Graph, node: string, role: Role): Snak[] {
  const properties = graph
    .outgoing(node)
    .flatMap(({ predicate }) => (predicate === `${PROP}${role}/${localName(predicate)}` ? localName(predicate) : []));
  return [...new Set(properties)].flatMap((property) =>
    valuesOf(graph, node, role, property).map((value) => ({ property, value })),
  );
}

/** A value node, where there is one, says more than the simple value. */
function valuesOf(graph: Graph, node: string, role: Role, id: string): (ClaimValue | undefined)[] {
  const full = graph.objects(node, `${PROP}${role}/value/${id}`).flatMap((value) => nodeValue(graph, value) ?? []);
  if (full.length > 0) return full;
  const simple = graph.outgoing(node).filter(({ predicate }) => predicate === `${PROP}${role}/${id}`);
  return simple.map(
    (triple) =>
      bareValue({ ...triple, predicate: WDT + id }) ??
      // Addresses and titles are no facts, but they are what a reference is made of.
      (role === 'reference' ? { kind: 'string', text: triple.object } : undefined),
  );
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
  if (!datatype) {
    // "Unknown value" is a blank node or a made-up IRI.
    if (isBlank(object) || object.includes('/.well-known/genid/')) return { kind: 'unknown' };
    return isItem(object) ? { kind: 'item', id: localName(object) } : undefined;
  }
  if (datatype === `${XSD}string`) return { kind: 'string', text: object };
  if (datatype === `${XSD}dateTime`) {
    // The precision is lost, and a first of the month may be padding.
    const { month, day } = readTimestamp(object);
    return timeOf(object, day > 1 ? PRECISION.day : month > 1 ? PRECISION.month : PRECISION.year, false);
  }
  if (datatype === `${XSD}decimal`) {
    // The unit is lost, so only a count can be said.
    const isCount = hasTrait(propertyName(predicate), 'unitless');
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
