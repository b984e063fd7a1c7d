// A triple's property and value in words, as a row of an infobox has them.

import { sayDate, sayNumber } from '../english/format.ts';
import { farEnd, isOwn } from '../facts/edits.ts';
import { readLiteral } from '../facts/literals.ts';
import { termOf } from '../lexicon/nodes.ts';
import { propertyName } from '../lexicon/properties.ts';
import { camelWords, titleOf } from '../rdf/names.ts';
import { CATEGORY, DATATYPES, localName, TYPE, UNKNOWN_VALUE } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';

export function propertyText(triple: Triple, description: Description): string {
  const { subject, predicate } = triple;
  const { entity, nodes } = description;
  const words =
    termOf(triple, description)?.label ??
    nodes[predicate]?.label ??
    (predicate === CATEGORY ? 'category' : camelWords(propertyName(predicate)));
  return subject === entity ? words : `is ${words} of`;
}

/** A literal of a graph of one's own is shown as its owner wrote it. */
export function valueText(triple: Triple, description: Description): string {
  const { entity, nodes } = description;
  const node = farEnd(triple, entity);
  if (isOwn(description) && triple.datatype)
    return triple.datatype.startsWith(DATATYPES) ? `${node} ${camelWords(localName(triple.datatype))}` : node;
  if (triple.predicate === TYPE) return (isOwn(description) && nodes[node]?.label) || camelWords(localName(node));
  if (node === UNKNOWN_VALUE) return '(unknown)';
  if (!triple.datatype) return titleOf(node, nodes)?.replace(/^Category:/, '') ?? '(unnamed)';
  const literal = readLiteral(triple);
  if (literal?.kind === 'date') return sayDate(literal);
  // A bare integer may be a year or a code, which takes no comma.
  return literal?.kind === 'number' && (literal.unit || literal.amount > 9999) ? sayNumber(literal) : triple.object;
}
