// The meanings that predicates carry: what their values must be, how much they matter, and how they are said.

import catalogue from './data/meanings/catalogue.json' with { type: 'json' };
import events from './data/meanings/events.json' with { type: 'json' };
import identity from './data/meanings/identity.json' with { type: 'json' };
import organisations from './data/meanings/organisations.json' with { type: 'json' };
import people from './data/meanings/people.json' with { type: 'json' };
import places from './data/meanings/places.json' with { type: 'json' };
import science from './data/meanings/science.json' with { type: 'json' };
import works from './data/meanings/works.json' with { type: 'json' };
import type { LexiconFile, Meaning, Wording } from './schema.ts';
import { OWN_MEANINGS } from './vocabularies.ts';

const FILES = [identity, people, organisations, places, works, events, science, catalogue] as unknown as LexiconFile[];

/** Within a topic, clauses keep this order. */
export const MEANINGS: ReadonlyMap<string, Meaning> = new Map([
  ...FILES.flatMap(({ meanings = {} }) => Object.entries(meanings)),
  ...OWN_MEANINGS,
]);

export function meaningNamed(id: string): Meaning {
  const meaning = MEANINGS.get(id);
  if (!meaning) throw new Error(`The lexicon has no meaning “${id}”.`);
  return meaning;
}

const compiled = new Map<string, RegExp>();

/** One of an entry's patterns, compiled once. */
export function patternOf(source: string): RegExp {
  const pattern = compiled.get(source) ?? new RegExp(source, 'u');
  compiled.set(source, pattern);
  return pattern;
}

/** The wording that a meaning keeps for values of these names, if it has one. */
export function wordingByValue({ byValue = {} }: Meaning, names: readonly string[]): Wording | undefined {
  const [, wording] =
    Object.entries(byValue).find(([pattern]) => names.every((name) => patternOf(pattern).test(name))) ?? [];
  return typeof wording === 'string' ? { clause: wording } : wording;
}
