// Words a clause: picks the lexicon's wording for the kind and the list, and puts it in its tense and number.

import { sayYear } from '../english/format.ts';
import { inPast, inPlural, isParticiple, isPastTense, isPlural, plural } from '../english/inflection.ts';
import { clauseOfLabel } from '../english/labels.ts';
import type { Fact } from '../facts/fact.ts';
import { bestOf, factsMeaning, nameOf, STANDING, yearOf } from '../facts/fact.ts';
import { bareName, valuePhrase } from '../facts/naming.ts';
import type { Phrase, Piece } from '../facts/phrase.ts';
import { listed, phrase, textOf } from '../facts/phrase.ts';
import type { Profile } from '../facts/profile.ts';
import { isToCome } from '../facts/tense.ts';
import type { Understanding } from '../facts/understand.ts';
import { forKind, isAnyOf } from '../lexicon/kinds.ts';
import { meaningNamed, wordingByValue } from '../lexicon/meanings.ts';
import type { Meaning, Wording } from '../lexicon/schema.ts';
import { hasEnded } from '../rdf/qualifiers.ts';
import type { Period } from '../rdf/types.ts';
import type { Clause } from './clause.ts';
import type { Values } from './values.ts';

export function wordingOf({ byKind, clause }: Meaning, kinds: readonly string[]): Wording {
  const wording = forKind(byKind, kinds) ?? clause;
  return typeof wording === 'string' ? { clause: wording } : wording;
}

/** Whether a clause is about now, and not about the past or all of a life: "is a member of", but "has played for". */
export function isPresent(clause: string): boolean {
  const [first = '', second = ''] = clause.split(' ');
  return !isPastTense(first) && !(first === 'has' && isParticiple(second));
}

function claimOf({ yes, no }: Meaning, fact: Fact): string | undefined {
  return /^(true|yes)$/i.test(nameOf(fact)) ? yes : /^(false|no)$/i.test(nameOf(fact)) ? no : undefined;
}

/** A meaning for truth values may have words for only one of them. */
export function hasWords(meaning: Meaning, fact: Fact): boolean {
  return (meaning.yes ?? meaning.no) === undefined || claimOf(meaning, fact) !== undefined;
}

/** With `isRest`, it goes on from values that the first sentence has given. */
export function clauseFor(id: string, { facts, isWhole }: Values, record: Understanding, isRest = false): Clause {
  const { profile } = record;
  const [first] = facts as [Fact];
  const meaning = first.entry ?? meaningNamed(id);
  const claim = claimOf(meaning, first);
  if (claim) {
    const [verb = '', ...rest] = inflected(profile.isPast ? inPast(claim) : claim, profile).split(' ');
    const value = [{ text: rest.join(' ') || verb, triples: [first.index] }];
    return {
      meaning: id,
      topic: meaning.topic,
      template: rest.length > 0 ? `${verb} _` : 'is one that _',
      value,
      facts: [first],
    };
  }
  const wording = wordingFor(meaning, facts, profile);
  const isOne = facts.length === 1 && (first.value.kind !== 'number' || first.value.amount === 1);
  const isPart = !isWhole && !meaning.open;
  // "Its capital was A, among others" would be no English.
  const some = (isOne ? wording.alone : undefined) ?? wording.some ?? partOfList(wording.clause);
  const form = isRest
    ? wording.rest
    : isPart
      ? (some ?? (isOne ? undefined : wording.many))
      : isOne
        ? wording.single
        : facts.length > 1
          ? wording.many
          : undefined;
  const amongOthers = isPart && (isRest || !some) ? `, among ${wording.others ?? 'others'}` : '';
  const isAttributed = facts.some(({ qualifiers }) => qualifiers?.attributed) && meaning.attributed;
  const base = isAttributed || (form ?? wording.clause);

  const asOf = first.value.kind === 'number' ? yearOfCount(first, meaning, record.facts) : undefined;
  const isRetired = ageOf(record) >= (meaning.pastFrom ?? Infinity);
  const isOver =
    (profile.isPast && !meaning.timeless) ||
    isRetired ||
    asOf !== undefined ||
    facts.every(({ qualifiers }) => hasEnded(qualifiers));
  const tensed = isOver
    ? (base === wording.clause && wording.past) || inPast(base)
    : isToCome(first)
      ? inFuture(base)
      : base;
  // Terms in a parliament are statements of their own, and one that has no name leaves the years incomplete.
  const hasAllTerms = !record.incomplete.has(id) || !textOf(valuePhrase(first, profile.names)).startsWith('a ');
  const hasYears = meaning.dated && facts.length === 1 && !isRest && !isPart && hasAllTerms;
  const years = hasYears ? yearsOf(first, profile.isPast || isRetired) : [];
  const conjunction = meaning.one ? 'or' : 'and';
  const values = listed(withSharedEnding(facts.map((fact) => valuePhrase(fact, profile.names))), conjunction);

  // "Is the capital since 1990" is no English, so a year that something began in needs the perfect.
  const isDated = isOver || !isPresent(base);
  const [lead = '', trail = ''] = inflected(tensed, profile).split('_');
  const opens = isAnyOf(profile.kinds, meaning.opens) && !isRest;
  const attached = isAttributed ? base.replace(/^is /, '') : wording.attached;
  return {
    meaning: id,
    topic: meaning.topic,
    template: `${lead}_${asOf ? '' : trail}${amongOthers}`,
    value: phrase(values, asOf && phrase(trail, ' in ', asOf), isDated && years),
    facts,
    ...(opens && {
      attached: attached
        ? attached + (attached.includes(' include ') ? '' : amongOthers)
        : attachedForm(`${lead}_${trail}${amongOthers}`, profile),
    }),
  };
}

function wordingFor(meaning: Meaning, facts: readonly Fact[], { kinds, names }: Profile): Wording {
  const { early } = meaning;
  const isEarly =
    early && isAnyOf(kinds, early.for) && facts.every((fact) => (yearOf(fact) ?? Infinity) < early.before);
  if (isEarly) return { clause: early.clause };
  return (
    wordingByValue(
      meaning,
      facts.map((fact) => bareName(fact, names)),
    ) ?? wordingOf(meaning, kinds)
  );
}

/** Zero where the record has no birth. */
function ageOf({ facts }: Understanding): number {
  const [born] = factsMeaning(facts, 'birthDate').flatMap((fact) => yearOf(fact) ?? []);
  return born === undefined ? 0 : new Date().getFullYear() - born;
}

function partOfList(clause: string): string | undefined {
  const noun = /^its (.*) is _$/.exec(clause)?.[1];
  return noun && `its ${isPlural(noun) ? noun : plural(noun)} include _`;
}

/** "The 1960 and 1964 Summer Olympics". */
function withSharedEnding(values: Phrase[]): Phrase[] {
  const endings = new Set(values.map((value) => /^the \d{4} (.+s)$/.exec(textOf(value))?.[1]));
  if (values.length < 2 || endings.size > 1 || endings.has(undefined)) return values;
  return values.map((value, at) => {
    const name = value.at(-1) as Piece;
    return phrase(at === 0 && 'the ', at < values.length - 1 ? { ...name, text: name.text.slice(0, 4) } : name);
  });
}

/** A passive loses its "was": "a film directed by". Anything else becomes a relative clause. */
function attachedForm(template: string, { isPerson }: Profile): string {
  return /^(was|were) \S+(ed|en|t|de) by /.test(template)
    ? template.replace(/^\S+ /, '')
    : `${isPerson ? 'who' : 'that'} ${template}`;
}

function inFuture(clause: string): string {
  return clause
    .replace(/^was /, 'is to be ')
    .replace(/^took /, 'is to take ')
    .replace(/^began /, 'is to begin ')
    .replace(/^ended /, 'is to end ');
}

/** For the subject's number, and for its gender where the clause has `[son|daughter|child]`. */
export function inflected(clause: string, { gender, isPlural: isMany }: Profile): string {
  const choice = gender?.value === 'male' ? 0 : gender?.value === 'female' ? 1 : 2;
  const gendered = clause.replace(
    /\[([^|[\]]*\|[^|[\]]*\|[^|[\]]*)\]/,
    (_, nouns: string) => nouns.split('|')[choice] ?? nouns,
  );
  return isMany ? inPlural(gendered) : gendered;
}

/** A count changes, so it carries its year where the record has one. Lengths and areas do not. */
function yearOfCount(fact: Fact, meaning: Meaning, facts: readonly Fact[]): Piece | undefined {
  if (meaning.value !== 'count' && meaning.value !== 'money') return undefined;
  if (meaning.topic === 'reception') return undefined;
  const { asOf } = fact.qualifiers ?? {};
  if (asOf) return { text: sayYear(asOf), triples: [fact.index] };
  const [beside] = meaning.asOf && fact.standing !== STANDING.added ? bestOf(factsMeaning(facts, meaning.asOf)) : [];
  const year = beside && yearOf(beside);
  return beside && year ? { text: sayYear(year), triples: [beside.index] } : undefined;
}

/** " from 1969 to 1976 and from 1982 to 1986". Terms that run on are one, and more than two are not listed. */
function yearsOf({ qualifiers, index }: Fact, isPast: boolean): Phrase {
  const spans: Period[] = [];
  for (const period of (qualifiers?.periods ?? []).toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
    const last = spans.at(-1);
    const runsOn = last?.start && period.start && (last.end ? period.start <= last.end : !last.hasEnded);
    if (!last || !runsOn) spans.push({ ...period });
    else if (!last.end || !period.end || period.end > last.end)
      spans[spans.length - 1] = { ...period, start: last.start };
  }
  const year = (value: number): Piece => ({ text: value < 0 ? sayYear(value) : String(value), triples: [index] });
  const said = spans.map(({ start, end, hasEnded: isOver }): Phrase => {
    if (start && end)
      return start === end ? phrase('in ', year(start)) : phrase('from ', year(start), ' to ', year(end));
    if (start) return phrase(isOver || isPast ? 'from ' : 'since ', year(start));
    return end ? phrase('until ', year(end)) : [];
  });
  const [first = [], second] = said;
  if (said.length > 2 || said.some(({ length }) => length === 0) || first.length === 0) return [];
  return second && textOf(second).startsWith('since')
    ? phrase(' ', second, ', and earlier ', first)
    : phrase(' ', listed(said));
}

/** For facts of one predicate that has no entry, or whose entry does not cover this kind of subject. */
export function guessedClause(facts: Fact[], isWhole: boolean, profile: Profile): Clause {
  const [{ label, incoming, value, qualifiers }] = facts as [Fact];
  const isNumber = value.kind === 'number' && !value.unit;
  const isYear = isNumber && /^(1\d|20)\d\d$/.test(String(value.amount));
  const guess = clauseOfLabel(label.replace(/[_\s]+/g, ' '), {
    incoming,
    isDate: value.kind === 'date' || isYear,
    isCount: isNumber && facts.length === 1,
  });
  const isList = facts.length > 1 || !isWhole;
  const some = isList ? partOfList(guess) : undefined;
  const many = some
    ? some.replace(/include(?= _$)/, isWhole ? 'are' : '$&')
    : guess + (isWhole ? '' : ', among others');
  const agreed = isList && many.startsWith('_ ') ? `_ ${inPlural(many.slice(2))}` : many;
  return {
    isGuessed: true,
    template: inflected(profile.isPast || hasEnded(qualifiers) ? inPast(agreed) : agreed, profile),
    value: listed(facts.map((fact) => valuePhrase({ ...fact, meaning: undefined, entry: undefined }, profile.names))),
    facts,
  };
}
