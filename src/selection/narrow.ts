// Fits an entity's facts to what a model can take, in the selector's order.

import { isFromName, type Statement } from '../facts/statements.ts';
import { triplesOf } from '../generators/recurrent/mask.ts';
import type { Sayable } from '../generators/transformer/sayable.ts';
import type { Vocabulary } from '../networks/vocabulary.ts';
import { DEFAULT_LENGTH } from './length.ts';
import { type Selection, select } from './select.ts';
import { type Judged, ranked } from './selector.ts';

export interface Narrowing {
  /** How many facts to say. Unless it is given, a recurrent model takes all that it can. */
  length?: number;
  /** The indexes of facts that go before all others. */
  pinned?: readonly number[];
}

/** These are never said as facts of their own, and take none of the length. */
const isFree = ({ property, value }: Statement): boolean => isFromName(property) || value.kind === 'gender';
export const saysWhat = ({ property, incoming }: Statement): boolean =>
  !incoming && /^(class|occupation)$/.test(property);

/** The pinned, then what the thing is, then the rest by their scores. */
export function inOrder<T extends Statement>(
  statements: readonly T[],
  judged: readonly Judged[],
  pinned: readonly number[],
): T[] {
  const all = ranked(statements, judged, pinned);
  const first = [...all.filter(({ fact }) => pinned.includes(fact)), ...all.filter(saysWhat).slice(0, 1)];
  return [...new Set([...first, ...all])];
}

/** For a recurrent model. What is kept stays in the order in which the model learnt to read it. */
export function narrowed(
  known: Selection,
  vocabulary: Vocabulary,
  judged: readonly Judged[],
  { length = Infinity, pinned = [] }: Narrowing,
): Selection {
  const isKnown = (token: string): boolean => vocabulary.inputIds.has(token);
  const cost = (statement: Statement): number =>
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

  const kept = new Set<Statement>();
  let [room, left] = [vocabulary.data.maxTriples, length];
  for (const statement of best.filter((s) => readable.has(s))) {
    const [triples, counts] = [cost(statement), !isFree(statement)];
    if (triples === 0 || triples > room || (counts && left <= 0 && !pinned.includes(statement.fact))) continue;
    kept.add(statement);
    [room, left] = [room - triples, left - Number(counts)];
  }
  return { ...known, statements: known.statements.filter((statement) => kept.has(statement)) };
}

/** Below this, a fact is said only to reach a length that was asked for. */
const WORTH_SAYING = 0.1;
const FEWEST = 4;

/** For a model that says all that it is given. */
export function worthSaying(
  sayables: readonly Sayable[],
  judged: readonly Judged[],
  { length, pinned = [] }: Narrowing,
  fewest = FEWEST,
): Sayable[] {
  const isWorth = ({ fact }: Sayable, at: number): boolean =>
    at < (length ?? DEFAULT_LENGTH) &&
    (length !== undefined || at < fewest || (judged[fact]?.score ?? 1) >= WORTH_SAYING);
  return inOrder(sayables, judged, pinned).filter(
    (sayable, at) => pinned.includes(sayable.fact) || isWorth(sayable, at),
  );
}
