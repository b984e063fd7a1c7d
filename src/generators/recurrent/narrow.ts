// Fits an entity's facts to what a recurrent model can take, in the selector's order.

import type { Fact } from '../../facts/fact.ts';
import { isFromName } from '../../facts/fact.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import type { Candidates } from '../../selection/candidates.ts';
import type { Narrowing } from '../../selection/narrow.ts';
import { inOrder } from '../../selection/narrow.ts';
import { select } from '../../selection/select.ts';
import type { Judged } from '../../selection/selector.ts';
import { triplesOf } from './mask.ts';

/** These are never said as facts of their own, and take none of the length. */
const isFree = ({ property, value }: Fact): boolean => isFromName(property) || value.kind === 'gender';

/** What is kept stays in the order in which the model learnt to read it. */
export function narrowed(
  known: Candidates,
  vocabulary: Vocabulary,
  judged: readonly Judged[],
  { length = Infinity, pinned = [] }: Narrowing,
): Candidates {
  const isKnown = (token: string): boolean => vocabulary.inputIds.has(token);
  const cost = (statement: Fact): number =>
    triplesOf(statement, known.statements, isKnown).filter((tokens) => tokens.every(isKnown)).length;
  const best = [
    ...known.statements.filter(isFree),
    ...inOrder(
      known.statements.filter((s) => !isFree(s)),
      judged,
      pinned,
    ),
  ];
  const readable = new Set(select({ ...known, statements: best }, vocabulary.ranks).statements);

  const kept = new Set<Fact>();
  let [room, left] = [vocabulary.data.maxTriples, length];
  for (const statement of best.filter((s) => readable.has(s))) {
    const [triples, counts] = [cost(statement), !isFree(statement)];
    if (triples === 0 || triples > room || (counts && left <= 0 && !pinned.includes(statement.index))) continue;
    kept.add(statement);
    [room, left] = [room - triples, left - Number(counts)];
  }
  return { ...known, statements: known.statements.filter((statement) => kept.has(statement)) };
}
