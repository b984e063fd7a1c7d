// Finds the rows that corrections made elsewhere would fit: in a file of another name, or on a blank node whose id
// has changed with its facts.

import { namePartOf } from '../../pipeline/blank-nodes.ts';
import { countsOf } from '../../rdf/strings.ts';
import { isWork } from './corrections.ts';
import type { Correction, Row } from './types.ts';

type Corrections = ReadonlyMap<string, Correction>;

/** By the id of the row. A row that has had any work of its own takes none, and nor does one of several namesakes. */
export function carriable(from: Corrections, own: Corrections, rows: readonly Row[]): [string, Correction][] {
  const given = [...from].filter(([, correction]) => isWork(correction));
  if (given.length === 0) return [];
  const ids = new Set(rows.map(({ id }) => id));
  const byName = new Map(rows.map(({ id }) => [namePartOf(id), id]));
  const listed = countsOf(rows.flatMap(({ id }) => namePartOf(id) ?? []));
  const corrected = countsOf(given.flatMap(([id]) => namePartOf(id) ?? []));
  return given.flatMap(([old, correction]): [string, Correction][] => {
    const name = namePartOf(old) ?? '';
    const id = ids.has(old) ? old : listed.get(name) === 1 && corrected.get(name) === 1 && byName.get(name);
    return id && !own.has(id) ? [[id, correction]] : [];
  });
}
