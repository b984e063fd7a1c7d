// Questions about a statement's qualifiers.

import type { Qualifiers } from './types.ts';

export function hasEnded(qualifiers: Qualifiers | undefined): boolean {
  return qualifiers?.periods?.every((period) => period.hasEnded) ?? false;
}

/** Whether the triple, without its qualifiers, would claim more than its source does. */
export function misleadsBare(qualifiers: Qualifiers | undefined): boolean {
  const { attributed, disputed, narrowed, outranked } = qualifiers ?? {};
  return Boolean(attributed || disputed || narrowed || outranked) || hasEnded(qualifiers);
}
