// The vocabularies' files: which meaning each predicate carries, and which predicates are read at all.
// Sources need this much to fetch a record. What the meanings say is in meanings.ts, which only a writer loads.

import { localName } from '../rdf/terms.ts';
import common from './data/common.json' with { type: 'json' };
import dbpedia from './data/dbpedia.json' with { type: 'json' };
import wikidata from './data/wikidata.json' with { type: 'json' };
import type { ClassEntry, LexiconFile, Meaning, PredicateEntry, QualifierRole } from './schema.ts';

/** A test holds each of them to the schema. */
export const VOCABULARIES = [common, dbpedia, wikidata] as LexiconFile[];

function expanded(name: string, { prefixes = {} }: LexiconFile): string {
  return name.replace(/(?<=^\^?)(\w+):/, (whole, prefix: string) => prefixes[prefix] ?? whole);
}

function listed(section: (file: LexiconFile) => string[] | undefined): string[] {
  return VOCABULARIES.flatMap((file) => (section(file) ?? []).map((name) => expanded(name, file)));
}

function keyed<T>(section: (file: LexiconFile) => Record<string, T> | undefined): Map<string, T> {
  return new Map(
    VOCABULARIES.flatMap((file) =>
      Object.entries(section(file) ?? {}).map(([name, value]): [string, T] => [expanded(name, file), value]),
    ),
  );
}

const entries = new Map<string, PredicateEntry>();

/** The meanings that predicates' entries define for themselves, under those predicates' IRIs. */
export const OWN_MEANINGS = new Map<string, Meaning>();

for (const file of VOCABULARIES) {
  for (const [name, given] of Object.entries(file.predicates ?? {})) {
    const path = expanded(name, file);
    if (typeof given === 'string') entries.set(path, { meaning: given });
    else if ('clause' in given) {
      OWN_MEANINGS.set(path, given);
      entries.set(path, { meaning: path });
    } else {
      const fields = Object.entries(given.through ?? {}).map(([role, all]) => [
        role,
        all.map((one) => expanded(one, file)),
      ]);
      entries.set(path, { ...given, ...(given.through && { through: Object.fromEntries(fields) }) });
    }
  }
}

export function entryOf(predicate: string, incoming = false): PredicateEntry | undefined {
  return entries.get(incoming ? `^${predicate}` : predicate);
}

/** The predicates that a lead also reads from their objects. */
export const WANTED_INCOMING = [...entries.keys()].flatMap((path) => (path.startsWith('^') ? path.slice(1) : []));

/** The predicates that are read on a helper node. */
export const HELPER_FIELDS = [
  ...new Set([...entries.values()].flatMap(({ through }) => Object.values(through ?? {}).flat())),
];

export const LABELS = listed(({ labels }) => labels);
/** The predicates that say in a few words what a thing is. */
export const DESCRIPTIONS = [...entries].flatMap(([path, { meaning }]) => (meaning === 'description' ? path : []));
export const NOTABILITY = listed(({ notability }) => notability);
export const PICTURES = listed(({ pictures }) => pictures);
/** The starts of the predicates that describe a wiki page and not its subject, or that hold its prose. */
export const UNREAD = listed(({ unread }) => unread);

const RAW = listed(({ raw }) => raw);
const SKIPPED = new Set(listed(({ skipped }) => skipped));
const LAYOUT = VOCABULARIES.flatMap(({ layout }) => (layout ? new RegExp(layout, 'iu') : []));
const CLERICAL = VOCABULARIES.flatMap(({ clerical }) => (clerical ? new RegExp(clerical, 'u') : []));

/** Whether a predicate is an infobox field as someone typed it, and not mapped to an ontology. */
export function isRaw(predicate: string): boolean {
  return RAW.some((start) => predicate.startsWith(start));
}

export function isUnread(predicate: string): boolean {
  if (SKIPPED.has(predicate) || UNREAD.some((start) => predicate.startsWith(start))) return true;
  return isRaw(predicate) && LAYOUT.some((layout) => layout.test(localName(predicate)));
}

export function isClerical(predicate: string): boolean {
  return CLERICAL.some((clerical) => clerical.test(localName(predicate)));
}

/** What the lexicon knows of the source that an entity is from: DBpedia or Wikidata. */
export function sourceOf(entity: string): LexiconFile['source'] {
  return VOCABULARIES.find(({ source }) => source && entity.startsWith(source.entities))?.source;
}

/** Whether a predicate is left out of this entity's lead unless it has an entry. */
export function needsEntry(predicate: string, entity: string): boolean {
  return sourceOf(entity)?.namespaces.some((namespace) => predicate.startsWith(namespace)) ?? false;
}

export const CLASSES: ReadonlyMap<string, ClassEntry> = keyed(({ classes }) => classes);
export const NAMES: ReadonlyMap<string, string> = keyed(({ names }) => names);
export const UNITS: ReadonlyMap<string, string> = keyed(({ units }) => units);
export const QUALIFIERS: ReadonlyMap<string, QualifierRole> = keyed(({ qualifiers }) => qualifiers);
export const QUALIFIER_VALUES: ReadonlyMap<string, QualifierRole> = keyed(({ qualifierValues }) => qualifierValues);

export const CATEGORY_RULES = VOCABULARIES.flatMap(({ categories = [] }) =>
  categories.map(({ pattern, meaning, value = '$1' }) => ({ pattern: new RegExp(pattern, 'u'), meaning, value })),
);
