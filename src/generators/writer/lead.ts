// An entity's description as the sentences that the Writer is to write.

import { agentNoun } from '../../english/nouns.ts';
import { isA } from '../../lexicon/ontology.ts';
import { DBO } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';
import { inOrder, type Narrowing, worthSaying } from '../../selection/narrow.ts';
import type { Selection } from '../../selection/select.ts';
import type { Judged } from '../../selection/selector.ts';
import { predicateOf } from '../transformer/facts.ts';
import { type Sayable, sayables } from '../transformer/sayable.ts';
import { type Habit, habitKey } from './habits.ts';
import { outline } from './outline.ts';
import { patternFor } from './plain.ts';
import { isWritable, unrepeated } from './writable.ts';

/** Unless a length is asked for, a lead has at least this many facts, if there are as many. */
const FEWEST = 6;

/** Predicates whose own words make no noun phrase for a number. */
const COUNTED = new Map(
  Object.entries({
    'railway platforms': 'number of platforms',
    'number built': 'number of units built',
    staff: 'number of staff',
    'faculty size': 'number of faculty members',
    assets: 'asset value',
  }),
);

function wordsFor({ property, words, value }: Sayable): string {
  if (property === 'genre') return 'genre';
  const count = value.kind === 'number' ? value.amount : value.kind === 'text' ? Number(value.text) : Number.NaN;
  const own = Number.isNaN(count) ? words : (COUNTED.get(words) ?? words);
  return count === 1 ? own.replace(/^(number of .*[^s])s( built)?$/, '$1$2') : own;
}

/** Every fact that the Writer could say. */
export function factsToWrite(description: Description, known: Selection, without: ReadonlySet<number>): Sayable[] {
  const statements = known.statements.flatMap((statement) => {
    const { property, incoming, value } = statement;
    if (property !== 'occupation' || incoming || value.kind !== 'entity') return [statement];
    const name = agentNoun(value.name);
    return name ? [{ ...statement, value: { ...value, name } }] : [];
  });
  return sayables(description, { ...known, statements }, without).map((fact) => ({ ...fact, words: wordsFor(fact) }));
}

/** `habitOf` is undefined for a predicate that the model can say only in its own words. */
export function sentencesFor(
  facts: readonly Sayable[],
  description: Description,
  known: Selection,
  judged: readonly Judged[],
  habitOf: (key: string) => Habit | undefined,
  narrowing: Narrowing = {},
): Sayable[][] {
  const { pinned = [] } = narrowing;
  const { subject, statements } = known;
  const classes = description.nodes[description.entity]?.classes ?? [];
  const is = (...kinds: string[]): boolean => kinds.some((kind) => isA(classes, kind));
  const habit = (fact: Sayable): Habit | undefined => habitOf(habitKey(predicateOf(fact), fact.incoming));
  // Read backwards, most of DBpedia's predicates make poor sentences: "It is the mouth place of Erpe".
  const readsWell = (fact: Sayable): boolean =>
    !fact.incoming || Boolean(habit(fact)) || !description.facts[fact.fact]?.predicate.startsWith(DBO);
  const writable = facts.filter((fact) => isWritable(fact, subject, classes) && readsWell(fact));
  const open = new Set([
    ...facts.filter(({ fact }) => pinned.includes(fact)),
    ...unrepeated(inOrder(writable, judged, pinned), is('Work')),
  ]);
  const chosen = worthSaying([...open], judged, narrowing, FEWEST);
  // "(born 1879) was" would leave a reader asking.
  const life = [...open].filter(({ property, incoming }) => !incoming && /^(birth|death)Date$/.test(property));
  const isLifeBegun = narrowing.length === undefined || life.some((fact) => chosen.includes(fact));

  // With no pronoun for a person, "and Newton's religion was" would say the name twice in a sentence.
  const hasPronoun = !subject.isPerson || statements.some(({ value }) => value.kind === 'gender');
  // "It was published in 2008 and published by".
  const echoes = (fact: Sayable): boolean =>
    /^(release|publication)Date$/.test(fact.property) &&
    chosen.some(({ property }) => /^(publisher|computingPlatform)$/.test(property));
  const joins = (fact: Sayable): boolean =>
    !echoes(fact) &&
    (habit(fact) === 'verb' ||
      (hasPronoun && (habit(fact) === 'noun' || patternFor(predicateOf(fact)).startsWith('the '))));
  const kind = subject.isPerson ? 'person' : is('Work', 'Band', 'Company', 'SportsTeam') ? 'national' : 'thing';
  return outline([...new Set([...chosen, ...(isLifeBegun ? life : [])])], kind, joins);
}
