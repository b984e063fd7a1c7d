// The one form that a fact has, from the record to every generator. Nothing that reads a Fact needs to know which
// vocabulary it came from.

import { meaningNamed } from '../lexicon/meanings.ts';
import { isA } from '../lexicon/ontology.ts';
import type { ClassEntry, Meaning } from '../lexicon/schema.ts';
import type { Qualifiers, Term } from '../rdf/types.ts';
import type { Literal } from '../rdf/values.ts';

export interface EntityValue {
  kind: 'entity';
  iri: string;
  name: string;
  classes: string[];
  demonym?: string;
  notability?: number;
  /** What the Description's lexicons say of it as a class. */
  entry?: ClassEntry;
}

/** A value is `unknown` when it exists and has no name: an undated death, or an item with no English label. */
export type Value = EntityValue | Literal | { kind: 'gender'; gender: string } | { kind: 'unknown' };

/** Where a fact stands in its record. Of two that say the same, the lower is believed. */
export const STANDING = { pinned: -1, curated: 0, added: 1, raw: 2, inferred: 3 } as const;

export interface Fact {
  /** The index, among the Description's triples, of the one that says it. */
  index: number;
  /** The id of its meaning in the lexicon, if its predicate has an entry. */
  meaning?: string;
  /** The name under which the trained networks know its predicate. */
  property: string;
  /** Its predicate, as a person would read it. */
  label: string;
  /** True when the entity is the triple's object. */
  incoming: boolean;
  value: Value;
  qualifiers?: Qualifiers;
  standing: number;
  /** True where a lead says it even without an entry, as it does in any graph but DBpedia and Wikidata. */
  isOpen?: boolean;
  /** True in a graph of one's own, whose values are taken as they are given. */
  isOwn?: true;
  /** What the Description's glossary says of it: its term, its meaning if that is not as shipped, and its place. */
  term?: Term;
  entry?: Meaning;
  place?: number;
  /** The language of its value's words, where the graph gives one. */
  language?: string;
}

export function entryOfFact({ meaning, entry }: Pick<Fact, 'meaning' | 'entry'>): Meaning | undefined {
  return meaning === undefined ? undefined : (entry ?? meaningNamed(meaning));
}

/** Each meaning that the facts have, with its id and its facts. */
export function byMeaning(facts: readonly Fact[]): { id: string; meaning: Meaning; facts: Fact[] }[] {
  return [...new Set(facts.flatMap(({ meaning }) => meaning ?? []))].map((id) => {
    const own = factsMeaning(facts, id);
    return { id, meaning: own[0]?.entry ?? meaningNamed(id), facts: own };
  });
}

/** Whether the reader has pinned or edited it. */
export function isPinned({ standing }: Fact): boolean {
  return standing === STANDING.pinned;
}

export function factsMeaning(facts: readonly Fact[], ...meanings: string[]): Fact[] {
  return facts.filter(({ meaning }) => meaning !== undefined && meanings.includes(meaning));
}

/** Those that stand best. */
export function bestOf(facts: readonly Fact[]): Fact[] {
  const best = Math.min(...facts.map(({ standing }) => standing));
  return facts.filter(({ standing }) => standing === best);
}

/** Empty for a value that is no name or text. */
export function nameOf({ value }: Fact): string {
  return value.kind === 'entity' ? value.name : value.kind === 'text' ? value.text : '';
}

export function yearOf({ value }: Fact): number | undefined {
  return value.kind === 'date' ? value.year : undefined;
}

/** How many of a date's year, month and day are known. */
export function precisionOf({ value }: Fact): number {
  return value.kind === 'date' ? [!value.period, value.month, value.day].filter(Boolean).length : 0;
}

export { isFromName } from './from-name.ts';

/** Wikipedia gives a common noun one capital ("Black metal"), unless it has one anyway ("Irish dance"). */
export function mayBeCommon({ name, classes, demonym }: EntityValue): boolean {
  const isNamed = ['Person', 'Place', 'Organisation', 'Work', 'Event'].some((kind) => isA(classes, kind));
  return !isNamed && !demonym && /^\p{L}[\p{Ll} -]+$/u.test(name);
}
