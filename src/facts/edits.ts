// A reader's changes to an entity's facts.

import { nodeInfo, termOf } from '../lexicon/nodes.ts';
import { sourceOf } from '../lexicon/vocabularies.ts';
import { titleOf } from '../rdf/names.ts';
import { parseReference, resourceIri } from '../rdf/reference.ts';
import { capitalise } from '../rdf/strings.ts';
import { DBO, expand, isItem, PERIOD, TYPE, XSD } from '../rdf/terms.ts';
import type { Description, NodeInfo, Triple } from '../rdf/types.ts';
import { readLiteral } from './literals.ts';

export interface Edit {
  /** The `factKey` of the triple that it replaces. */
  key: string;
  /** An IRI, a prefixed name, or the bare name of a DBpedia property. */
  predicate: string;
  /** A lexical form, or a reference to the entity at the far end. In a graph of one's own, a name is taken as it is typed. */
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

/** Throws, with the cause, for an edit that gives no usable triple. */
export function editTriple(original: Triple, edit: Omit<Edit, 'key'>, description: Description): Triple {
  const [name, value] = [edit.predicate.trim(), edit.value.trim()];
  if (!name || /\s/.test(name)) throw new Error('A property is one word, such as dbo:birthPlace.');
  if (!value) throw new Error('Give a value, or switch the fact off.');
  const predicate = name.includes(':') ? expand(name) : DBO + name;

  // The lexicon's term is about the old predicate.
  const { term, ...termless } = original;
  const triple = predicate === original.predicate ? original : { ...termless, predicate };

  if (triple.datatype) {
    // What a reader types is English, whatever the graph's language.
    const language = triple.language && isOwn(description) && value !== triple.object && { language: 'en' };
    return withLiteral({ ...triple, ...language }, triple.datatype, value);
  }
  const { entity } = description;
  const node = isOwn(description) ? ownNodeFor(value, triple, description) : nodeFor(value, predicate);
  if (isItem(node) && node !== triple.object && !description.nodes[node]?.label)
    throw new Error(`Write a name: the label of ${value} has not been fetched.`);
  return triple.subject === entity ? { ...triple, object: node } : { ...triple, subject: node };
}

function withLiteral(triple: Triple, given: string, value: string): Triple {
  // A year or a century may be edited into a whole date.
  const isVague = given === `${XSD}gYear` || given === PERIOD;
  const datatype = isVague && /^-?\d+(-\d|$)/.test(value) ? `${XSD}${/\d-/.test(value) ? 'date' : 'gYear'}` : given;
  const edited = { ...triple, object: value, datatype };
  const isDate = /(date|Year|Month|Day)/.test(datatype.slice(XSD.length)) && datatype.startsWith(XSD);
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
function infoFor(node: string, replaced: NodeInfo | undefined): NodeInfo {
  const classes = replaced?.classes ?? [];
  return node.startsWith(TYPED_NODE) ? { classes, label: node.slice(TYPED_NODE.length), language: 'en' } : { classes };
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
      const edited = editTriple(original, edit, description);
      facts[index] = edited;
      const node = farEnd(edited, entity);
      if (!edited.datatype) nodes[node] ??= infoFor(node, nodes[farEnd(original, entity)]);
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
