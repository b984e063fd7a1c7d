// Decides what kind of thing an entity is. Any one triple may be wrong, so each piece of evidence is a vote: a birth
// date and a gender together outvote a class that says "band".

import { inRunningCase } from '../english/case.ts';
import { isPlural, singular } from '../english/inflection.ts';
import { parseNounPhrase } from '../english/noun-phrases.ts';
import { OCCUPATIONS } from '../english/occupations.ts';
import { isListed, kindOfClass, kindOfNoun, withParents } from '../lexicon/kinds.ts';
import { isCapitalised } from '../rdf/strings.ts';
import type { Fact } from './fact.ts';
import { byMeaning, factsMeaning, nameOf } from './fact.ts';
import type { Title } from './title.ts';

/** How much each piece of evidence counts. */
const VOTES = { description: 3, class: 2, implied: 1.5, type: 1, hypernym: 1, title: 1, categories: 2, usual: 0.4 };
/** "A copper producer" and "an atomic model" are no people, so a word for a person counts for less than a class. */
const PERSONAL_WORD = 1.4;

interface Vote {
  kind: string;
  weight: number;
}

/** The kind just below "thing": a person, a place, a work. */
export function groupOf(kind: string): string {
  return withParents(kind).at(-2) ?? kind;
}

export function kindOfPhrase(text: string): string | undefined {
  const { core, head } = parseNounPhrase(text);
  return kindOfNoun(core) ?? (OCCUPATIONS.has(head.toLowerCase()) ? 'person' : undefined);
}

/** The kind of the members of a category such as "Rivers of Spain". */
function kindOfMembers(text: string): string | undefined {
  const { core, head } = parseNounPhrase(text);
  return isPlural(head) ? kindOfPhrase(singular(core)) : undefined;
}

/** By the lexicon's entry for the class or one above it, or by its noun where that says more. */
export function kindOfClassFact(fact: Fact): string | undefined {
  const listed = fact.value.kind === 'entity' ? (fact.value.entry?.kind ?? kindOfClass(fact.value.iri)) : undefined;
  const named = kindOfPhrase(nameOf(fact));
  return !listed || withParents(named).includes(listed) ? named : listed;
}

/** The most specific first, and "thing" last. A person may be of several kinds at once. */
export function kindsOf(facts: readonly Fact[], title: Title): string[] {
  const votes = votesOf(facts, title);
  const group = isConcept(facts, title)
    ? 'concept'
    : winner(votes.map((vote) => ({ ...vote, kind: groupOf(vote.kind) })));
  if (group === 'person' && isFictional(facts)) return withParents('character');
  if (group === 'person') return personKinds(facts);
  const ending = { kind: kindOfPhrase(title.name) ?? '', weight: VOTES.title };
  const within = [...votes, ending].filter(({ kind }) => groupOf(kind) === group);
  // A vote for a kind is also one for each kind above it, so go down the tree while a child has any.
  let kind = group ?? 'other';
  for (;;) {
    const parent = kind;
    const child = winner(
      within.flatMap((vote) => {
        const line = withParents(vote.kind);
        const next = line[line.indexOf(parent) - 1];
        return next ? { ...vote, kind: next } : [];
      }),
    );
    if (!child) return withParents(kind);
    kind = child;
  }
}

function winner(votes: readonly Vote[]): string | undefined {
  const totals = new Map<string, number>();
  for (const { kind, weight } of votes) totals.set(kind, (totals.get(kind) ?? 0) + weight);
  totals.delete('thing');
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function votesOf(facts: readonly Fact[], { name, qualifier }: Title): Vote[] {
  /** The voters of one sort share its weight. */
  const shared = (kinds: (string | undefined)[], weight: number): Vote[] => {
    const known = kinds.filter((kind) => kind !== undefined);
    return known.map((kind) => ({ kind, weight: weight / known.length }));
  };
  const texts = (meaning: string): string[] => factsMeaning(facts, meaning).map(nameOf);
  // "Bush family" and "President of Germany" are described as people are.
  const { head, tail } = parseNounPhrase(name);
  const mayBePerson = !/ \p{Ll}{4,}$/u.test(name) && !(tail.startsWith(' of ') && isListed('definiteBeforeOf', head));
  const described = shared(texts('description').map(kindOfPhrase), VOTES.description).flatMap((vote) =>
    groupOf(vote.kind) !== 'person' ? vote : mayBePerson ? { ...vote, weight: PERSONAL_WORD } : [],
  );
  const meanings = byMeaning(facts).map(({ meaning }) => meaning);
  // What is said only of one kind, as a mouth is of a river, is a little evidence for it.
  const usual = meanings.flatMap((meaning) => {
    const kinds = Object.keys(meaning.for);
    const groups = [...new Set(kinds.map(groupOf))];
    return groups.length === 1 ? (kinds.length === 1 ? kinds : groups) : [];
  });
  const ending = kindOfPhrase(name);
  return [
    ...described,
    ...shared(factsMeaning(facts, 'class').map(kindOfClassFact), VOTES.class),
    // A city sometimes carries its mayor's birth date, so one such fact does not outvote a class.
    ...meanings.flatMap(({ implies }) => (implies ? { kind: implies, weight: VOTES.implied } : [])),
    ...usual.map((kind) => ({ kind, weight: VOTES.usual })),
    ...shared(
      texts('type').map((text) => kindOfPhrase(text) ?? kindOfMembers(text)),
      VOTES.type,
    ),
    ...shared(texts('hypernym').map(kindOfPhrase), VOTES.hypernym),
    ...shared([qualifier && kindOfPhrase(qualifier)], VOTES.title),
    ...shared(texts('category').map(kindOfMembers), VOTES.categories),
    ...(ending === 'event' ? [{ kind: ending, weight: VOTES.usual }] : []),
  ];
}

/** "Castle" is described as a fortified structure, and is no building: it is the idea of one. */
function isConcept(facts: readonly Fact[], { name, isTitleCase }: Title): boolean {
  const has = (meaning: string): boolean => factsMeaning(facts, meaning).length > 0;
  if (has('rank') || has('scientificName') || has('atomicNumber')) return false;
  if (has('superclass')) return !isCapitalised(name) || !has('class');
  const isCommon = isTitleCase ? !isCapitalised(inRunningCase(name, new Set())) : !isCapitalised(name);
  return isCommon && isBare(facts) && (has('hypernym') || (has('description') && !has('class')));
}

/** Whether a record only says what the thing is. Its class may then be that of a borrowed infobox: "Language" is no disease. */
export function isBare(facts: readonly Fact[]): boolean {
  return facts.every(({ meaning }) => !meaning || EVIDENCE.includes(meaning));
}

const EVIDENCE = ['description', 'category', 'hypernym', 'class'];

export function isFictional(facts: readonly Fact[]): boolean {
  return factsMeaning(facts, 'class', 'description').some((fact) =>
    /\b(fictional|fictitious)\b/i.test(parseNounPhrase(nameOf(fact)).core),
  );
}

/** Real things appear in works too, so only what the record calls a character is known to be made up. */
export function isCalledCharacter(facts: readonly Fact[], { qualifier = '' }: Title): boolean {
  return [
    ...factsMeaning(facts, 'class').map(kindOfClassFact),
    ...factsMeaning(facts, 'description', 'hypernym').map(nameOf).map(kindOfPhrase),
    ...factsMeaning(facts, 'category').map(nameOf).map(kindOfMembers),
    kindOfPhrase(qualifier),
  ].some((kind) => withParents(kind).includes('character'));
}

/** What the description and the classes call a person. Occupations run to dozens, and count only when those are silent. */
export function personKinds(facts: readonly Fact[]): string[] {
  const narrower = (kinds: (string | undefined)[]): string[] =>
    kinds.flatMap((kind) => (kind && kind !== 'person' && groupOf(kind) === 'person' ? kind : []));
  const phrases = (...meanings: string[]): string[] =>
    narrower(
      factsMeaning(facts, ...meanings).flatMap((fact) =>
        nameOf(fact)
          .split(/[,;] | and /)
          .map(kindOfPhrase),
      ),
    );
  const described = phrases('description');
  const occupations = phrases('occupation', 'hypernym');
  const holdsOffice = factsMeaning(facts, 'office').length > 0;
  const kinds = [
    ...described,
    ...narrower(factsMeaning(facts, 'class').map(kindOfClassFact)),
    ...occupations.filter(
      (kind) => described.length === 0 || (holdsOffice && withParents(kind).includes('politician')),
    ),
  ];
  const all = [
    ...(kinds.length > 0 ? kinds : narrower(factsMeaning(facts, 'category').map(nameOf).map(kindOfMembers))),
    'person',
  ].flatMap(withParents);
  return [...new Set(all)].sort((a, b) => withParents(b).length - withParents(a).length);
}
