// A reader's changes to an entity's facts.

import { nodeInfo } from '../lexicon/nodes.ts';
import { parseReference, resourceIri } from '../rdf/reference.ts';
import { capitalise } from '../rdf/strings.ts';
import { DBO, expand, isItem, PERIOD, TYPE, XSD } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';
import { readLiteral } from './literals.ts';

export interface Edit {
  /** The `factKey` of the triple that it replaces. */
  key: string;
  /** An IRI, a prefixed name, or the bare name of a DBpedia property. */
  predicate: string;
  /** A lexical form, or a reference to the entity at the far end. */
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

/** Throws, with the cause, for an edit that gives no usable triple. */
export function editTriple(triple: Triple, edit: Omit<Edit, 'key'>, entity: string): Triple {
  const [name, value] = [edit.predicate.trim(), edit.value.trim()];
  if (!name || /\s/.test(name)) throw new Error('A property is one word, such as dbo:birthPlace.');
  if (!value) throw new Error('Give a value, or switch the fact off.');
  const predicate = name.includes(':') ? expand(name) : DBO + name;

  if (triple.datatype) {
    // A year or a century may be edited into a whole date.
    const isVague = triple.datatype === `${XSD}gYear` || triple.datatype === PERIOD;
    const datatype =
      isVague && /^-?\d+(-\d|$)/.test(value) ? `${XSD}${/\d-/.test(value) ? 'date' : 'gYear'}` : triple.datatype;
    const edited = { ...triple, predicate, object: value, datatype };
    const isDate = /(date|Year|Month|Day)/.test(datatype.slice(XSD.length)) && datatype.startsWith(XSD);
    if (readLiteral(edited) && (!isDate || /^-?\d{1,4}(-\d\d?){0,2}(T.*)?$/.test(value))) return edited;
    throw new Error(
      isDate || isVague ? 'Write a date as 1815-12-10, or a year as 1815.' : 'Write a plain number, such as 1250.5.',
    );
  }
  const node = nodeFor(value, predicate);
  if (isItem(node) && node !== triple.object)
    throw new Error(`Write a name: the label of ${value} has not been fetched.`);
  return triple.subject === entity ? { ...triple, predicate, object: node } : { ...triple, predicate, subject: node };
}

function nodeFor(value: string, predicate: string): string {
  if (value.startsWith('dbo:')) return expand(value);
  if (value.includes(':')) return parseReference(value).iris[0] ?? value;
  return predicate === TYPE ? DBO + value.split(/\s+/).map(capitalise).join('') : resourceIri(capitalise(value));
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
      const edited = editTriple(original, edit, entity);
      facts[index] = edited;
      // A town is most likely replaced by another town.
      if (!edited.datatype)
        nodes[farEnd(edited, entity)] ??= { classes: nodes[farEnd(original, entity)]?.classes ?? [] };
    } catch (error) {
      warnings.push(`The edit to “${edit.value}” was ignored. ${(error as Error).message}`);
    }
  }
  if (edits.length > 0)
    nodes[entity] = nodeInfo(
      facts.filter(({ subject }) => subject === entity),
      entity,
    );
  return { entity, facts, nodes, warnings };
}
