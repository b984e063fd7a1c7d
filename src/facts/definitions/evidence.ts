// What a defining phrase is made from, and the noun that a class gives.

import { demonymOf } from '../../english/demonyms.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isListed } from '../../lexicon/kinds.ts';
import type { ClassEntry } from '../../lexicon/schema.ts';
import { CLASSES } from '../../lexicon/vocabularies.ts';
import type { Fact } from '../fact.ts';
import { nameOf } from '../fact.ts';
import { commonNoun } from '../naming.ts';
import type { Title } from '../title.ts';
import type { Described } from './description.ts';

export interface Evidence {
  facts: readonly Fact[];
  kinds: readonly string[];
  title: Title;
  /** The name as the text has it. */
  name: string;
  /** The words that keep their capitals. */
  names: ReadonlySet<string>;
  described: Described | undefined;
  gender: string | undefined;
  isPlural: boolean;
  isPast: boolean;
  isFictional: boolean;
}

export function classEntry({ value }: Fact): ClassEntry | undefined {
  return value.kind === 'entity' ? (value.entry ?? CLASSES.get(value.iri)) : undefined;
}

/** Undefined for a class that is too wide to define anything. Wikidata's "commune of France" is a commune. */
export function classNoun(fact: Fact): string | undefined {
  const entry = classEntry(fact);
  const name = nameOf(fact);
  if (entry?.vague || /^\d/.test(name) || [name, name.toLowerCase()].some((one) => isListed('vagueClasses', one)))
    return undefined;
  const { core, tail } = parseNounPhrase(name);
  const isOfCountry = demonymOf(tail.replace(/^ (of|in) (the )?/, '')) !== undefined;
  return entry?.noun ?? commonNoun(isOfCountry ? core : name, new Set());
}
