// The kind of a thing in a graph of its owner's making. Its classes are believed: a horse has a birth date too.

import { isPersonalName } from '../../english/given-names.ts';
import { withParents } from '../../lexicon/kinds.ts';
import { PERSONAL_VERBS, SUBJECT_KINDS } from '../../lexicon/labels.ts';
import type { Fact } from '../fact.ts';
import { entryOfFact, factsMeaning } from '../fact.ts';
import { groupOf, kindOfPhrase, personKinds } from '../kind.ts';
import type { Title } from '../title.ts';
import { mayBePersonal, nounsIn } from './nouns.ts';

/** The meanings that show a thing to be somewhere. */
export const PLACING = ['locality', 'district', 'country', 'population'];

export function ownKinds(facts: readonly Fact[]): string[] {
  // An authority file calls each of its people a concept too, a band is an artist as well as a group, and a home page
  // is marked as its owner.
  const all = nounsIn(facts);
  const has = (group: string): boolean => all.some(({ kind }) => kind && groupOf(kind) === group);
  const isOutranked = (group: string): boolean =>
    group === 'concept'
      ? all.some(({ kind }) => kind && kind !== 'concept')
      : group === 'person'
        ? has('organisation')
        : has('person') && group === 'work' && factsMeaning(facts, 'occupation', 'worksFor', 'birthDate').length > 0;
  const nouns = all.filter(({ kind }) => !kind || !isOutranked(groupOf(kind)));
  const deepest = (kinds: (string | undefined)[]): string | undefined =>
    kinds.sort((a, b) => withParents(b).length - withParents(a).length).find(Boolean);
  // The lexicon's word on a class goes before what its noun suggests.
  const classes = nouns.filter(({ fact }) => fact.meaning === 'class');
  const listed = classes.filter(({ fact: { value } }) => value.kind === 'entity' && value.entry?.kind);
  const stated = [listed, classes, nouns].map((some) => deepest(some.map(({ kind }) => kind))).find(Boolean);
  const isThing = nouns.some(({ text }) => text && !mayBePersonal(text));
  const implied = facts
    .map((fact) => entryOfFact(fact)?.implies)
    .find((kind) => kind && !(isThing && kind === 'person'));
  const kind = stated ?? implied ?? 'other';
  if (groupOf(kind) === 'person') return personKinds(facts.filter(({ meaning }) => meaning !== 'description'));
  return withParents(
    deepest(nouns.map((noun) => (withParents(noun.kind).includes(kind) ? noun.kind : undefined))) ?? kind,
  );
}

/** What is of no known kind, and may be a person, is never called "it". */
export function mayBePerson(facts: readonly Fact[], kinds: readonly string[], { name }: Title): boolean {
  if (kinds[0] !== 'other') return false;
  const nouns = nounsIn(facts).flatMap(({ text }) => text ?? []);
  if (nouns.length > 0) return nouns.every(mayBePersonal);
  const isPersonal = ({ label, incoming }: Fact): boolean =>
    !incoming &&
    (/^(person|living|athlete|musician)$/.test(SUBJECT_KINDS.get(label) ?? '') ||
      PERSONAL_VERBS.has(label.split(' ')[0] ?? ''));
  const isNameLike = /^\p{Lu}\p{Ll}+( \p{Lu}[\p{L}.'’-]*){1,2}$/u.test(name) && !kindOfPhrase(name.toLowerCase());
  return isPersonalName(name) || facts.some(isPersonal) || (isNameLike && factsMeaning(facts, ...PLACING).length === 0);
}
