// The kinds of thing that a lead can be about, as a tree, and the nouns and classes that lead to each.
// The same file lists what else is known of nouns and names, such as which take "the".

import { entry } from '../rdf/strings.ts';
import { DBO } from '../rdf/terms.ts';
import file from './data/kinds.json' with { type: 'json' };
import { lineage } from './ontology.ts';
import type { Kind } from './schema.ts';
import { CLASSES } from './vocabularies.ts';

export const KIND_TREE: ReadonlyMap<string, Kind> = new Map(Object.entries(file.kinds));

const byNoun = new Map(
  [...KIND_TREE].flatMap(([id, { nouns }]) => nouns.map((noun) => [noun.toLowerCase(), id] as const)),
);

/** The types that catalogues give to everything of one medium, each with the noun that is said for want of a better. */
export const WIDE_TYPES: ReadonlyMap<string, string> = new Map(Object.entries(file.wideTypes));

/** The English for the commonest types in Europe's catalogues. */
export const FOREIGN_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries(file.foreignTypes).flatMap(([noun, words]) => words.split(', ').map((word) => [word, noun])),
);

/** A kind, then each kind above it. */
export function withParents(kind: string | undefined): string[] {
  return kind ? [kind, ...withParents(KIND_TREE.get(kind)?.parent)] : [];
}

/** The kind that the end of a singular noun phrase names: "railway station" is a station, and "radio station" is not. */
export function kindOfNoun(noun: string): string | undefined {
  const words = noun.toLowerCase().split(' ');
  return byNoun.get(words.slice(-2).join(' ')) ?? byNoun.get(words.slice(-1).join(' '));
}

/** A DBpedia class with no entry has the kind of the nearest class above it. */
export function kindOfClass(iri: string): string | undefined {
  const classes = iri.startsWith(DBO) ? lineage(iri.slice(DBO.length)).map((name) => DBO + name) : [iri];
  return classes.map((one) => CLASSES.get(one)?.kind).find(Boolean);
}

/** The value of the nearest kind in a table. `kinds` are the most specific first. */
export function forKind<T>(table: Readonly<Record<string, T>> | undefined, kinds: readonly string[]): T | undefined {
  return kinds.map((kind) => entry(table, kind)).find((value) => value !== undefined);
}

export function isAnyOf(kinds: readonly string[], wanted: readonly string[] | undefined): boolean {
  return wanted?.some((kind) => kinds.includes(kind)) ?? false;
}

export function hasFlag(kinds: readonly string[], flag: 'national' | 'dated' | 'keepsName'): boolean {
  return kinds.some((kind) => KIND_TREE.get(kind)?.[flag]);
}

/** What `*` stands for. "* Netherlands" is the Spanish Netherlands, and not "slavery in the Netherlands". */
const ANY_WORDS = '(?:(?! in | of ).)+';

function compiled(lines: readonly string[]): RegExp {
  const items = lines.flatMap((line) => line.split(', '));
  return new RegExp(`^(?:${items.map((item) => item.replaceAll('.', '\\.').replaceAll('*', ANY_WORDS)).join('|')})$`);
}

const WORD_LISTS = new Map(Object.entries(file.words).map(([list, lines]) => [list, compiled(lines)]));

/** Whether a word or a name is on one of the lists that schema.ts describes. Case counts. */
export function isListed(list: keyof typeof file.words, text: string): boolean {
  return WORD_LISTS.get(list)?.test(text) ?? false;
}
