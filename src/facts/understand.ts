// The way from a Description to what every generator starts from: a Profile, and the Facts that passed their checks.

import { forKind } from '../lexicon/kinds.ts';
import { camelWords } from '../rdf/names.ts';
import type { Description } from '../rdf/types.ts';
import type { Fact } from './fact.ts';
import { entryOfFact } from './fact.ts';
import { kindsOf } from './kind.ts';
import { ownKinds } from './own/kind.ts';
import type { Profile } from './profile.ts';
import { profileOf } from './profile.ts';
import { readFacts } from './read.ts';
import { titleIn } from './title.ts';
import { vet } from './vet.ts';

export interface Omission {
  /** The index of the triple. */
  fact: number;
  reason: string;
}

export interface Understanding {
  description: Description;
  profile: Profile;
  facts: Fact[];
  omitted: Omission[];
  /** Why a person should look at any text of this record. */
  review: string[];
  /** The meanings that have a value which cannot be named, so that any list of theirs is a part. */
  incomplete: ReadonlySet<string>;
}

export interface Wishes {
  /** The indexes of triples that must be said, and of those that must not. */
  pinned?: readonly number[];
  without?: readonly number[];
}

export function understand(description: Description, { pinned = [], without = [] }: Wishes = {}): Understanding {
  const title = titleIn(description);
  const read = readFacts(description, new Set(without));
  const kinds = title.isOwn ? ownKinds(read) : kindsOf(read, title);
  const vetted = vet(read, { entity: description.entity, name: title.name, kinds }, new Set(pinned));
  const { facts, refusals } = vetted;

  // A triple that gave several facts is omitted only if none of them is left.
  const kept = new Set(facts.map(({ index }) => index));
  const reasons = new Map(
    refusals
      .filter(({ fact }) => !kept.has(fact.index) && fact.term?.by !== 'unsaid')
      .map(({ fact, reason }) => [fact.index, reason]),
  );
  // A conflict over what no lead would say needs nobody's attention.
  const matters = (fact: Fact): boolean =>
    fact.meaning !== undefined && (forKind(entryOfFact(fact)?.for, kinds) ?? 9) >= 5;
  const conflicts = vetted.conflicts
    .filter(matters)
    .map((fact) => fact.term?.label ?? camelWords(fact.meaning ?? fact.label));
  // A record may give each of its authors twice: as a string, and as an address with no name.
  const isMissed = ({ value, meaning, isOwn }: Fact): boolean => {
    const count = (kind: string): number =>
      read.filter((fact) => fact.meaning === meaning && fact.value.kind === kind).length;
    return value.kind === 'unknown' && !(isOwn && count('text') > 0);
  };
  return {
    description,
    profile: profileOf(vetted, kinds, title),
    facts,
    omitted: [...reasons].map(([fact, reason]) => ({ fact, reason })).sort((a, b) => a.fact - b.fact),
    review: [
      ...(title.isNameless ? ['The record gives no name.'] : []),
      ...[...new Set(conflicts)].map((words) => `The record contradicts itself on “${words}”.`),
    ],
    incomplete: new Set([
      ...refusals.flatMap(({ fact }) => (isMissed(fact) ? (fact.meaning ?? []) : [])),
      ...facts.flatMap(({ term, meaning }) => (term?.isPart ? (meaning ?? []) : [])),
    ]),
  };
}
