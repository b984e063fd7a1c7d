// A reader's changes to an entity's facts.

import { nodeInfo, termOf } from '../lexicon/nodes.ts';
import { sourceOf } from '../lexicon/vocabularies.ts';
import { titleOf } from '../rdf/names.ts';
import { parseReference, resourceIri } from '../rdf/reference.ts';
import { capitalise, nameKey } from '../rdf/strings.ts';
import { DBO, expand, isBlank, isItem, PERIOD, TYPE, XSD } from '../rdf/terms.ts';
import type { Description, NodeInfo, Triple } from '../rdf/types.ts';
import { calendarFault } from './calendar.ts';
import { readLiteral } from './literals.ts';

export interface Edit {
  /** The `factKey` of the triple that it replaces. */
  key: string;
  /** An IRI, a prefixed name, or the bare name of a DBpedia property. */
  predicate: string;
  /**
   * A lexical form, a reference to the entity at the far end, or that entity as `linkValue` gives it. In a graph of one's
   * own, a name that the record does not hold is taken as it is typed.
   */
  value: string;
}

/** A short name for a triple. Unlike its index, it still fits when the source has gained a fact. */
export function factKey({ subject, predicate, object }: Triple): string {
  let hash = 0;
  for (const character of `${subject} ${predicate} ${object}`)
    hash = (Math.imul(hash, 131) + (character.codePointAt(0) ?? 0)) >>> 0;
  return hash.toString(36);
}

/** The node or literal at the end of a triple that is not the entity. */
export function farEnd(triple: Triple, entity: string): string {
  return triple.subject === entity ? triple.object : triple.subject;
}

/** Whether it was read from a graph of one's own, through the lexicons' paths. */
export function isOwn({ entity, glossary }: Description): boolean {
  return glossary !== undefined && !sourceOf(entity);
}

/** An entity with its name, which the record may lack: `Ida Berg <urn:ida>`. */
export function linkValue(name: string, node: string): string {
  const value = `${name} <${node}>`;
  return linkIn(value).node ? value : name;
}

function linkIn(value: string): { name?: string; node?: string } {
  const [, name, node] = /^(.+) <((?:[a-z][a-z\d+.-]*|_):[^\s<>]+)>$/i.exec(value.trim()) ?? [];
  return { name, node };
}

/** The value of the record that bears a name, in that spelling or else in any case and without accents. */
export function nodeNamed(name: string, { entity, facts, nodes }: Description): string | undefined {
  const values = facts.flatMap((triple) =>
    triple.datatype || triple.predicate === TYPE ? [] : farEnd(triple, entity),
  );
  const bearing = (fold: (text: string) => string): string | undefined =>
    values.find((node) => fold(titleOf(node, nodes) ?? '') === fold(name));
  return bearing(String) ?? bearing(nameKey);
}

/** Throws, with the cause, for an edit that gives no usable triple. */
export function editTriple(original: Triple, edit: Omit<Edit, 'key'>, description: Description): Triple {
  const [name, value] = [edit.predicate.trim(), edit.value.trim()];
  if (!name || /\s/.test(name)) throw new Error('A property is one word, such as dbo:birthPlace.');
  if (!value) throw new Error('Give a value, or switch the fact off.');
  const predicate = name.includes(':') ? expand(name) : DBO + name;

  // The lexicon's term is about the old predicate.
  const { term, ...termless } = original;
  const triple = predicate === original.predicate ? original : { ...termless, predicate };

  const link = linkIn(value);
  if (link.node && (!triple.datatype || readLiteral(triple)?.kind === 'text')) {
    const { datatype, language, ...linked } = triple;
    // A parser labels blank nodes by their place, so in a mended file the label may be another thing's.
    const isOther = isBlank(link.node) && (titleOf(link.node, description.nodes) ?? link.name) !== link.name;
    return withFarEnd(linked, description.entity, isOther ? TYPED_NODE + link.name : link.node);
  }
  if (triple.datatype) {
    // What a reader types is English, whatever the graph's language.
    const language = triple.language && isOwn(description) && value !== triple.object && { language: 'en' };
    return withLiteral({ ...triple, ...language }, triple.datatype, value);
  }
  const node = isOwn(description)
    ? ownNodeFor(value, triple, description)
    : (predicate !== TYPE && nodeNamed(value, description)) || nodeFor(value, predicate);
  if (isItem(node) && node !== triple.object && !description.nodes[node]?.label)
    throw new Error(`Write a name: the label of ${value} has not been fetched.`);
  return withFarEnd(triple, description.entity, node);
}

function withFarEnd(triple: Triple, entity: string, node: string): Triple {
  return triple.subject === entity ? { ...triple, object: node } : { ...triple, subject: node };
}

function withLiteral(triple: Triple, given: string, value: string): Triple {
  // A year or a century may be edited into a whole date.
  const isVague = given === `${XSD}gYear` || given === PERIOD;
  const datatype = isVague && /^-?\d+(-\d|$)/.test(value) ? `${XSD}${/\d-/.test(value) ? 'date' : 'gYear'}` : given;
  const edited = { ...triple, object: value, datatype };
  const isDate = /(date|Year|Month|Day)/.test(datatype.slice(XSD.length)) && datatype.startsWith(XSD);
  const fault = (isDate || readLiteral(triple)?.kind === 'date') && calendarFault(value);
  if (fault) throw new Error(fault);
  if (readLiteral(edited) && (!isDate || /^-?\d{1,4}(-\d\d?){0,2}(T.*)?$/.test(value))) return edited;
  throw new Error(
    isDate || isVague ? 'Write a date as 1815-12-10, or a year as 1815.' : 'Write a plain number, such as 1250.5.',
  );
}

/** A name that the record does not hold gets a blank node, so that the text links to nothing outside the graph. */
const TYPED_NODE = '_:typed ';

function ownNodeFor(value: string, triple: Triple, { entity, nodes }: Description): string {
  if (/^https?:\/\/\S+$/.test(value) || Object.hasOwn(nodes, value)) return value;
  const named = [farEnd(triple, entity), ...Object.keys(nodes)].find((node) => titleOf(node, nodes) === value);
  return named ?? TYPED_NODE + value;
}

/** A town is most likely replaced by another town. */
function infoFor(node: string, name: string | undefined, replaced: NodeInfo | undefined): NodeInfo {
  const classes = replaced?.classes ?? [];
  const label = node.startsWith(TYPED_NODE) ? node.slice(TYPED_NODE.length) : name;
  return label ? { classes, label, language: 'en' } : { classes };
}

function nodeFor(value: string, predicate: string): string {
  if (value.startsWith('dbo:')) return expand(value);
  if (value.includes(':')) return parseReference(value).iris[0] ?? value;
  return predicate === TYPE ? DBO + value.split(/\s+/).map(capitalise).join('') : resourceIri(capitalise(value));
}

/** A fact that an edit has changed is marked, and loses whatever would credit it to a source. */
function asEdited({ origin, citations, ...own }: Triple): Triple {
  return { ...own, edited: true };
}

/** Each fact keeps its index. An edit that fits no fact, or is not valid, leaves a warning. */
export function applyEdits(description: Description, edits: readonly Edit[]): Description {
  const { entity } = description;
  const [facts, nodes, warnings] = [[...description.facts], { ...description.nodes }, [...description.warnings]];
  for (const edit of edits) {
    const index = description.facts.findIndex((triple) => factKey(triple) === edit.key);
    const original = description.facts[index];
    try {
      if (!original) throw new Error('The source no longer has the fact that it changed.');
      const edited = editTriple(original, edit, description);
      facts[index] = factKey(edited) === edit.key ? edited : asEdited(edited);
      const node = farEnd(edited, entity);
      if (!edited.datatype) nodes[node] ??= infoFor(node, linkIn(edit.value).name, nodes[farEnd(original, entity)]);
      if (termOf(edited, description)?.isName) nodes[entity] = { classes: [], ...nodes[entity], label: edited.object };
    } catch (error) {
      warnings.push(`The edit to “${edit.value}” was ignored. ${(error as Error).message}`);
    }
  }
  if (edits.length > 0 && !isOwn(description)) {
    const own = facts.filter(({ subject }) => subject === entity);
    nodes[entity] = { ...nodes[entity], ...nodeInfo(own, entity) };
  }
  return { ...description, facts, nodes, warnings };
}
