// A text, marked where it differs from another.

import { diffWords } from 'diff';
import type { ReactNode } from 'react';

/** Shows `to` as it reads. What it lacks is a caret, whose title gives the words. */
export function Differences({ from, to }: { from: string; to: string }): ReactNode {
  return diffWords(from, to).map(({ value, added, removed }, at, parts) => {
    const key = `${at} ${value}`;
    if (removed) return parts[at + 1]?.added ? null : <del key={key} title={`Leaves out “${value.trim()}”`} />;
    return added ? <ins key={key}>{value}</ins> : value;
  });
}
