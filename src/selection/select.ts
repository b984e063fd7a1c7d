// Chooses the statements that a model is given, in the fixed order in which it is given them.

import type { Fact } from '../facts/fact.ts';
import type { Candidates } from './candidates.ts';

const MAX_PER_PROPERTY = 4;
const MAX_CLASSES = 2;
const MAX_INCOMING = 2;

/** `birthPlace` for a statement about the entity, and `^birthPlace` for one that points at it. */
export function pathOf({ property, incoming }: Fact): string {
  return incoming ? `^${property}` : property;
}

/** `ranks` gives the place of each path that the model knows. Statements on other paths are dropped. */
export function select({ subject, statements }: Candidates, ranks: ReadonlyMap<string, number>): Candidates {
  const counts = new Map<string, number>();
  const within = (key: string, limit: number): boolean => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) ?? 0) <= limit;
  };
  const rank = (statement: Fact): number => ranks.get(pathOf(statement)) ?? -1;
  return {
    subject,
    statements: statements
      .filter((s) => rank(s) >= 0)
      .sort((a, b) => rank(a) - rank(b))
      .filter((s) =>
        s.incoming
          ? within(pathOf(s), 1) && within('^', MAX_INCOMING)
          : within(s.property, s.property === 'class' ? MAX_CLASSES : MAX_PER_PROPERTY),
      ),
  };
}
