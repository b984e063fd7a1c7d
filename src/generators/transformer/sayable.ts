// The facts that the Transformer can say: those that any network can, and short texts besides, each with its
// predicate in the words that the Transformer learnt.

import type { Fact } from '../../facts/fact.ts';
import { isFromName, isPinned, nameOf } from '../../facts/fact.ts';
import type { Understanding } from '../../facts/understand.ts';
import { isAnyOf } from '../../lexicon/kinds.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import { isRaw } from '../../lexicon/vocabularies.ts';
import { camelWords } from '../../rdf/names.ts';
import { DBO, localName } from '../../rdf/terms.ts';
import type { Candidates } from '../../selection/candidates.ts';
import { standsAlone } from '../../selection/candidates.ts';

const MAX_TEXT_LENGTH = 60;
/** Classes that tell a reader nothing. */
const EMPTY_CLASS =
  /^(person|human|agent|thing|place|location|populated place|work|entity|resource|named individual)$/i;

export function sayables({ description, facts, profile }: Understanding, { statements }: Candidates): Fact[] {
  const has = (name: string): boolean => statements.some(({ property, incoming }) => property === name && !incoming);
  const predicate = ({ index }: Fact): string => description.facts[index]?.predicate ?? '';
  const worded = (fact: Fact): Fact => ({
    ...fact,
    label:
      /^P\d+$/.test(fact.property) || !/^https?:\/\/(dbpedia|www\.wikidata)\.org\//.test(predicate(fact))
        ? fact.label
        : camelWords(fact.property),
  });

  const stated = statements.flatMap((fact): Fact[] => {
    const { property, value } = fact;
    // The date of a count means nothing without the count.
    if (value.kind === 'gender' || isFromName(property) || fact.meaning === 'populationYear') return [];
    // To a model trained on WebNLG, every genre is music.
    if (property === 'genre' && !isAnyOf(profile.kinds, ['musician', 'band', 'music']))
      return [{ ...fact, label: 'style' }];
    if (property !== 'class') return [fact.meaning === 'description' ? { ...fact, label: property } : worded(fact)];
    const isPerson = profile.kinds.includes('person');
    return EMPTY_CLASS.test(nameOf(fact)) || (isPerson && has('occupation'))
      ? []
      : [{ ...fact, label: isPerson ? 'occupation' : 'type' }];
  });
  const texts = facts.filter((fact) => {
    const { value, property, index } = fact;
    // A raw infobox field is too often a fragment of markup.
    if (value.kind !== 'text' || fact.incoming || isRaw(predicate(fact)) || !standsAlone(fact, profile)) return false;
    if (hasTrait(localName(predicate(fact)), 'naming') || hasTrait(property, 'evidence')) return false;
    const isTwin = has(property) || statements.some((other) => other.index === index) || value.text === profile.name;
    const isFragment = predicate(fact).startsWith(DBO) && /[{}[\]|*=]|\.(svg|png|jpe?g)$/i.test(value.text);
    return !isTwin && !isFragment && value.text.length <= MAX_TEXT_LENGTH;
  });
  return [...stated, ...texts.map(worded)].filter(
    (fact) => (fact.meaning || fact.isOpen || isPinned(fact)) && !/^p\d+$/.test(fact.label),
  );
}
