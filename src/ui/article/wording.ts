// A triple as a row of an infobox says it.

import { sayDate, sayNumber, sayYear } from '../../english/format.ts';
import { farEnd } from '../../facts/edits.ts';
import { readLiteral } from '../../facts/literals.ts';
import { propertyName } from '../../lexicon/properties.ts';
import { camelWords, titleOf } from '../../rdf/names.ts';
import { CATEGORY, localName, TYPE, UNKNOWN_VALUE } from '../../rdf/terms.ts';
import type { Description, Period, Qualifiers, Triple } from '../../rdf/types.ts';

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

function periodText({ start, end, hasEnded }: Period): string {
  if (start) return end ? `${sayYear(start)}–${sayYear(end)}` : `from ${sayYear(start)}`;
  return end ? `until ${sayYear(end)}` : hasEnded ? 'ended' : '';
}

/** Its years, in brackets. A doubt shows as the reason for leaving it out. */
export function qualifierText({ periods = [], asOf, circa }: Qualifiers): string {
  const notes = [...periods.map(periodText), asOf && sayYear(asOf), circa && 'circa'].filter(Boolean);
  return notes.length > 0 ? `(${notes.join(', ')})` : '';
}
