// Colours embeddings by kind. Many kinds are gathered into families, and a few keep a colour each.

import { scaleOrdinal } from 'd3-scale';
import type { Embedding } from '../../../embeddings/neighbours.ts';
import { KIND_TREE, kindOfClass, withParents } from '../../../lexicon/kinds.ts';
import { camelWords } from '../../../rdf/names.ts';
import { countsOf } from '../../../rdf/strings.ts';
import { DBO } from '../../../rdf/terms.ts';

type Classed = Pick<Embedding, 'kind' | 'label' | 'class'>;

export interface Colouring {
  colourOf(embedding: Classed): string;
  legend: { name: string; colour: string }[];
}

const COLOURS = [1, 5, 4, 2, 6, 8, 3, 7, 9].map((n) => `var(--type-${n})`);
const OTHER = 'other';
/** The first that fits is a kind's family. */
const FAMILIES = Object.entries({
  person: 'person',
  settlement: 'town or city',
  country: 'country or region',
  region: 'country or region',
  natural: 'natural feature',
  place: 'building or other place',
  band: 'band',
  organisation: 'organisation',
  work: 'work',
  event: 'event',
});

const classOf = ({ kind, label, class: name }: Classed): string => (kind === 'class' ? label : name) ?? OTHER;

/** The class is one of the lexicon's kinds, or one of DBpedia's classes. */
function familyOf(name: string): string | undefined {
  const kinds = withParents(KIND_TREE.has(name) ? name : kindOfClass(DBO + name));
  return FAMILIES.find(([kind]) => kinds.includes(kind))?.[1];
}

export function colouringOf(all: readonly Classed[]): Colouring {
  const classes = [...new Set(all.map(classOf))];
  const isGathered = classes.length > COLOURS.length && all[0]?.kind !== 'value' && all[0]?.kind !== 'predicate';
  const groups = new Map<string, string>();
  const groupOf = (embedding: Classed): string => {
    const name = classOf(embedding);
    const group = groups.get(name) ?? ((isGathered && familyOf(name)) || camelWords(name));
    groups.set(name, group);
    return group;
  };
  const counts = [...countsOf(all.map(groupOf))].sort((a, b) => b[1] - a[1]).map(([group]) => group);
  const named = counts.filter((group) => group !== OTHER).slice(0, COLOURS.length);
  const scale = scaleOrdinal(named, COLOURS).unknown('var(--type-0)');
  const shown = named.length === 0 || named.length === counts.length ? named : [...named, OTHER];
  return {
    colourOf: (embedding) => scale(groupOf(embedding)),
    legend: shown.map((name) => ({ name, colour: scale(name) })),
  };
}
