// The public JSON of a selection. Fields may be added, never changed.

import type { Verdict } from '../networks/judge.ts';
import type { Description, Triple } from '../rdf/types.ts';
import type { Judged, Selector } from './selector.ts';

export interface SelectionJson {
  entity: string;
  /** The best first. */
  facts: (Triple & Verdict & { features: Record<string, number | undefined> })[];
}

export function selectionJson({ entity }: Description, chosen: readonly Judged[], { judge }: Selector): SelectionJson {
  const facts = chosen.map(({ triple, score, importance, unimportance, features }) => ({
    ...triple,
    score,
    importance,
    unimportance,
    features: Object.fromEntries(judge.features.map((name, at) => [name, features[at]])),
  }));
  return { entity, facts };
}
