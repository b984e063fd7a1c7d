// A triple as a row of an infobox says it.

import { farEnd } from '../../graph/edits.ts';
import { camelWords, titleOf } from '../../graph/names.ts';
import { localName, TYPE } from '../../graph/terms.ts';
import type { Description, Triple } from '../../graph/types.ts';
import { readLiteral } from '../../graph/values.ts';
import { propertyName } from '../../graph/wikidata/mapping.ts';
import { sayDate, sayNumber } from '../../language/format.ts';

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
