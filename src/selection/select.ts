// Chooses the statements that a model is given, in the fixed order in which it is given them.

import { type Statement, type Subject, statementsOf, subjectOf } from '../facts/statements.ts';
import type { Description } from '../rdf/types.ts';

export interface Selection {
  subject: Subject;
  statements: Statement[];
}

const MAX_PER_PROPERTY = 4;
const MAX_CLASSES = 2;
const MAX_INCOMING = 2;

/** Read backwards these would define the entity, and are often history: Berlin, capital of Prussia. */
const DEFINING = /capital|largestCity|[sS]eat$|leader|president|primeMinister|monarch|mayor|governor/;

/** `birthPlace` for a statement about the entity, and `^birthPlace` for one that points at it. */
export function pathOf({ property, incoming }: Statement): string {
  return incoming ? `^${property}` : property;
}

/** Every statement that could be said, before any model's limits. */
export function candidates(description: Description, without?: ReadonlySet<number>): Selection {
  const all = statementsOf(description, without);
  const linked = new Set(all.flatMap((s) => (!s.incoming && s.value.kind === 'entity' ? [s.value.iri] : [])));
  const corroborated = ({ value }: Statement): boolean => value.kind === 'entity' && linked.has(value.iri);
  const statements = all.filter((s) => !s.incoming || !DEFINING.test(s.property) || corroborated(s));
  return { subject: subjectOf(description), statements };
}

/** `ranks` gives the place of each path that the model knows. Statements on other paths are dropped. */
export function select({ subject, statements }: Selection, ranks: ReadonlyMap<string, number>): Selection {
  const counts = new Map<string, number>();
  const within = (key: string, limit: number): boolean => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) ?? 0) <= limit;
  };
  const rank = (statement: Statement): number => ranks.get(pathOf(statement)) ?? -1;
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
