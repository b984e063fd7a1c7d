// The DBpedia class tree, and the units of its properties. `scripts/ontology.ts` makes the data.

import ontology from './data/ontology.json' with { type: 'json' };

const parents = new Map(Object.entries(ontology.parents));
const units = new Map(Object.entries(ontology.units));

/** Classes that the live endpoint adds to most people or places. They describe nothing. */
const VAGUE = new Set(['Agent', 'Location', 'Animal', 'Eukaryote', 'Species']);

/** A class, then each class above it. */
export function lineage(name: string | undefined): string[] {
  return name ? [name, ...lineage(parents.get(name))] : [];
}

/** Drops each class that another implies, and puts the deepest first. */
export function mostSpecific(classes: readonly string[]): string[] {
  const implied = new Set(classes.flatMap((name) => lineage(name).slice(1)));
  const leaves = [...new Set(classes)].filter((name) => !implied.has(name));
  const telling = leaves.filter((name) => !VAGUE.has(name));
  return (telling.length ? telling : leaves).sort().sort((a, b) => lineage(b).length - lineage(a).length);
}

export function isA(classes: readonly string[], ancestor: string): boolean {
  return classes.some((name) => lineage(name).includes(ancestor));
}

/** The unit in which DBpedia gives a property's bare numbers. */
export function defaultUnit(property: string): string | undefined {
  return units.get(property);
}
