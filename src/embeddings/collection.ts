// A collection of entities with their values and predicates, as vectors: the shipped index, or the reader's file.

import { entryOf } from '../lexicon/vocabularies.ts';
import { splitTitle } from '../rdf/names.ts';
import { parseReference } from '../rdf/reference.ts';
import { searchKey } from '../rdf/strings.ts';
import { compact, DBR, expand, isItem, WDT } from '../rdf/terms.ts';
import type { Featured } from './features.ts';
import { type Embedding, labelOf, unit } from './neighbours.ts';
import type { MapPoint } from './placing.ts';
import { addTo, embed, type FeatureTable, withFeaturesOf } from './table.ts';
import { type Terms, termsOf } from './terms.ts';

export const SPACE_OF = { entity: 'entities', value: 'values', predicate: 'predicates' } as const;
export type SpaceName = (typeof SPACE_OF)[keyof typeof SPACE_OF];

export interface Collection extends Terms {
  /** The best known first. */
  entities: Embedding[];
  table: FeatureTable;
  /** Where the maps were laid out beforehand. */
  maps?: Record<SpaceName, MapPoint[]>;
}

type Named = Omit<Collection, 'table'>;

/** Of a larger file, only this many are compared: those with the most facts. */
export const MAX_FILE_ENTITIES = 20_000;

/** The kind counts once more, or Reykjavík would be as near to the Icelandic language as to any town. */
const KIND_WEIGHT = 0.3;

export function collectionOf(featured: readonly Featured[], fitted: FeatureTable): Collection {
  const table = withFeaturesOf(featured, fitted);
  return { ...embedded(featured, table), table };
}

/** Entities with their values and predicates, in the space of a table. */
export function embedded(featured: readonly Featured[], table: FeatureTable): Named {
  const entities = featured.map((one) => entityOf(one, table));
  const vectors = entities.map(({ vector }) => vector);
  return { entities, ...termsOf(featured, vectors, table) };
}

export function entityOf({ token, label, class: name, groups }: Featured, table: FeatureTable): Embedding {
  const vector = embed(groups, table);
  addTo(vector, embed(groups.slice(0, 1), table), KIND_WEIGHT);
  return { token, label, kind: 'entity', class: name, vector: unit(vector) };
}

export function spaceOf({ kind }: Embedding): SpaceName {
  return kind === 'value' || kind === 'predicate' ? SPACE_OF[kind] : 'entities';
}

/** All that may be a neighbour of the target: its own sort, less itself under another source's name. */
export function othersFor(target: Embedding, collection: Collection): Embedding[] {
  const name = nameKey(target);
  const isTwin = (other: Embedding): boolean =>
    (target.kind !== 'entity' || inOtherSource(other, target)) && nameKey(other) === name;
  return collection[spaceOf(target)].filter((other) => other.token !== target.token && !isTwin(other));
}

/** Within one source, two entities of one name are two things. */
function inOtherSource(a: Embedding, b: Embedding): boolean {
  const [first, second] = [a, b].map(({ token }) => /^(dbr|wd):/.exec(token)?.[1]);
  return first !== second;
}

/** Without the bracket or the region with which Wikipedia tells namesakes apart. */
function nameKey({ token, label }: Embedding): string {
  return searchKey(token.startsWith('dbr:') ? splitTitle(label, DBR).name.replace(/, .*/, '') : label);
}

const squeezed = (name: string): string => searchKey(name).replace(/[\s-]/g, '');

/**
 * What a person means by a name, an IRI or a prefixed name.
 * "Poland" is an entity before it is a value, and "country" is a predicate before it is a genre.
 */
export function findIn(text: string, collection: Named): Embedding | undefined {
  const typed = text.trim();
  const iris = [expand(typed), ...(/^P\d+$/i.test(typed) ? [WDT + typed.toUpperCase()] : []), ...irisIn(typed)];
  const tokens = [typed, ...iris.map(compact)];
  const isIri = /^\w+:\S/.test(typed);
  const titles = iris.filter((iri) => isIri && !isItem(iri)).map(labelOf);
  const meanings = iris.flatMap((iri) => entryOf(iri)?.meaning ?? []);
  const names = [typed, ...titles, ...meanings].map(squeezed).filter(Boolean);
  const tests: ((embedding: Embedding) => boolean)[] = [
    ({ token, names: others }) => [token, ...(others ?? [])].some((one) => /:/.test(one) && isId(one)),
    ({ label }) => label === typed,
    ({ label }) => names.includes(squeezed(label)),
    ({ names: others = [] }) => others.some((name) => names.includes(squeezed(name))),
    (embedding) => names.includes(squeezed(nameKey(embedding))),
  ];
  // A bare name also spells a DBpedia resource, which would put the band Genesis before the word.
  function isId(token: string): boolean {
    return tokens.includes(token) && (isIri || !token.startsWith('dbr:'));
  }
  const { entities, values, predicates } = collection;
  const isCommon = /^\p{Ll}/u.test(typed) && !isIri;
  const all = isCommon ? [...predicates, ...entities, ...values] : [...entities, ...predicates, ...values];
  for (const test of tests) {
    const found = all.find(test);
    if (found) return found;
  }
  return undefined;
}

/**
 * The same, for a reader who has a record before them. Its `wd:Q36` is the collection's Poland, by name, and a value or
 * predicate that the collection lacks is placed by its one use in the record.
 */
export function findFrom(text: string, record: Named, collection: Named): Embedding | undefined {
  const known = findIn(text, collection);
  const local = known ? undefined : findIn(text, record);
  if (!local || local.kind === 'entity') return known ?? local;
  const fit = local.kind === 'value' ? { predicates: [] } : { entities: [], values: [] };
  return findIn(local.label, { ...collection, ...fit }) ?? local;
}

function irisIn(text: string): string[] {
  try {
    return parseReference(text).iris;
  } catch {
    // What is no reference to an entity may still be a value's name.
    return [];
  }
}
