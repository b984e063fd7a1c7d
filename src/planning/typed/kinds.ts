// What a set of typed triples shows each of its terms to be. A name alone never makes it a person, nor one that a person could have a thing.

import { demonymOf, isRegionName } from '../../english/demonyms.ts';
import { isPersonalName } from '../../english/given-names.ts';
import { splitPlace } from '../../english/names.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isCountedThing, isPersonNoun } from '../../english/word-classes.ts';
import { kindOfNoun, withParents } from '../../lexicon/kinds.ts';
import {
  DATED_THINGS,
  entriesOfLabel,
  NAME_KINDS,
  OBJECT_KINDS,
  SUBJECT_KINDS,
  THING_STARTS,
} from '../../lexicon/labels.ts';
import type { TypedTriple } from './triple.ts';

const PERSON_OR_THING =
  /\b(model|driver|player|editor|manager|conductor|producer|receiver|publisher|assistant|worker|developer|translator|trainer|runner|explorer|pitcher|distributor|broadcaster|ruler|boxer|jumper|cleaner)$/i;

/**
 * Empty where the triples do not tell. "thing" is there only for what cannot be a person, and "living" for what is a
 * person or an animal.
 */
export function kindsOf(name: string, triples: readonly TypedTriple[]): string[] {
  const own = triples.filter(({ subject }) => subject.text === name);
  const term = triples.flatMap(({ subject, object }) => [subject, object]).find(({ text }) => text === name);
  const classes = own.flatMap(({ predicate, object }) => (saysClass(predicate) ? object.text : []));
  const stated = [...classes, term?.qualifier ?? ''].filter((noun) => !PERSON_OR_THING.test(noun)).flatMap(kindsOfNoun);

  const shown = [
    ...own.flatMap(({ predicate }) => SUBJECT_KINDS.get(predicate) ?? []),
    ...triples.flatMap(({ predicate, object }) => (object.text === name && OBJECT_KINDS.get(predicate)) || []),
    ...own.flatMap(({ predicate, object }) =>
      DATED_THINGS.has(predicate) && /\d{4}$/.test(object.text) ? 'thing' : [],
    ),
    ...kindsOfName(name),
  ];
  // A band has a genre and associated acts too, and anyone can have a club.
  const isLiving = shown.includes('living');
  const implied = shown.flatMap((kind) =>
    /^(athlete|musician)$/.test(kind) ? [kind, ...(isLiving ? ['person'] : [])] : [kind, ...withParents(kind)],
  );
  const all = new Set([...stated, ...implied]);
  const isStatedThing = stated.includes('thing') && !stated.includes('person') && !stated.includes('character');
  if (isStatedThing && !shown.includes('person')) return [...all].filter((kind) => !/^(person|living)$/.test(kind));
  const mayBePerson = ['person', 'living', 'athlete', 'musician', 'character'].some((kind) => all.has(kind));
  if (!mayBePerson) return all.size > 0 ? [...new Set([...all, 'thing'])] : isPersonalName(name) ? ['living'] : [];
  return [...all].filter((kind) => /^(living|character)$/.test(kind) || withParents(kind).includes('person'));
}

/** The countries whose names are also given to people. */
const ALSO_A_NAME = /^(Chad|China|Cuba|Georgia|India|Israel|Jordan|Kenya|Mali)$/;

function kindsOfName(name: string): string[] {
  const region = splitPlace(name)?.region ?? '';
  const isCountry = (text: string): boolean => demonymOf(text) !== undefined && !/ (people|language)$|ns$/.test(text);
  if (isRegionName(region) || isCountry(region) || (isCountry(name) && !ALSO_A_NAME.test(name))) return ['place'];
  const [first = '', second] = name.split(' ');
  const kind = NAME_KINDS.get(parseNounPhrase(name).head) ?? (THING_STARTS.has(first) ? 'thing' : undefined);
  return kind && second ? [kind] : [];
}

function saysClass(predicate: string): boolean {
  return entriesOfLabel(predicate).some(({ value }) => value === 'class' || value === 'knownClass');
}

/** Empty for a noun that is not known to name a sort of thing. */
export function kindsOfNoun(text: string): string[] {
  const { core, head } = parseNounPhrase(text.toLowerCase());
  const kind = kindOfNoun(core) ?? (isPersonNoun(head) ? 'person' : isCountedThing(head) ? 'thing' : undefined);
  return withParents(kind);
}
