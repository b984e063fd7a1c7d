// What vetting refused, gathered by reason.

import type { Line } from './lines.ts';
import type { Refusal } from './types.ts';

export interface Group {
  reason: string;
  items: (Refusal & { line: Line })[];
}

/** The commonest reason first. A text that is out of date may be of data that has been mended since, and adds none. */
export function refusalsOf(lines: readonly Line[]): Group[] {
  const groups = new Map<string, Group>();
  for (const line of lines) {
    for (const refusal of (line.status !== 'stale' && line.written?.refused) || []) {
      const group = groups.get(refusal.reason) ?? { reason: refusal.reason, items: [] };
      groups.set(refusal.reason, group);
      group.items.push({ ...refusal, line });
    }
  }
  return [...groups.values()].sort((a, b) => b.items.length - a.items.length || a.reason.localeCompare(b.reason));
}
