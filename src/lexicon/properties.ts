// The names under which the trained networks know predicates and classes, which are DBpedia's, and the traits of
// those names that their rules ask about. Unlike a meaning, none of this can change without training again.

import { entry } from '../rdf/strings.ts';
import { isPath, localName, TYPE, WD, WDT } from '../rdf/terms.ts';
import type { Term } from '../rdf/types.ts';
import networks from './data/networks.json' with { type: 'json' };
import ontology from './data/ontology.json' with { type: 'json' };

export const INSTANCE_OF = `${WDT}P31`;

/** The lexicon corrects the ontology where that has no link, several, or one that changes the meaning. */
const linkedProperties: Record<string, string | null> = {
  ...ontology.wikidataProperties,
  ...networks.wikidataProperties,
};

/** It also adds the common classes that the ontology links only through a superclass. */
const linkedClasses = new Map<string, string>([
  ...Object.entries(ontology.wikidataClasses),
  ...Object.entries(networks.wikidataClasses).flatMap(([name, ids]) => ids.map((id) => [id, name] as const)),
]);

/** The DBpedia property that a `wdt:` predicate means, by local name. */
export function linkedProperty(predicate: string): string | undefined {
  return (predicate.startsWith(WDT) && entry(linkedProperties, localName(predicate))) || undefined;
}

/** The DBpedia class that an item stands for. */
export function linkedClass(item: string): string | undefined {
  return item.startsWith(WD) ? linkedClasses.get(localName(item)) : undefined;
}

/** `birthPlace` for `dbo:birthPlace` and for `wdt:P19`. */
export function propertyName(predicate: string): string {
  return linkedProperty(predicate) ?? localName(predicate);
}

/** The same, with synonyms under one name: `field` for `dbo:academicDiscipline`. */
export function propertyOf(predicate: string): string {
  const name = predicate === INSTANCE_OF || predicate === TYPE ? 'class' : propertyName(predicate);
  return entry(networks.aliases, name) ?? name;
}

/** The name for a triple's predicate. A path of several steps goes by its meaning. */
export function propertyOfTerm(predicate: string, term: Term | undefined): string {
  if (!term || !isPath(predicate)) return propertyOf(predicate);
  return (
    entry(networks.meanings, term.meaning ?? '') ??
    term.label.replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase())
  );
}

export type Trait = keyof typeof networks.traits;

const traits = Object.fromEntries(
  Object.entries(networks.traits).map(([trait, pattern]) => [trait, new RegExp(pattern, 'u')]),
) as Record<Trait, RegExp>;

export function hasTrait(property: string, trait: Trait): boolean {
  return traits[trait].test(property);
}

/** The properties that the Transformer's first sentence takes, in their order. */
export const OPENING_ORDERS = networks.orders;
