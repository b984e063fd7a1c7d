// An entity as named features, read from its understood facts, so that they are the same in every vocabulary:
// `kind:scientist`, `word:physicist`, `has:birthPlace`, `value:vienna`, `time:1900+10`.

import { singular } from '../english/inflection.ts';
import { type Fact, factsMeaning, mayBeCommon, nameOf } from '../facts/fact.ts';
import { textOf } from '../facts/phrase.ts';
import { type Understanding, understand } from '../facts/understand.ts';
import { isLabel } from '../lexicon/nodes.ts';
import { camelWords, titleFromIri, titleOf } from '../rdf/names.ts';
import { searchKey, wordsOf } from '../rdf/strings.ts';
import { compact } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';

/** Each group counts the same in a vector, however many features it has. A feature's number is its share in the group. */
export type FeatureGroup = Record<string, number>;

/** One fact, as a use of its predicate and of its value. */
export interface Use {
  /** `names` are others that a person may know it by. */
  predicate: { token: string; label: string; names: string[] };
  /** `date`, `text`, a unit… */
  type: string;
  value?: { token: string; label: string; class?: string };
}

export interface Featured {
  token: string;
  label: string;
  /** Its kind or, in a graph of one's own, its class. */
  class: string;
  /** The first holds its kinds. */
  groups: FeatureGroup[];
  uses: Use[];
}

/** These say what the entity is, and are read as words. */
const DEFINING = ['class', 'description', 'hypernym', 'category'];
/** A longer text is a sentence, and no name. */
const MAX_NAME_LENGTH = 60;

export function featuresOf(description: Description): Featured {
  const understood = understand(description);
  const { entity, nodes } = description;
  const { profile } = understood;
  const tripleOf = ({ index }: Fact): Triple => description.facts[index] as Triple;
  const stated = understood.facts.filter(
    (fact) => !DEFINING.includes(fact.meaning ?? '') && !isLabel(tripleOf(fact)) && !fact.term?.isName,
  );
  const telling = stated.filter(({ meaning, isOpen }) => (meaning ? meaning !== 'gender' : isOpen));
  const defining = [textOf(profile.definition ?? []), ...namesIn(understood, 'class', 'description', 'hypernym')];
  return {
    token: compact(entity),
    label: titleOf(entity, nodes) ?? titleFromIri(entity),
    class: classOf(understood),
    groups: [
      evenly(profile.kinds.filter((kind) => kind !== 'thing').map((kind) => `kind:${kind}`)),
      wordsIn(defining.join(' ')),
      wordsIn([...namesIn(understood, 'category'), ...telling.map(commonWordsOf)].join(' ')),
      evenly(telling.map((fact) => `has:${roleOf(fact)}`)),
      byRole(telling, (fact) => (isName(fact) ? [valueFeature(nameOf(fact))] : [])),
      byRole(telling, figuresOf),
    ],
    uses: stated.flatMap((fact) =>
      fact.incoming || !(fact.meaning || fact.isOpen || !fact.standing) || isFromCategory(fact, understood)
        ? []
        : asUse(fact, tripleOf(fact)),
    ),
  };
}

export function valueFeature(name: string): string {
  return `value:${searchKey(name)}`;
}

export function wordsIn(text: string): FeatureGroup {
  const words = wordsOf(searchKey(text)).filter((word) => word.length > 2 && !/\d/.test(word));
  return evenly(words.map((word) => `word:${word.endsWith('s') ? singular(word) : word}`));
}

function namesIn({ facts }: Understanding, ...meanings: string[]): string[] {
  return factsMeaning(facts, ...meanings).map(nameOf);
}

/** A year of birth that is read off a category is no use of the predicate that gives categories. */
function isFromCategory({ index }: Fact, { facts }: Understanding): boolean {
  return facts.some((other) => other.index === index && other.meaning === 'category');
}

function classOf({ facts, profile }: Understanding): string {
  const own = factsMeaning(facts, 'class').find(({ isOwn }) => isOwn);
  return (own && nameOf(own).toLowerCase()) || (profile.kinds[0] ?? 'other');
}

function evenly(features: readonly string[]): FeatureGroup {
  return Object.fromEntries(features.map((feature) => [feature, 1]));
}

function roleOf({ meaning, label, incoming }: Fact): string {
  return (incoming ? '^' : '') + (meaning ?? label);
}

/** Forty awards must not drown one birthplace, so the values of one predicate share their weight. */
function byRole(facts: readonly Fact[], featuresIn: (fact: Fact) => string[]): FeatureGroup {
  const roles = new Map<string, string[]>();
  for (const fact of facts) roles.set(roleOf(fact), [...(roles.get(roleOf(fact)) ?? []), ...featuresIn(fact)]);
  const group: FeatureGroup = {};
  for (const features of roles.values())
    for (const feature of features) group[feature] = Math.max(group[feature] ?? 0, features.length ** -0.5);
  return group;
}

function isName(fact: Fact): boolean {
  return nameOf(fact).length > 0 && nameOf(fact).length <= MAX_NAME_LENGTH;
}

/** The words of an occupation or a genre say what it is, and those of a person's name do not. */
function commonWordsOf(fact: Fact): string {
  const { value } = fact;
  if (value.kind === 'entity') return value.demonym ?? (fact.isOwn || mayBeCommon(value) ? value.name : '');
  return isName(fact) ? nameOf(fact) : '';
}

/** A date as its century and its decade, and a number as its size, in half powers of ten. */
function figuresOf(fact: Fact): string[] {
  const { value } = fact;
  if (value.kind === 'date') {
    const from = (span: number): string => `time:${Math.floor(value.year / span) * span}+${span}`;
    return value.year < 1700 ? [from(500), from(100)] : [from(50), from(10)];
  }
  if (value.kind !== 'number' || value.amount <= 0) return [];
  return [`size:${roleOf(fact)} ${Math.floor(2 * Math.log10(value.amount))}`];
}

function asUse(fact: Fact, { predicate, term }: Triple): Use {
  const { value, property, label, meaning } = fact;
  // Wikidata's "place of birth" is DBpedia's "birth place" wherever the ontology links the two.
  const shared = fact.isOwn || /^P\d+$/.test(property) ? label : camelWords(property);
  const named = { token: value.kind === 'entity' ? compact(value.iri) : nameOf(fact), label: nameOf(fact) };
  return {
    predicate: {
      token: term ? label : compact(predicate),
      label: shared,
      names: [label, ...(meaning && /^\w+$/.test(meaning) ? [camelWords(meaning)] : [])],
    },
    type: value.kind === 'number' ? (value.unit ?? 'number') : value.kind === 'entity' ? 'text' : value.kind,
    ...(isName(fact) && { value: { ...named, class: value.kind === 'entity' ? value.classes[0] : undefined } }),
  };
}
