// The facts that a model which copies its values can say: the statements, and short texts besides.

import { readLiteral } from '../../facts/literals.ts';
import { isFromName, type Statement, type Value } from '../../facts/statements.ts';
import { propertyName } from '../../lexicon/mapping.ts';
import { isA } from '../../lexicon/ontology.ts';
import { camelWords } from '../../rdf/names.ts';
import { DBO, DBP, localName } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';
import type { Selection } from '../../selection/select.ts';

export interface Sayable extends Statement {
  value: Exclude<Value, { kind: 'gender' }>;
  /** The predicate, as a person would read it. */
  words: string;
}

const MAX_TEXT_LENGTH = 60;
/** The name is said anyway, and a description is not one fact. */
const NAMING =
  /^(label|name|prefLabel|altLabel|title|birthName|alias|givenName|surname|familyName|description|shortDescription|gender)$/;
/** Classes that tell a reader nothing. */
const EMPTY_CLASS =
  /^(person|human|agent|thing|place|location|populated place|work|entity|resource|named individual)$/i;

/** `without` holds the indexes of facts to leave out. */
export function sayables(
  description: Description,
  { subject, statements }: Selection,
  without: ReadonlySet<number>,
): Sayable[] {
  const { entity, facts, nodes } = description;
  const has = (name: string): boolean => statements.some(({ property, incoming }) => property === name && !incoming);
  const wordsFor = (property: string, fact: number): string =>
    (/^P\d+$/.test(property) || !/^https?:\/\/(dbpedia|www\.wikidata)\.org\//.test(facts[fact]?.predicate ?? '')
      ? nodes[facts[fact]?.predicate ?? '']?.label
      : undefined) ?? camelWords(property);

  const isMusical = ['MusicalArtist', 'Band', 'MusicalWork'].some((kind) => isA(nodes[entity]?.classes ?? [], kind));
  const stated = statements.flatMap(({ value, ...statement }): Sayable[] => {
    const { property, fact } = statement;
    // The date of a count means nothing without the count.
    if (value.kind === 'gender' || isFromName(property) || property.endsWith('AsOf')) return [];
    // To a model trained on WebNLG, every genre is music.
    if (property === 'genre' && !isMusical) return [{ ...statement, value, words: 'style' }];
    if (property !== 'class') return [{ ...statement, value, words: wordsFor(property, fact) }];
    if (value.kind !== 'entity' || EMPTY_CLASS.test(value.name) || (subject.isPerson && has('occupation'))) return [];
    return [{ ...statement, value, words: subject.isPerson ? 'occupation' : 'type' }];
  });
  const texts = facts.flatMap((triple, fact): Sayable[] => {
    const property = propertyName(triple.predicate);
    const value = triple.datatype && triple.subject === entity && !without.has(fact) ? readLiteral(triple) : undefined;
    // A raw infobox field is too often a fragment of markup.
    if (value?.kind !== 'text' || triple.predicate.startsWith(DBP) || NAMING.test(localName(triple.predicate)))
      return [];
    const isTwin =
      has(property) || statements.some((statement) => statement.fact === fact) || value.text === subject.name;
    const isFragment = triple.predicate.startsWith(DBO) && /[{}[\]|*=]|\.(svg|png|jpe?g)$/i.test(value.text);
    if (isTwin || isFragment || value.text.length > MAX_TEXT_LENGTH) return [];
    return [{ fact, property, incoming: false, value, words: wordsFor(property, fact) }];
  });
  return [...stated, ...texts].filter(({ words }) => !/^p\d+$/.test(words));
}
