// Reads the records of Wikidata's `wbgetentities`.

import * as z from 'zod/mini';
import { DESCRIPTION, LANG_STRING, localName } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { ABOUT, WIKIPEDIA } from './articles.ts';
import { type Claim, type ClaimValue, readTimestamp, type Snak } from './claims.ts';

/** The API writes an empty map as `[]`. */
const mapOf = <T extends z.ZodMiniType>(value: T) =>
  z.pipe(
    z.transform((map): unknown => (Array.isArray(map) ? {} : (map ?? {}))),
    z.record(z.string(), value),
  );

const snak = z.object({ snaktype: z.optional(z.string()), datavalue: z.optional(z.unknown()) });
const snaks = mapOf(z.array(snak));
const statement = z.object({
  mainsnak: snak,
  rank: z.enum(['preferred', 'normal', 'deprecated']),
  qualifiers: snaks,
  references: z.optional(z.array(z.object({ snaks }))),
});
const texts = mapOf(z.object({ value: z.string() }));

export const itemSchema = z.object({
  id: z.optional(z.string()),
  missing: z.optional(z.unknown()),
  labels: texts,
  descriptions: texts,
  claims: mapOf(z.array(statement)),
  sitelinks: mapOf(z.object({ title: z.string() })),
});
export type Item = z.infer<typeof itemSchema>;

const dataValue = z.discriminatedUnion('type', [
  z.object({ type: z.literal('wikibase-entityid'), value: z.object({ id: z.string().check(z.regex(/^Q\d+$/)) }) }),
  z.object({ type: z.literal('time'), value: z.object({ time: z.string(), precision: z.number() }) }),
  z.object({ type: z.literal('quantity'), value: z.object({ amount: z.string(), unit: z.string() }) }),
  z.object({ type: z.literal('string'), value: z.string() }),
]);

/** Many items have no English label, and only the one for all languages. */
export function labelOfItem({ labels }: Item): { object: string; language: string } | undefined {
  const language = ['en', 'mul'].find((code) => labels[code]);
  return language ? { object: labels[language]?.value ?? '', language } : undefined;
}

export function descriptionTriples(subject: string, { descriptions }: Item): Triple[] {
  const object = descriptions.en?.value;
  return object ? [{ subject, predicate: DESCRIPTION, object, datatype: LANG_STRING, language: 'en' }] : [];
}

/** The item's English sitelink, as Wikidata's RDF has it. */
export function articleTriples(object: string, { sitelinks }: Item): Triple[] {
  const title = sitelinks.enwiki?.title;
  return title
    ? [{ subject: WIKIPEDIA + encodeURIComponent(title.replaceAll(' ', '_')), predicate: ABOUT, object }]
    : [];
}

export function claimsOfItem({ claims }: Item): Claim[] {
  return Object.entries(claims).flatMap(([property, statements]) =>
    statements.map(({ mainsnak, rank, qualifiers, references = [] }) => ({
      property,
      rank,
      value: valueOfSnak(mainsnak),
      qualifiers: listOf(qualifiers, valueOfSnak),
      references: references.map((reference) => listOf(reference.snaks, citedValue)),
    })),
  );
}

function listOf(map: z.infer<typeof snaks>, read: typeof valueOfSnak): Snak[] {
  return Object.entries(map).flatMap(([property, all]) =>
    all.flatMap((one) => (one.snaktype === 'novalue' ? [] : { property, value: read(one) })),
  );
}

const monolingualText = z.object({ value: z.object({ text: z.string() }) });

/** A reference's title is a text in some language, which no statement's value is read as. */
function citedValue(of: z.infer<typeof snak>): ClaimValue | undefined {
  const text = monolingualText.safeParse(of.datavalue).data?.value.text;
  return text ? { kind: 'string', text } : valueOfSnak(of);
}

/** In JSON, -0063 is 63 BC, and a date is in the calendar that its sources use. */
function valueOfSnak(of: z.infer<typeof snak>): ClaimValue | undefined {
  if (of.snaktype === 'somevalue') return { kind: 'unknown' };
  const { data } = dataValue.safeParse(of.datavalue);
  if (data?.type === 'string') return { kind: 'string', text: data.value };
  if (data?.type === 'wikibase-entityid') return { kind: 'item', id: data.value.id };
  if (data?.type === 'time')
    return { kind: 'time', ...readTimestamp(data.value.time), precision: data.value.precision };
  if (!data) return undefined;
  const { amount, unit } = data.value;
  return { kind: 'quantity', amount: Number(amount), unit: unit === '1' ? undefined : localName(unit) };
}
