// A whole record in lines that a reader can check a text against. Nothing in it has been vetted or chosen.

import { sayNumber } from '../../english/format.ts';
import { farEnd } from '../../facts/edits.ts';
import { readLiteral } from '../../facts/literals.ts';
import { entryOf, isUnread } from '../../lexicon/vocabularies.ts';
import type { Graph } from '../../rdf/graph.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { CATEGORY, compact, localName, WDT } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { periodOf } from '../../rdf/values.ts';
import { describeEntity, describeWhole } from '../../sources/describe.ts';
import type { WikidataApi } from '../../sources/wikidata/api.ts';
import type { Claim, ClaimValue } from '../../sources/wikidata/claims.ts';
import { PRECISION } from '../../sources/wikidata/claims.ts';
import { claimsOfItem, labelOfItem } from '../../sources/wikidata/json.ts';

/** Of one predicate. A reader is told how many more there are. */
const MAX_VALUES = 30;
/** Of a series of figures, in which only the latest matter. */
const MAX_FIGURES = 5;

function linesOf(rows: readonly [name: string, value: string][]): string {
  return [...new Set(rows.map(([name]) => name))]
    .map((name) => {
      const values = [...new Set(rows.filter((row) => row[0] === name).map((row) => row[1]))];
      const limit = name === 'dct:subject' ? Infinity : MAX_VALUES;
      return `${name}: ${values.slice(0, limit).join(' | ')}${values.length > limit ? ` | (${values.length - limit} more)` : ''}`;
    })
    .join('\n');
}

export function dbpediaRecord(entity: string, graph: Graph): string {
  const lead = describeEntity(graph, entity);
  const whole = describeWhole(graph, entity);
  const nodes = { ...whole.nodes, ...lead.nodes };
  const shown = (triple: Triple): string => {
    const node = farEnd(triple, entity);
    const literal = triple.datatype ? readLiteral(triple) : undefined;
    if (literal?.kind === 'number' && literal.unit) return `${node} (${sayNumber(literal)})`;
    const fields = nodes[node]?.fields?.map(({ predicate, object }) => `${localName(predicate)} ${object}`);
    return triple.datatype
      ? node.slice(0, 200)
      : fields
        ? `[${fields.join(', ')}]`
        : titleFromIri(node).replace('Category:', '');
  };
  const nameOf = ({ subject, predicate }: Triple): string => {
    const name = predicate === CATEGORY ? 'dct:subject' : compact(predicate).replace(/^http.*[/#]/, '');
    return subject === entity ? name : `is ${name} of`;
  };
  const isWeather = ({ predicate }: Triple): boolean =>
    /\/property\/(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|year)[A-Z]/.test(predicate);
  const triples = [...lead.facts, ...whole.facts.filter((triple) => triple.subject !== entity)];
  return linesOf(
    triples.filter((triple) => triple.object && !isWeather(triple)).map((triple) => [nameOf(triple), shown(triple)]),
  );
}

export async function wikidataRecord(entity: string, api: WikidataApi): Promise<string> {
  const [item] = (await api.items([localName(entity)], ['labels', 'descriptions', 'claims'])).values();
  if (!item) throw new Error(`${api.host} has no item ${entity}.`);
  const claims = claimsOfItem(item).filter(
    ({ property, value }) => value && (value.kind !== 'string' || entryOf(WDT + property)) && !isUnread(WDT + property),
  );
  const parts = claims.flatMap((claim) => [claim, ...claim.qualifiers]);
  const ids = parts.flatMap(({ property, value }) =>
    [property, (value?.kind === 'item' && value.id) || (value?.kind === 'quantity' && value.unit) || []].flat(),
  );
  const named = await api.items(ids, ['labels']);
  const label = (id: string): string => {
    const own = named.get(id);
    return (own && labelOfItem(own)?.object) ?? `${id} (no label)`;
  };
  const say = (value: ClaimValue | undefined): string => {
    if (value?.kind === 'item') return label(value.id);
    if (value?.kind === 'quantity') return `${value.amount} ${value.unit ? label(value.unit) : ''}`.trim();
    if (value?.kind === 'string') return value.text;
    if (value?.kind !== 'time') return 'unknown';
    if (value.precision < PRECISION.year) return periodOf(value.year, 10 ** (PRECISION.year - value.precision));
    return [value.year, value.month, value.day].slice(0, value.precision - PRECISION.year + 1).join('-');
  };
  const yearOf = ({ qualifiers }: Claim): number =>
    Math.max(0, ...qualifiers.map(({ value }) => (value?.kind === 'time' ? value.year : 0)));
  const isRecent = (claim: Claim): boolean =>
    claim.value?.kind !== 'quantity' ||
    claim.rank === 'preferred' ||
    claims.filter((other) => other.property === claim.property && yearOf(other) > yearOf(claim)).length < MAX_FIGURES;
  const rows = claims.filter(isRecent).map(({ property, rank, value, qualifiers }): [string, string] => {
    const notes = [
      ...(rank === 'normal' ? [] : [rank]),
      ...qualifiers.flatMap((one) => (one.value ? `${label(one.property)} ${say(one.value)}` : [])),
    ];
    return [label(property), say(value) + (notes.length > 0 ? ` [${notes.join('; ')}]` : '')];
  });
  return linesOf([
    ['label', labelOfItem(item)?.object ?? ''],
    ['description', item.descriptions.en?.value ?? ''],
    ...rows,
  ]);
}
