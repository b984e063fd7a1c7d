// A triple's property and value in words, as a row of an infobox has them.

import { sayDate, sayNumber } from '../english/format.ts';
import { farEnd } from '../facts/edits.ts';
import { readLiteral } from '../facts/literals.ts';
import { propertyName } from '../lexicon/properties.ts';
import { camelWords, titleOf } from '../rdf/names.ts';
import { CATEGORY, localName, TYPE, UNKNOWN_VALUE } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';

export function propertyText({ subject, predicate }: Triple, { entity, nodes }: Description): string {
  const words = nodes[predicate]?.label ?? (predicate === CATEGORY ? 'category' : camelWords(propertyName(predicate)));
  return subject === entity ? words : `is ${words} of`;
}

export function valueText(triple: Triple, { entity, nodes }: Description): string {
  const node = farEnd(triple, entity);
  if (triple.predicate === TYPE) return camelWords(localName(node));
  if (node === UNKNOWN_VALUE) return '(unknown)';
  if (!triple.datatype) return titleOf(node, nodes)?.replace(/^Category:/, '') ?? '(unnamed)';
  const literal = readLiteral(triple);
  if (literal?.kind === 'date') return sayDate(literal);
  // A bare integer may be a year or a code, which takes no comma.
  return literal?.kind === 'number' && (literal.unit || literal.amount > 9999) ? sayNumber(literal) : triple.object;
}
