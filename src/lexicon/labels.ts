// What is known of a predicate that is typed as a bare label, such as "birth place": how it is worded, and what it
// shows of its subject and its object. A label has no vocabulary behind it, so an entry holds only a wording that is
// true whoever typed it, or names the kinds of subject for which it is.

import file from './data/labels.json' with { type: 'json' };
import type { Topic } from './topics.ts';

/** What a value must be for an entry to apply. Without one, it is a name. */
export type LabelValue =
  | 'any'
  | 'date'
  | 'number'
  /** A number with a unit, and a number with or without one. */
  | 'quantity'
  | 'amount'
  /** Words that take no article, and a common noun. */
  | 'text'
  | 'common'
  | 'proper'
  | 'award'
  | 'role'
  | 'country'
  | 'demonym'
  | 'gender'
  | 'occupation'
  /** Whatever noun is given, and only a noun that is known to name a sort of thing. */
  | 'class'
  | 'knownClass';

export interface LabelEntry {
  /** The meaning whose clause and topic it takes, unless it has its own. */
  meaning?: string;
  clause?: string;
  /** The clause for several values. */
  many?: string;
  topic?: Topic;
  value?: LabelValue;
  /** The kinds of subject for which it holds, with spaces between them. */
  for?: string;
  /** A pattern that the value must match. */
  when?: string;
  /** Places of different scales are one address, the smallest first: "Paris, France". */
  scale?: number;
  /** Whether it has one value, so that a town and a country are one address too. */
  nested?: boolean;
}

const items = (list: string): string[] => list.split(', ');

function kindsByItem(table: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(table).flatMap(([kind, list]) => items(list).map((item) => [item, kind] as const)));
}

/** Within a topic, clauses keep this order. */
export const LABEL_ENTRIES = file.entries as (LabelEntry & { labels: string })[];

const byLabel = new Map<string, LabelEntry[]>();
for (const entry of LABEL_ENTRIES) {
  for (const label of items(entry.labels)) byLabel.set(label, [...(byLabel.get(label) ?? []), entry]);
}

/** The first that fits the subject and the value applies. */
export function entriesOfLabel(label: string): readonly LabelEntry[] {
  return byLabel.get(label) ?? [];
}

/** The kind that a label shows its subject to be, and its object. "living" is a person or an animal. */
export const SUBJECT_KINDS: ReadonlyMap<string, string> = kindsByItem(file.subjects);
export const OBJECT_KINDS: ReadonlyMap<string, string> = kindsByItem(file.objects);
/** The kind that the last word of a name shows. None of these is also a surname. */
export const NAME_KINDS: ReadonlyMap<string, string> = kindsByItem(file.names);

/** The first words of the labels that only a person has: "emigrated". */
export const PERSONAL_VERBS: ReadonlySet<string> = new Set(items(file.personalVerbs));
/** The labels that show their subject to be in the past. Those of a start or an end need a date for that. */
export const EVENT_LABELS: ReadonlySet<string> = new Set(items(file.happened));

/** The first words that show a name to be a thing's. */
export const THING_STARTS: ReadonlySet<string> = new Set(items(file.nameStarts));
/** The labels that show their subject to be a thing when their value is a date: one "opened in 1990", but "opened the door". */
export const DATED_THINGS: ReadonlySet<string> = new Set(items(file.dated));

/** The labels that show their subject to be dead. */
export const PAST_LABELS: ReadonlySet<string> = new Set(items(file.past));
/** The last words of the labels whose values are never respelt, and the words of a label that are in capitals. */
export const VERBATIM_WORDS: ReadonlySet<string> = new Set(items(file.verbatim));
export const ACRONYMS: ReadonlySet<string> = new Set(items(file.acronyms));
