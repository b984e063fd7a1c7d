// Reads a file of Wikidata's JSON: an item, a reply of the API, a dump, or a list of labels.

import * as z from 'zod/mini';
import { isUnread } from '../../lexicon/vocabularies.ts';
import { isObject, type JsonObject } from '../../rdf/json.ts';
import { isItem, LABEL, LANG_STRING, localName, REDIRECTS, WD, WDT } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { articleTriples, claimsOfItem, descriptionTriples, type Item, itemSchema, labelOfItem } from './json.ts';
import { StatementWriter } from './statements.ts';

const ID = /^[QPL]\d+$/;
const RECORD_KEYS = ['labels', 'label', 'claims', 'descriptions', 'sitelinks', 'lemmas', 'missing'];

/** The short form of a label-only item. */
const labelSchema = z.object({ label: z.string(), description: z.nullish(z.string()) });

/** Each record, with the id that it was asked for by. */
function recordsIn(documents: readonly unknown[]): [unknown, unknown][] {
  return documents.flat().flatMap((json): [unknown, unknown][] => {
    if (!isObject(json)) return [[undefined, json]];
    return isObject(json.entities) && !json['@context'] ? Object.entries(json.entities) : [[json.id, json]];
  });
}

function isRecord(json: unknown): json is JsonObject & { id: string } {
  return isObject(json) && ID.test(String(json.id)) && !json['@context'] && RECORD_KEYS.some((key) => key in json);
}

export function isWikidataJson(documents: readonly unknown[]): boolean {
  return recordsIn(documents).some(([, record]) => isRecord(record));
}

/** The triples are those of Wikidata's own RDF, so that one reader of ranks and qualifiers serves both. */
export function triplesOfRecords(
  documents: readonly unknown[],
  file: string,
  scope: string,
): { triples: Triple[]; warnings: string[] } {
  const writer = new StatementWriter(scope);
  const { triples } = writer;
  const skipped: string[] = [];
  for (const [at, [askedFor, record]] of recordsIn(documents).entries()) {
    if (isObject(record) && 'missing' in record) continue;
    const item = isRecord(record) && !record.id.startsWith('L') ? itemOf(record) : undefined;
    if (!item) {
      skipped.push(isRecord(record) ? record.id : `number ${at + 1}`);
      continue;
    }
    const subject = WD + item.id;
    const label = labelOfItem(item);
    if (label) triples.push({ subject, predicate: LABEL, datatype: LANG_STRING, ...label });
    if (!isItem(subject)) continue;
    triples.push(...descriptionTriples(subject, item), ...articleTriples(subject, item));
    const formerIds = [askedFor, isObject(record) && isObject(record.redirects) && record.redirects.from];
    for (const former of new Set(formerIds.map((id) => WD + id)))
      if (isItem(former) && former !== subject)
        triples.push({ subject: former, predicate: REDIRECTS, object: subject });
    writer.add(subject, claimsOfItem(item));
  }
  const count = `${skipped.length} ${skipped.length === 1 ? 'record' : 'records'}`;
  const warning = `Skipped ${count} in ${file}, starting with ${skipped[0]}: only items and properties are read, as wbgetentities and the dumps give them.`;
  return { triples, warnings: skipped.length > 0 ? [warning] : [] };
}

function itemOf(record: JsonObject): Item | undefined {
  const short = record.labels ? undefined : labelSchema.safeParse(record).data;
  const english = (value?: string | null): object => (value ? { en: { value } } : {});
  const texts = short && { labels: english(short.label), descriptions: english(short.description) };
  const item = itemSchema.safeParse({ ...record, ...texts }).data;
  // Dumps from before 2016 give an item by its number alone.
  for (const { mainsnak, qualifiers } of Object.values(item?.claims ?? {}).flat()) {
    for (const { datavalue } of [mainsnak, ...Object.values(qualifiers).flat()]) {
      const value = isObject(datavalue) && datavalue.value;
      if (isObject(value) && value['entity-type'] === 'item') value.id ??= `Q${value['numeric-id']}`;
    }
  }
  return item;
}

/** Unlike its RDF, Wikidata's JSON does not name the items that a record mentions. */
export function missingLabels(fromJson: readonly Triple[], all: Iterable<Triple>): string[] {
  const values = new Set<string>();
  for (const { predicate, object } of fromJson)
    if (predicate.startsWith(WDT) && isItem(object) && !isUnread(predicate)) values.add(object);
  const total = values.size;
  for (const { subject, predicate } of total > 0 ? all : []) if (predicate === LABEL) values.delete(subject);
  if (values.size === 0) return [];
  const some = [...values].slice(0, 3).map(localName);
  return [
    `The files give no label for ${values.size.toLocaleString('en')} of the ${total.toLocaleString('en')} Wikidata items that are values, so those values are left out. ` +
      `Open their labels too: a reply of wbgetentities with props=labels&ids=${some.join('|')}, or JSON lines such as {"id": "${some[0]}", "label": "…"}.`,
  ];
}
