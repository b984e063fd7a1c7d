// The options of a select, from a table of values and their names.

import type { ReactNode } from 'react';

export function Options({ names }: { names: Readonly<Record<string, string>> }): ReactNode {
  return Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}
