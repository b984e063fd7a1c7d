// Makes the rows of a list.

import { countsOf, nameKey } from '../../rdf/strings.ts';
import { isBlank } from '../../rdf/terms.ts';
import type { Row } from './types.ts';

const { compare } = new Intl.Collator('en', { numeric: true });

export interface Named extends Pick<Row, 'id' | 'node' | 'name'> {
  /** Its other names. */
  names?: string[];
}

export function rowsOf(all: readonly Named[]): Row[] {
  const counts = countsOf(all.map(({ name }) => nameKey(name)));
  return all
    .map(({ id, node, name, names = [] }) => ({
      id,
      node,
      name,
      key: nameKey([...new Set([name, ...names, isBlank(id) ? '' : id])].join('\n')),
      isNamesake: counts.get(nameKey(name)) !== 1,
    }))
    .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
}
