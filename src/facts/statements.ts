// Turns a Description's raw triples into statements: clean values under one name for each property,
// without the twins that DBpedia keeps (a year beside its date, `dbp:` beside `dbo:`, two units).

import { demonymOf } from '../english/demonyms.ts';
import { isLabel } from '../lexicon/labels.ts';
import { INSTANCE_OF, propertyName } from '../lexicon/mapping.ts';
import { isA } from '../lexicon/ontology.ts';
import { camelWords, splitTitle, titleFromIri, titleOf } from '../rdf/names.ts';
import { DBO, DBP, DBR, isHelper, localName, TYPE } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';
import type { Literal } from '../rdf/values.ts';
import { type EntityValue, entityValue, linkText, namedInDescription, splitPlace } from './entities.ts';
import { readLiteral } from './literals.ts';

/** Only a model that copies its values is given a `text`. */
export type Value = EntityValue | Literal | { kind: 'gender'; gender: string };

export interface Statement {
  /** The index, in the Description's facts, of the triple that says it. */
  fact: number;
  property: string;
  /** True when the entity is the triple's object. */
  incoming: boolean;
  value: Value;
}

export interface Subject {
  /** The name to write: no disambiguating bracket, and no region after a town. */
  name: string;
  isPerson: boolean;
  /** The triple that the name is traced to. */
  fact: number;
}

const SAME_PROPERTY = new Map(
  Object.entries({
    academicDiscipline: 'field',
    fields: 'field',
    associatedMusicalArtist: 'associatedBand',
    citizenship: 'nationality',
    stateOfOrigin: 'nationality',
    profession: 'occupation',
    occupations: 'occupation',
    hasOccupation: 'occupation',
    jobTitle: 'occupation',
    awards: 'award',
    dateOfBirth: 'birthDate',
    dateOfDeath: 'deathDate',
    placeOfBirth: 'birthPlace',
    placeOfDeath: 'deathPlace',
    subdivision: 'isPartOf',
    alumniOf: 'almaMater',
  }),
);

/** One name for the predicates that mean the same, in any vocabulary. */
export function propertyOf(predicate: string): string {
  const name = predicate === INSTANCE_OF || predicate === TYPE ? 'class' : propertyName(predicate);
  return SAME_PROPERTY.get(name) ?? name;
}

export function subjectOf({ entity, facts, nodes }: Description): Subject {
  const classes = nodes[entity]?.classes ?? [];
  const isPerson =
    isA(classes, 'Person') ||
    facts.some(
      (t) =>
        t.subject === entity &&
        /^(Person|birthDate|birthYear)$/.test(t.predicate === TYPE ? localName(t.object) : propertyName(t.predicate)),
    );
  const { name } = splitTitle(titleOf(entity, nodes) ?? titleFromIri(entity), entity);
  const place = isA(classes, 'Place') ? splitPlace(name) : undefined;
  return {
    name: place?.head ?? name,
    isPerson,
    fact: Math.max(0, facts.findIndex(isLabel)),
  };
}

/** `without` holds the indexes of facts to leave out. */
export function statementsOf(description: Description, without: ReadonlySet<number> = new Set()): Statement[] {
  const read = description.facts.flatMap((triple, fact) =>
    without.has(fact) ? [] : readTriple(triple, fact, description),
  );
  // Facts added from Wikidata only fill the gaps in the source's curated ones. Raw infobox fields
  // and the one-line description fill what is left.
  const tier = ({ fact }: Statement): number => {
    const { predicate = '', origin } = description.facts[fact] ?? {};
    return predicate.startsWith(DBP) || localName(predicate) === 'description' ? 2 : origin ? 1 : 0;
  };
  const best = new Map<string, number>();
  for (const s of read) if (!s.incoming) best.set(s.property, Math.min(tier(s), best.get(s.property) ?? Infinity));
  return distinct([...read.filter((s) => tier(s) <= (best.get(s.property) ?? Infinity)), ...fromName(description)]);
}

function readTriple(triple: Triple, fact: number, { entity, nodes }: Description): Statement[] {
  const incoming = triple.subject !== entity;
  const property = propertyOf(triple.predicate);
  const say = (value: Value, as = property): Statement => ({ fact, property: as, incoming, value });

  if (triple.predicate === TYPE) {
    const className = localName(triple.object);
    const words = nodes[triple.object]?.label ?? camelWords(className);
    // A class from another vocabulary counts as DBpedia's class of the same name.
    const isDbpedias = /^[A-Z][A-Za-z]+$/.test(className);
    return [
      say({ kind: 'entity', iri: isDbpedias ? DBO + className : triple.object, name: words, classes: [] }, 'class'),
    ];
  }
  if (property === 'gender') {
    const gender = (nodes[triple.object]?.label ?? localName(triple.object)).toLowerCase();
    return gender === 'male' || gender === 'female' ? [say({ kind: 'gender', gender })] : [];
  }
  if (!triple.datatype) {
    const node = incoming ? triple.subject : triple.object;
    const title = titleOf(node, nodes);
    if (!title || node === entity || /^Lists? of |^(File|Category|Template):/.test(title)) return [];
    if (isHelper(node) && node.startsWith(DBR)) return linkText(property, title).map((value) => say(value));
    // A citizenship is often a long-gone state or a legal status, which makes a poor nationality.
    if (propertyName(triple.predicate) === 'citizenship' && !demonymOf(title)) return [];
    return [say(entityValue(node, title, nodes[node]?.classes))];
  }
  const literal = readLiteral(triple);
  if (literal?.kind === 'date') return [say(literal, property.replace(/Year$/, 'Date'))];
  // A bare number in a raw field has lost its unit.
  if (literal?.kind === 'number') return triple.predicate.startsWith(DBP) ? [] : [say(literal)];
  if (!literal) return [];
  if (property === 'description') return namedInDescription(literal.text).map(([as, value]) => say(value, as));
  return linkText(property, literal.text).map((value) => say(value));
}

/** Whether a statement was read from the entity's title, and not from a fact about it. */
export function isFromName(property: string): boolean {
  return /^name[A-Z]/.test(property);
}

/** A title tells what a thing is and where: "Algoma, Wisconsin", "Cain (band)", "Abra River". */
function fromName(description: Description): Statement[] {
  const { entity, nodes } = description;
  const { name, isPerson, fact } = subjectOf(description);
  const parts = splitTitle(titleOf(entity, nodes) ?? '', entity);
  const qualifier = parts.qualifier ?? (parts.name === name ? undefined : splitPlace(parts.name)?.region);
  const hints = {
    nameQualifier: qualifier
      ?.split(', ')
      .at(-1)
      ?.replace(/^\d{4} /, ''),
    nameEnding: isPerson ? undefined : / (\p{L}{3,})$/u.exec(name)?.[1],
  };
  return Object.entries(hints).flatMap(([property, words]) =>
    words && !/\d/.test(words)
      ? linkText('nameQualifier', words).map((value) => ({ fact, property, incoming: false, value }))
      : [],
  );
}

/** One statement for each property and entity, and one date or number for each property. */
function distinct(statements: Statement[]): Statement[] {
  const precision = ({ value }: Statement): number =>
    value.kind === 'date' ? [!value.period, value.month, value.day].filter(Boolean).length : 0;
  const kept = new Map<string, Statement>();
  for (const statement of statements) {
    const { property, incoming, value } = statement;
    const key = `${property} ${incoming} ${value.kind === 'entity' ? value.iri : value.kind}`;
    const rival = kept.get(key);
    if (!rival || precision(statement) > precision(rival)) kept.set(key, statement);
  }
  return [...kept.values()];
}
