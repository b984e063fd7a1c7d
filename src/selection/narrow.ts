// Puts an entity's facts in the selector's order, and cuts them to a length.

import type { Fact } from '../facts/fact.ts';
import { hasTrait } from '../lexicon/properties.ts';
import { DEFAULT_LENGTH } from './length.ts';
import { type Judged, ranked } from './selector.ts';

export interface Narrowing {
  /** How many facts to say. Unless it is given, a recurrent model takes all that it can. */
  length?: number;
  /** The indexes of facts that go before all others. */
  pinned?: readonly number[];
}

export const saysWhat = ({ property, incoming }: Fact): boolean => !incoming && hasTrait(property, 'saysWhat');

/** The pinned, then what the thing is, then the rest by their scores. */
export function inOrder<T extends Fact>(
  statements: readonly T[],
  judged: readonly Judged[],
  pinned: readonly number[],
): T[] {
  const all = ranked(statements, judged, pinned);
  const first = [...all.filter(({ index }) => pinned.includes(index)), ...all.filter(saysWhat).slice(0, 1)];
  return [...new Set([...first, ...all])];
}

/** Below this, a fact is said only to reach a length that was asked for. */
const WORTH_SAYING = 0.1;

/** For a model that says all that it is given. */
export function worthSaying(
  facts: readonly Fact[],
  judged: readonly Judged[],
  { length, pinned = [] }: Narrowing,
): Fact[] {
  const isWorth = (fact: Fact, at: number): boolean =>
    at < (length ?? DEFAULT_LENGTH) &&
    (length !== undefined || at === 0 || (judged[fact.index]?.score ?? 1) >= WORTH_SAYING);
  return inOrder(facts, judged, pinned).filter((fact, at) => pinned.includes(fact.index) || isWorth(fact, at));
}
