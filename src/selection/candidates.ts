// The vetted facts in the form that the recurrent models and the Transformer were trained on: one name for each
// property, no twins (a year beside its date, `dbp:` beside `dbo:`), and no fact that needs its qualifiers to be true.

import { splitPlace } from '../english/names.ts';
import type { Fact } from '../facts/fact.ts';
import { isPinned, precisionOf, STANDING } from '../facts/fact.ts';
import type { Profile } from '../facts/profile.ts';
import { titleIn } from '../facts/title.ts';
import type { Understanding } from '../facts/understand.ts';
import { hasTrait, propertyName } from '../lexicon/properties.ts';
import { isRaw } from '../lexicon/vocabularies.ts';
import { misleadsBare } from '../rdf/qualifiers.ts';
import type { Description } from '../rdf/types.ts';
import { linkText, namedInDescription } from './linking.ts';

export interface Subject {
  name: string;
  isPerson: boolean;
  isPast: boolean;
  /** The triple that the name is traced to. */
  fact: number;
}

export interface Candidates {
  subject: Subject;
  /** The facts that a text may state. */
  statements: Fact[];
}

export function subjectOf({ name, isPerson, isPast, nameIndex }: Profile): Subject {
  return { name, isPerson, isPast, fact: nameIndex };
}

/** Whether a fact is true as a bare triple. Of the dead, all is said in the past anyway. */
export function standsAlone(fact: Fact, { isPast }: Profile): boolean {
  const { qualifiers } = fact;
  return isPinned(fact) || !misleadsBare(isPast ? { ...qualifiers, periods: undefined } : qualifiers);
}

/** Every fact that a network could be given, before its own limits. */
export function candidates({ description, facts, profile }: Understanding): Candidates {
  const read = facts
    .filter((fact) => standsAlone(fact, profile) && !hasTrait(fact.property, 'evidence'))
    .flatMap((fact) => readable(fact, description));
  // Facts added from Wikidata only fill the gaps in the source's curated ones. Raw infobox fields
  // and the one-line description fill what is left.
  const tier = ({ meaning, standing }: Fact): number =>
    meaning === 'description' ? STANDING.raw : Math.max(standing, 0);
  const best = new Map<string, number>();
  for (const fact of read)
    if (!fact.incoming) best.set(fact.property, Math.min(tier(fact), best.get(fact.property) ?? Infinity));
  const all = distinct([
    ...read.filter((fact) => fact.incoming || tier(fact) === best.get(fact.property)),
    ...fromName(description, profile),
  ]);

  // Read backwards, who rules what would define the entity, and is often history: Berlin, capital of Prussia.
  const linked = new Set(all.flatMap(({ incoming, value }) => (!incoming && value.kind === 'entity' ? value.iri : [])));
  const isBorneOut = ({ value }: Fact): boolean => value.kind === 'entity' && linked.has(value.iri);
  return {
    subject: subjectOf(profile),
    statements: all.filter((fact) => !fact.incoming || !hasTrait(fact.property, 'rules') || isBorneOut(fact)),
  };
}

function readable(fact: Fact, { facts }: Description): Fact[] {
  const { property, value, index } = fact;
  const predicate = facts[index]?.predicate ?? '';
  switch (value.kind) {
    case 'unknown':
      return [];
    case 'gender':
      return value.gender === 'male' || value.gender === 'female' ? [fact] : [];
    case 'date':
      return [{ ...fact, property: property.replace(/Year$/, 'Date') }];
    // A bare number in a raw field has lost its unit.
    case 'number':
      return isRaw(predicate) ? [] : [fact];
    // A citizenship is often a long-gone state or a legal status, which makes a poor nationality.
    case 'entity':
      return propertyName(predicate) === 'citizenship' && !value.demonym ? [] : [fact];
    case 'text':
      return fact.meaning === 'description'
        ? namedInDescription(value.text).map(([as, named]) => ({ ...fact, property: as, value: named }))
        : linkText(property, value.text).map((named) => ({ ...fact, value: named }));
  }
}

/** A title tells what a thing is and where: "Algoma, Wisconsin", "Cain (band)", "Abra River". */
function fromName(description: Description, { name, isPerson }: Profile): Fact[] {
  const title = titleIn(description);
  const qualifier = title.qualifier ?? (title.name === name ? undefined : splitPlace(title.name)?.region);
  const hints = {
    nameQualifier: qualifier
      ?.split(', ')
      .at(-1)
      ?.replace(/^\d{4} /, ''),
    nameEnding: isPerson ? undefined : / (\p{L}{3,})$/u.exec(name)?.[1],
  };
  return Object.entries(hints).flatMap(([property, words]) =>
    (words && !/\d/.test(words) ? linkText('nameQualifier', words) : []).map((value) => ({
      index: title.index,
      property,
      label: 'name',
      incoming: false,
      value,
      standing: STANDING.inferred,
    })),
  );
}

/** One fact for each property and entity, and one date or number for each property. */
function distinct(facts: readonly Fact[]): Fact[] {
  const kept = new Map<string, Fact>();
  for (const fact of facts) {
    const { property, incoming, value } = fact;
    const key = `${property} ${incoming} ${value.kind === 'entity' ? value.iri : value.kind}`;
    const rival = kept.get(key);
    if (!rival || precisionOf(fact) > precisionOf(rival)) kept.set(key, fact);
  }
  return [...kept.values()];
}
