// What the symbolic analysers read off each triple, whatever its vocabulary: its words, its kind, and whether it repeats another.

import { demonymOf } from '../english/demonyms.ts';
import { splitPlace } from '../english/names.ts';
import { readLiteral } from '../facts/literals.ts';
import { titleIn } from '../facts/title.ts';
import { termOf } from '../lexicon/nodes.ts';
import { isA } from '../lexicon/ontology.ts';
import { propertyOfTerm } from '../lexicon/properties.ts';
import { isRaw } from '../lexicon/vocabularies.ts';
import { camelWords, titleFromIri, titleOf } from '../rdf/names.ts';
import { searchKey, wordsOf } from '../rdf/strings.ts';
import { CATEGORY, DBO, DBR, isHelper, LABEL, localName } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';

export const KINDS = [
  'name',
  'class',
  'category',
  'entity',
  'unnamed',
  'link',
  'date',
  'year',
  'quantity',
  'number',
  'text',
] as const;

export interface Analysed {
  triple: Triple;
  /** One name for the predicate, after a `^` if the entity is the object. */
  path: string;
  /** The predicate's. */
  words: string[];
  kind: (typeof KINDS)[number] | 'position';
  /** Whether it gives the entity's most specific class. */
  isOwnClass: boolean;
  /** What the far end is called, without case or accents. */
  value: string;
  /** Whether it gives a whole country as a place. */
  isVague: boolean;
  /** Whether it is from an infobox as typed, and not mapped to an ontology. */
  isRaw: boolean;
  /** Whether another fact says the same, and better. */
  repeats: boolean;
}

export function analyse(description: Description): Analysed[] {
  const { entity, nodes } = description;
  const name = searchKey(placeName(description));
  const predicates = new Map<string, { property: string; words: string[] }>();
  const facts = description.facts.map((triple): Analysed => {
    const { predicate } = triple;
    const term = termOf(triple, description);
    const known = predicates.get(triple.term ?? predicate);
    const property = known?.property ?? propertyOfTerm(predicate, term);
    const words = known?.words ?? wordsOf(camelWords(term?.label ?? nodes[predicate]?.label ?? property));
    predicates.set(triple.term ?? predicate, { property, words });
    const node = triple.subject === entity ? triple.object : triple.subject;
    const text = triple.datatype
      ? node
      : property === 'class'
        ? camelWords(nodes[node]?.label ?? titleFromIri(node))
        : (titleOf(node, nodes) ?? node);
    const value = searchKey(text.replace(/^Category:/, ''));
    const kind = triple.datatype
      ? literalKind(triple, predicate === LABEL || value === name)
      : nodeKind(node, predicate, property, entity);
    return {
      triple,
      path: triple.subject === entity ? property : `^${property}`,
      words,
      kind,
      value,
      isOwnClass: kind === 'class' && node === DBO + nodes[entity]?.classes[0],
      isVague: property.endsWith('Place') && Boolean(demonymOf(text)),
      isRaw: isRaw(predicate),
      repeats: false,
    };
  });
  markRepeats(facts);
  return facts;
}

/** The title, without the region after a place's name. */
function placeName(description: Description): string {
  const { name } = titleIn(description);
  return (isA(description.nodes[description.entity]?.classes ?? [], 'Place') && splitPlace(name)?.head) || name;
}

function literalKind(triple: Triple, isName: boolean): Analysed['kind'] {
  const literal = readLiteral(triple);
  if (isName) return 'name';
  if (/georss|wgs84_pos|geosparql/.test(triple.predicate)) return 'position';
  if (literal?.kind === 'date') return literal.month ? 'date' : 'year';
  if (literal?.kind === 'number') return literal.unit ? 'quantity' : 'number';
  return literal ? 'text' : 'unnamed';
}

function nodeKind(node: string, predicate: string, property: string, entity: string): Analysed['kind'] {
  if (property === 'class') return 'class';
  if (predicate === CATEGORY) return 'category';
  if (isHelper(node)) return 'unnamed';
  if (node.startsWith(DBR)) return /^File:/.test(localName(node)) ? 'link' : 'entity';
  const isAddress =
    /^https?:/.test(node) && node.split('/')[2] !== entity.split('/')[2] && !/\/(resource|entity|id)\//.test(node);
  return isAddress || /\.(jpe?g|png|svg|gif|pdf|html?)$/i.test(localName(node)) ? 'link' : 'entity';
}

/** A raw field beside a curated one, one quantity in two units, a year beside its date, and one link in both directions. */
function markRepeats(facts: readonly Analysed[]): void {
  const paths = [...new Set(facts.map(({ path }) => path))];
  const stems = new Map(
    paths.map((path) => [
      path,
      path
        .replace(/^\^|s$/g, '')
        .replace(/Year$/, 'Date')
        .toLowerCase(),
    ]),
  );
  const stem = ({ path }: Analysed): string => stems.get(path) ?? path;
  const standing = (fact: Analysed): number =>
    8 * Number(fact.isRaw) +
    4 * Number(fact.path[0] === '^') +
    2 * Number(fact.kind === 'year' || fact.kind === 'number') +
    Number(
      !/dbpedia\.org\/ontology\/\w+$/.test(fact.kind === 'class' ? fact.triple.object : fact.triple.predicate) &&
        fact.triple.predicate !== LABEL,
    );
  const curated = new Set(
    facts
      .filter(({ isRaw, kind, path }) => !isRaw && kind !== 'unnamed' && path[0] !== '^')
      .flatMap((fact) => [stem(fact), `=${fact.value}`]),
  );
  const seen = new Set<string>();
  for (const { fact } of facts.map((one) => ({ fact: one, place: standing(one) })).sort((a, b) => a.place - b.place)) {
    const isMeasure = /^(date|year|quantity|number)$/.test(fact.kind);
    const key = fact.kind === 'name' ? 'name' : `${stem(fact)} ${isMeasure ? '' : fact.value}`;
    fact.repeats = seen.has(key) || (fact.isRaw && (curated.has(stem(fact)) || curated.has(`=${fact.value}`)));
    seen.add(key);
  }
}
