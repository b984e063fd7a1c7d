// Reads a Description's triples as Facts: each with its meaning, a typed value and its qualifiers. One triple may give
// several, as a string that lists occupations does. Nothing is judged here; that is for vet.ts.

import { demonymOf } from '../english/demonyms.ts';
import { isMeasured } from '../english/format.ts';
import { meaningNamed } from '../lexicon/meanings.ts';
import { predicateLabel, termOf } from '../lexicon/nodes.ts';
import { propertyOfTerm } from '../lexicon/properties.ts';
import type { Meaning, PredicateEntry, ValueType } from '../lexicon/schema.ts';
import { CATEGORY_RULES, entryOf, isClerical, isRaw, needsEntry, sourceOf } from '../lexicon/vocabularies.ts';
import { camelWords, splitTitle, titleFromIri, titleOf } from '../rdf/names.ts';
import { entry as entryIn } from '../rdf/strings.ts';
import { DBO, DBR, isHelper, localName, TYPE } from '../rdf/terms.ts';
import type { Description, Glossary, Period, Style, Triple } from '../rdf/types.ts';
import { isImperial } from '../rdf/unit-symbols.ts';
import type { EntityValue, Fact, Value } from './fact.ts';
import { entryOfFact, STANDING } from './fact.ts';
import { readLiteral } from './literals.ts';
import { isEnglishRecord } from './own/english.ts';
import { ownValues } from './own/read.ts';
import { saysAttributed } from './own/values.ts';

export function readFacts(description: Description, without: ReadonlySet<number> = new Set()): Fact[] {
  const { glossary } = description;
  const facts = description.facts.flatMap((triple, index) =>
    without.has(index) ? [] : factsOf(triple, index, description),
  );
  if (!glossary) return facts;
  const isEnglish = facts.some(({ isOwn }) => isOwn) && isEnglishRecord(description);
  return facts.map((fact) =>
    glossed({ ...(isEnglish && { language: 'en' }), ...fact }, description.facts[fact.index] as Triple, glossary),
  );
}

/** With the user's meaning, order and style. */
function glossed(fact: Fact, { term, predicate }: Triple, { meanings, places, style }: Glossary): Fact {
  const entry = entryIn(meanings, fact.meaning ?? '') as Meaning | undefined;
  const place = entryIn(places, term ?? predicate);
  return { ...fact, value: styled(fact.value, style), ...(entry && { entry }), ...(place !== undefined && { place }) };
}

function styled(value: Value, { dates, units }: Style = {}): Value {
  if (value.kind === 'date' && dates) return { ...value, order: dates };
  if (value.kind !== 'number' || !units || !isMeasured(value.unit)) return value;
  const isAsWanted = value.givenUnit !== undefined && isImperial(value.givenUnit) === (units === 'imperial');
  return isAsWanted ? value : { ...value, given: undefined, ...(units === 'imperial' && { isImperial: true }) };
}

function factsOf(triple: Triple, index: number, description: Description): Fact[] {
  const { entity, nodes, glossary } = description;
  const { predicate, qualifiers, origin } = triple;
  const incoming = triple.subject !== entity;
  const node = incoming ? triple.subject : triple.object;
  const term = termOf(triple, description);
  const isOpen = !needsEntry(predicate, entity) && !origin;
  const listed = entryOf(predicate, incoming);
  const own = term ? (term.meaning === listed?.meaning ? listed : { meaning: term.meaning as string }) : listed;
  // DBpedia repeats a quantity under `Class/property`, and other graphs borrow its names.
  const isBorrowed = !term && (isOpen || predicate.startsWith(DBO));
  const entry = own ?? (isBorrowed ? entryOf(DBO + localName(predicate), incoming) : undefined);
  const id = entry?.meaning;
  const meaning = entryOfFact({ meaning: id, entry: entryIn(glossary?.meanings, id ?? '') as Meaning | undefined });
  const fact: Omit<Fact, 'value'> = {
    index,
    meaning: id,
    property: propertyOfTerm(predicate, term),
    label: term?.label ?? predicateLabel(predicate, nodes),
    incoming,
    qualifiers: entry?.ended ? { periods: [{ hasEnded: true }] } : qualifiers,
    standing: STANDING[incoming ? 'inferred' : isRaw(predicate) ? 'raw' : origin ? 'added' : 'curated'],
    isOpen: term ? term.by !== 'unsaid' : isOpen && !isClerical(predicate),
    ...(term && { term }),
  };

  if (glossary && !sourceOf(entity)) {
    const language = triple.datatype ? triple.language : nodes[node]?.language;
    const isMisread = (value: Value): boolean =>
      (term?.by === 'guess' || (value.kind === 'number' && Boolean(UNITS_OF[meaning?.value ?? 'any']))) &&
      meaning !== undefined &&
      value.kind !== 'unknown' &&
      !fitsType(value, meaning.value);
    return ownValues(triple, id, meaning, description).flatMap((value) => {
      const isAttributed = meaning?.attributed && saysAttributed(triple.datatype ? node : (nodes[node]?.label ?? ''));
      const read = {
        ...fact,
        isOwn: true as const,
        ...(language && { language }),
        ...(isAttributed && { qualifiers: { attributed: true as const } }),
      };
      if (!isMisread(value)) return { ...read, value };
      return ownValues(triple, undefined, undefined, description).map((plain) => ({
        ...read,
        meaning: undefined,
        value: plain,
      }));
    });
  }
  if (predicate === TYPE) return [{ ...fact, value: classValue(node, nodes) }];
  if (entry?.meaning === 'gender') {
    const gender = (nodes[node]?.label ?? titleFromIri(node)).toLowerCase();
    return [{ ...fact, value: { kind: 'gender', gender } }];
  }
  if (entry?.meaning === 'category' && node.startsWith(CATEGORIES)) return categoryFacts(fact, node);
  if (entry?.through && nodes[node]?.fields) return helperFacts(fact, entry.through, nodes[node].fields, nodes);

  const values = triple.datatype ? literalValues(triple, meaning) : [nodeValue(node, nodes)];
  // A borrowed name is only a guess: `height` may be in any unit, and `subject` is no category.
  const isMisread = (value: Value): boolean =>
    isOpen && meaning !== undefined && (entry?.meaning === 'category' || (!own && !fitsType(value, meaning.value)));
  return values.map((value) => ({
    ...fact,
    ...(isMisread(value) && { meaning: undefined }),
    value: value.kind === 'date' && qualifiers?.circa ? { ...value, circa: true } : value,
  }));
}

/** A class from another vocabulary counts as DBpedia's class of the same name. */
function classValue(node: string, nodes: Description['nodes']): Value {
  const name = localName(node);
  const iri = /^[A-Z][A-Za-z]+$/.test(name) ? DBO + name : node;
  return { kind: 'entity', iri, name: nodes[node]?.label ?? camelWords(name), classes: [] };
}

function nodeValue(node: string, nodes: Description['nodes']): Value {
  const title = titleOf(node, nodes);
  if (!title) return { kind: 'unknown' };
  if (isHelper(node) && node.startsWith(DBR)) return { kind: 'text', text: title };
  return { ...entityValue(node, title, nodes[node]?.classes), notability: nodes[node]?.notability };
}

function literalValues(triple: Triple, meaning: Meaning | undefined): Value[] {
  const literal = readLiteral(triple);
  if (!literal) return triple.object.trim() ? [{ kind: 'unknown' }] : [];
  const digits = literal.kind === 'date' ? '' : triple.object.trim();
  if (meaning?.value === 'date' && /^\d{3,4}$/.test(digits)) return [{ kind: 'date', year: Number(digits) }];
  if (meaning?.value === 'count' && /^\d+$/.test(digits)) return [{ kind: 'number', amount: Number(digits) }];
  if (literal.kind !== 'text' || !meaning?.list) return [literal];
  return itemsOf(literal.text, meaning).map((text) => ({ kind: 'text', text }));
}

/** A name may hold a comma or an "and". A common noun or a nationality does not. */
function itemsOf(text: string, { value }: Meaning): string[] {
  const separator =
    value === 'common' || value === 'place' ? /[,;*/\n•·]| and (?!Herzegovina|Tobago|Ireland|blues|roll)/ : /[;*\n•·]/;
  // "Ek Medal, 2005" is a medal and its year.
  const items =
    value === 'award' || value === 'school' ? text.replace(/, \d{4}(?:[-–]\d+)?(?:,|$|(?=[;\n]))/g, ';') : text;
  return items.split(separator).flatMap((item) => item.replace(/\s*\([^()]*\)|^\W*\(.*|\s*\(.*/gu, '').trim() || []);
}

const CATEGORIES = `${DBR}Category:`;

/** The category itself, and whatever the lexicon reads off its name: "1964 births" is a year of birth. */
function categoryFacts(fact: Omit<Fact, 'value'>, node: string): Fact[] {
  const text = titleFromIri(node).replace('Category:', '');
  const inferred = CATEGORY_RULES.filter(({ pattern }) => pattern.test(text)).map(
    ({ pattern, meaning, value }): Fact => {
      const said = text.replace(pattern, value);
      const isDate = meaningNamed(meaning).value === 'date';
      return {
        ...fact,
        meaning,
        standing: STANDING.inferred,
        value: isDate ? { kind: 'date', year: Number(said) } : { kind: 'text', text: said.replace(/ \([^()]*\)$/, '') },
      };
    },
  );
  return [{ ...fact, value: { kind: 'text', text } }, ...inferred];
}

/** The values that hang on a helper node, such as a term of office, with its years. */
function helperFacts(
  fact: Omit<Fact, 'value'>,
  through: NonNullable<PredicateEntry['through']>,
  fields: readonly Triple[],
  nodes: Description['nodes'],
): Fact[] {
  const having = (predicates: string[] = []): Triple[] =>
    fields.filter(({ predicate }) => predicates.includes(predicate));
  const [start, end] = [through.start, through.end].map((predicates) => {
    const years = new Set(
      having(predicates)
        .map(readLiteral)
        .flatMap((date) => (date?.kind === 'date' ? date.year : [])),
    );
    return years.size === 1 ? [...years][0] : undefined;
  });
  const period: Period = { ...(start && { start }), ...(end && { end, hasEnded: true }) };
  const meaning = entryOfFact(fact);
  return having(through.value)
    .flatMap((field) => (field.datatype ? literalValues(field, meaning) : nodeValue(field.object, nodes)))
    .map((value) => ({ ...fact, value, ...((start || end) && { qualifiers: { periods: [period] } }) }));
}

const UNITS_OF: Partial<Record<ValueType, string[]>> = {
  length: ['metre'],
  area: ['squareMetre'],
  duration: ['second'],
  speed: ['kilometrePerHour'],
  weight: ['gram'],
  money: ['usDollar', 'euro', 'poundSterling'],
};

/** Whether a value is a date, a figure in the right dimension, or a name, as the type asks. */
export function fitsType(value: Value, type: ValueType): boolean {
  if (type === 'any') return true;
  if (type === 'date') return value.kind === 'date';
  if (type === 'count') return value.kind === 'number' && !value.unit && Number.isInteger(value.amount);
  const units = UNITS_OF[type];
  if (units) return value.kind === 'number' && units.includes(value.unit ?? '');
  return value.kind === 'entity' || value.kind === 'text' || value.kind === 'gender';
}

export function entityValue(iri: string, title: string, classes: string[] = []): EntityValue {
  const demonym = demonymOf(title);
  return { kind: 'entity', iri, name: splitTitle(title, iri).name, classes, ...(demonym && { demonym }) };
}
