// What a set of typed triples shows each of its terms to be. A name alone never makes it a person, nor one that a person could have a thing.

import { isCommonWord } from '../../english/case.ts';
import { countryOf, demonymOf, isRegionName } from '../../english/demonyms.ts';
import { isPersonalName } from '../../english/given-names.ts';
import { singular } from '../../english/inflection.ts';
import { splitPlace } from '../../english/names.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isCountedThing, isOnlyPerson, isPersonNoun, isStuff } from '../../english/nouns.ts';
import { kindOfNoun, withParents } from '../../lexicon/kinds.ts';
import {
  DATED_THINGS,
  entriesOfLabel,
  NAME_KINDS,
  OBJECT_KINDS,
  PERSONAL_VERBS,
  SUBJECT_KINDS,
  THING_STARTS,
} from '../../lexicon/labels.ts';
import { capitalise, isCapitalised } from '../../rdf/strings.ts';
import type { TypedTriple } from './triple.ts';

const PERSON_OR_THING =
  /\b(model|driver|player|editor|manager|conductor|producer|receiver|publisher|assistant|worker|developer|translator|trainer|runner|explorer|pitcher|distributor|broadcaster|ruler|boxer|jumper|cleaner)$/i;

const MAY_BE_PERSON = /^(subject|case|lead|contact|admin|head|chair|star|mum|suspect|witness|subscriber|applicant)$/;

/**
 * Empty where the triples do not tell. "thing" is there only for what cannot be a person, and "living" for what is a
 * person or an animal.
 */
export function kindsOf(name: string, triples: readonly TypedTriple[]): string[] {
  const own = triples.filter(({ subject }) => subject.text === name);
  const term = triples.flatMap(({ subject, object }) => [subject, object]).find(({ text }) => text === name);
  const classes = own.flatMap(({ predicate, object }) => (saysClass(predicate) ? object.text : []));
  const stated = [...classes, term?.qualifier ?? ''].filter((noun) => !PERSON_OR_THING.test(noun)).flatMap(kindsOfNoun);

  const named = kindsOfName(name);
  const shown = [
    ...own.flatMap(
      ({ predicate }) =>
        SUBJECT_KINDS.get(predicate) ?? (named.length === 0 && isPersonalVerb(predicate) ? 'living' : []),
    ),
    ...triples.flatMap(({ predicate, object }) => (object.text === name && OBJECT_KINDS.get(predicate)) || []),
    ...own.flatMap(({ predicate, object }) =>
      DATED_THINGS.has(predicate) && /\d{4}$/.test(object.text) ? 'thing' : [],
    ),
    ...named,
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
  // One stray label, such as "venue", does not make "it" of Dr Amin.
  if (isPersonalName(name) && [...all].join() === 'thing' && named.length === 0) return [];
  if (!mayBePerson) return all.size > 0 ? [...new Set([...all, 'thing'])] : isPersonalName(name) ? ['living'] : [];
  return [...all].filter((kind) => /^(living|character)$/.test(kind) || withParents(kind).includes('person'));
}

/** A course is "taught by" someone, as a pupil is. */
function isPersonalVerb(predicate: string): boolean {
  return PERSONAL_VERBS.has(predicate.split(' ')[0] ?? '') && predicate !== 'taught by';
}

/** The countries whose names are also given to people. */
const ALSO_A_NAME = /^(Chad|China|Cuba|Georgia|India|Israel|Jordan|Kenya|Mali)$/;

function kindsOfName(name: string): string[] {
  const region = splitPlace(name)?.region ?? '';
  const isCountry = (text: string): boolean => demonymOf(text) !== undefined && !/ (people|language)$|ns$/.test(text);
  if (isRegionName(region) || isCountry(region) || (isCountry(name) && !ALSO_A_NAME.test(name))) return ['place'];
  const [first = '', second] = name.split(' ');
  const kind = NAME_KINDS.get(parseNounPhrase(name).head) ?? (THING_STARTS.has(first) ? 'thing' : undefined);
  return kind && second ? [kind] : isCommonThing(name) ? ['thing'] : [];
}

/** No surname ends so. */
const ABSTRACT_ENDING = /...([ts]ion|ment|ity|ism|ology|ium|sis|ware)$/;

/** Whether a name's own words show a thing: "Snow leopard", "Order 10482", "Photosynthesis". */
function isCommonThing(name: string): boolean {
  if (isPersonalName(capitalise(name))) return false;
  const [, numbered] = /^(\p{L}+)[ _-]#?[\p{Lu}\d-]*\d[\p{Lu}\d-]*$/u.exec(name) ?? [];
  const { core, head } = parseNounPhrase(name);
  const noun = singular((numbered ?? head).toLowerCase());
  // A person's name does not start with a capital and end without one.
  const isCompound = isCapitalised(core) && /^\p{Ll}+$/u.test(head);
  if (
    !(isCommonWord(noun) || isCompound) ||
    (isPersonNoun(noun) && !isCountedThing(noun)) ||
    MAY_BE_PERSON.test(noun) ||
    PERSON_OR_THING.test(noun)
  )
    return false;
  if (numbered) return true;
  if (isCapitalised(head)) return ABSTRACT_ENDING.test(noun) || (/^[Tt]he \S+ /.test(core) && isCountedThing(noun));
  // In "tyrese hill", only the first word shows a name.
  const [first = ''] = core.split(' ');
  const isPlain =
    isCapitalised(first) || isCommonWord(first) || countryOf(capitalise(first)) !== undefined || first === 'the';
  return core === head ? isCountedThing(noun) || isStuff(noun) || ABSTRACT_ENDING.test(noun) : isPlain;
}

function saysClass(predicate: string): boolean {
  return entriesOfLabel(predicate).some(({ value }) => value === 'class' || value === 'knownClass');
}

/** Empty for a noun that is not known to name a sort of thing. */
export function kindsOfNoun(text: string): string[] {
  const { core, head } = parseNounPhrase(text.toLowerCase());
  const kind = kindOfNoun(core) ?? (isOnlyPerson(head) ? 'person' : isCountedThing(head) ? 'thing' : undefined);
  return withParents(kind);
}
