// An entity's description as the sentences that the Writer is to write.

import { isA } from '../graph/ontology.ts';
import type { Description } from '../graph/types.ts';
import { inOrder, type Narrowing, worthSaying } from '../selection/narrow.ts';
import { type Sayable, sayables } from '../selection/sayable.ts';
import type { Selection } from '../selection/select.ts';
import type { Judged } from '../selection/selector.ts';
import { predicateOf } from '../verbalising/facts.ts';
import { habitKey } from './habits.ts';
import { outline } from './outline.ts';
import { isWritable, unrepeated } from './writable.ts';

/** Every fact that the Writer could say. */
export function factsToWrite(description: Description, known: Selection, without: ReadonlySet<number>): Sayable[] {
  return sayables(description, known, without).map((fact) =>
    fact.property === 'genre' ? { ...fact, words: 'genre' } : fact,
  );
}

export function sentencesFor(
  facts: readonly Sayable[],
  { entity, nodes }: Description,
  { subject }: Selection,
  judged: readonly Judged[],
  isFamiliar: (key: string) => boolean,
  narrowing: Narrowing = {},
): Sayable[][] {
  const { pinned = [] } = narrowing;
  const is = (name: string): boolean => isA(nodes[entity]?.classes ?? [], name);
  const kind = subject.isPerson
    ? 'person'
    : is('Work') || is('Band') || is('Company') || is('SportsTeam')
      ? 'national'
      : 'thing';
  const writable = facts.filter((fact) => isWritable(fact, subject));
  const open = new Set([
    ...facts.filter(({ fact }) => pinned.includes(fact)),
    ...unrepeated(inOrder(writable, judged, pinned), is('Work')),
  ]);
  const chosen = worthSaying([...open], judged, narrowing);
  // "(born 1879) was" would leave a reader asking.
  const life = [...open].filter(({ property, incoming }) => !incoming && /^(birth|death)Date$/.test(property));
  const isLifeBegun = narrowing.length === undefined || life.some((fact) => chosen.includes(fact));
  return outline([...new Set([...chosen, ...(isLifeBegun ? life : [])])], kind, (fact) =>
    isFamiliar(habitKey(predicateOf(fact), fact.incoming)),
  );
}
