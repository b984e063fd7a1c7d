// The choice of date order and of units. It travels in the user's lexicon, wherever it was made.

import type { Style } from '../rdf/types.ts';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;

/** An option goes before what the lexicon's file says. */
export function withStyle<T extends { style?: Style }>(
  lexicon: T | undefined,
  { dates, units }: Style,
): T | { style: Style } | undefined {
  if (!dates && !units) return lexicon;
  return { ...lexicon, style: { ...lexicon?.style, ...(dates && { dates }), ...(units && { units }) } };
}
