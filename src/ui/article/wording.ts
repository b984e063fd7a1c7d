// A triple as a row of an infobox says it.

import { sayDate, sayNumber } from '../../english/format.ts';
import { farEnd } from '../../facts/edits.ts';
import { readLiteral } from '../../facts/literals.ts';
import { propertyName } from '../../lexicon/mapping.ts';
import { camelWords, titleOf } from '../../rdf/names.ts';
import { localName, TYPE } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';

export function propertyText({ subject, predicate }: Triple, { entity, nodes }: Description): string {
  const words = nodes[predicate]?.label ?? camelWords(propertyName(predicate));
  return subject === entity ? words : `is ${words} of`;
}

export function valueText(triple: Triple, { entity, nodes }: Description): string {
  const node = farEnd(triple, entity);
  if (triple.predicate === TYPE) return camelWords(localName(node));
  if (!triple.datatype) return titleOf(node, nodes) ?? '(unnamed)';
  const literal = readLiteral(triple);
  if (literal?.kind === 'date') return sayDate(literal);
  // A bare integer may be a year or a code, which takes no comma.
  return literal?.kind === 'number' && (literal.unit || literal.amount > 9999) ? sayNumber(literal) : triple.object;
}
