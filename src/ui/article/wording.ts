// A triple as a row of an infobox says it.

import { sayYear } from '../../english/format.ts';
import type { Period, Qualifiers } from '../../rdf/types.ts';

export { propertyText, valueText } from '../../pipeline/fact-words.ts';

function periodText({ start, end, hasEnded }: Period): string {
  if (start) return end ? `${sayYear(start)}–${sayYear(end)}` : `from ${sayYear(start)}`;
  return end ? `until ${sayYear(end)}` : hasEnded ? 'ended' : '';
}

/** Its years, in brackets. A doubt shows as the reason for leaving it out. */
export function qualifierText({ periods = [], asOf, circa }: Qualifiers): string {
  const notes = [...periods.map(periodText), asOf && sayYear(asOf), circa && 'circa'].filter(Boolean);
  return notes.length > 0 ? `(${notes.join(', ')})` : '';
}
