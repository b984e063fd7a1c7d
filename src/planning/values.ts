// Which of a meaning's values a lead names, the most notable first, and whether those are all of them.

import type { Fact } from '../facts/fact.ts';
import { bestOf, entryOfFact, factsMeaning, isPinned, nameOf, precisionOf, STANDING, yearOf } from '../facts/fact.ts';
import { bareName, valuePhrase } from '../facts/naming.ts';
import { textOf } from '../facts/phrase.ts';
import { smallestOf } from '../facts/places.ts';
import type { Understanding } from '../facts/understand.ts';
import { meaningNamed, patternOf } from '../lexicon/meanings.ts';
import type { Meaning } from '../lexicon/schema.ts';
import { hasEnded } from '../rdf/qualifiers.ts';
import { countsOf, searchKey, wordsOf } from '../rdf/strings.ts';

export interface Values {
  facts: Fact[];
  isWhole: boolean;
  /** Whether the lexicon singles out the first of them. */
  isPreferred: boolean;
}

const USUAL_MOST = 3;
/** Nothing in a graph of one's own says which values matter more, so a short list is said whole. */
const OWN_MOST = 5;

/** `all` are the vetted facts of one meaning. */
export function valuesFor(id: string, all: readonly Fact[], record: Understanding, isPresent: boolean): Values {
  const meaning = all[0]?.entry ?? meaningNamed(id);
  const { names } = record.profile;
  const described = factsMeaning(record.facts, 'description').map(nameOf).join(' ');
  const rank = (fact: Fact): number => {
    if (meaning.prefer && described.includes(nameOf(fact))) return -1;
    return placeIn(meaning.prefer, bareName(fact, names));
  };
  const known = all.filter(
    (fact) => fact.value.kind !== 'unknown' && (isPinned(fact) || nameOf(fact) !== record.profile.name),
  );
  const pinned = known.filter(isPinned);
  const unpinned = known.filter((fact) => !isPinned(fact));
  // A clause in the present tense takes what holds now, if anything does.
  const current = unpinned.filter(({ qualifiers }) => !hasEnded(qualifiers) && !qualifiers?.outranked);
  const recent = isPresent && current.length > 0 ? current : unpinned;
  // Of the regions whose capital a city is, those that it still lies in go before those that nobody marked as ended.
  const places = factsMeaning(record.facts, ...(meaning.agrees ?? [])).map(nameOf);
  const borneOut = recent.filter(
    (fact) => places.includes(nameOf(fact)) || (meaning.agrees && described.includes(nameOf(fact))),
  );
  const timely = borneOut.length > 0 ? borneOut : recent;
  const best = bestOf(timely);
  // A worse source still counts for a value that the lexicon prefers, or that comes with its years.
  const pool = merged(
    [
      ...pinned,
      ...timely.filter(
        (fact) => best.includes(fact) || rank(fact) < Infinity || (meaning.dated && fact.qualifiers?.periods),
      ),
    ],
    names,
  );

  if (meaning.one) {
    const facts = pinned.length > 0 ? pool.filter(isPinned) : single(pool, meaning, record.facts);
    return { facts, isWhole: true, isPreferred: false };
  }
  const echo = meaning.value === 'term' ? echoIn(record) : (): number => 0;
  const sorted = pool.toSorted(
    (a, b) =>
      Number(isPinned(b)) - Number(isPinned(a)) ||
      rank(a) - rank(b) ||
      tenure(b) - tenure(a) ||
      notability(b) - notability(a) ||
      placeIn(meaning.tieBreak, bareName(a, names)) - placeIn(meaning.tieBreak, bareName(b, names)) ||
      echo(b) - echo(a),
  );
  const { most = all[0]?.isOwn ? OWN_MOST : USUAL_MOST, fewer = Math.min(most, USUAL_MOST) } = meaning;
  const preferred = sorted.filter((fact) => isPinned(fact) || rank(fact) < Infinity);
  const listedOnes = worthListing(
    meaning.otherwise !== undefined && preferred.length > 0 ? preferred : sorted,
    meaning,
    names,
  );
  const facts = listedOnes.filter((fact, at) => isPinned(fact) || at < (listedOnes.length > most ? fewer : most));
  // Strings beside links may be the same values spelt otherwise, so only a longer list of them shows that more exist.
  const others = merged(
    timely.filter(({ standing }) => standing === STANDING.raw),
    names,
  );
  const isWhole = facts.length === sorted.length && others.length <= facts.length && !record.incomplete.has(id);
  return { facts, isWhole, isPreferred: facts.some((fact) => rank(fact) < Infinity) };
}

/** Of the first pattern that a name matches. */
function placeIn(patterns: readonly string[] | undefined, name: string): number {
  const at = (patterns ?? []).findIndex((pattern) => patternOf(pattern).test(name));
  return at < 0 ? Infinity : at;
}

/** Without those that add little to the others: a second Grammy, a faculty beside its university, "physics". */
function worthListing(facts: readonly Fact[], meaning: Meaning, names: ReadonlySet<string>): Fact[] {
  const { distinctBy, alikeBut, lastResort } = meaning;
  const keysOf = (fact: Fact): string[] => [
    ...(distinctBy ? [nameOf(fact).replace(patternOf(distinctBy), '')] : []),
    ...(alikeBut ? wordsOf(bareName(fact, names)).filter((word) => !patternOf(alikeBut).test(word)) : []),
  ];
  const better = facts.filter(
    (fact) => isPinned(fact) || !lastResort || !patternOf(lastResort).test(bareName(fact, names)),
  );
  return (better.length > 0 ? better : facts).filter(
    (fact, at, all) =>
      isPinned(fact) || !all.slice(0, at).some((other) => keysOf(other).some((key) => keysOf(fact).includes(key))),
  );
}

/** One fact for each name, with the periods of all that bear it. */
function merged(facts: readonly Fact[], names: ReadonlySet<string>): Fact[] {
  const byName = new Map<string, Fact>();
  for (const fact of facts.toSorted(
    (a, b) => a.standing - b.standing || Number(a.value.kind === 'text') - Number(b.value.kind === 'text'),
  )) {
    const words = searchKey(textOf(valuePhrase(fact, names)));
    const key = fact.value.kind === 'number' ? words : words.replace(/\bthe |[^\p{L}\p{N}]/gu, '') || nameOf(fact);
    const twin = byName.get(key);
    // Two links of one name are two terms, and one that has no years leaves the others incomplete.
    const isAnotherTerm =
      twin?.value.kind === 'entity' && fact.value.kind === 'entity' && nameOf(twin) !== nameOf(fact);
    const periods = [twin, fact].flatMap((one) => one?.qualifiers?.periods ?? (isAnotherTerm ? {} : []));
    byName.set(
      key,
      twin ? { ...twin, ...(periods.length > 0 && { qualifiers: { ...twin.qualifiers, periods } }) } : fact,
    );
  }
  return [...byName.values()].sort((a, b) => a.index - b.index);
}

/** Vetting has left values that agree: one date at several precisions, one place at several scales. */
function single(facts: readonly Fact[], { pick, nested }: Meaning, all: readonly Fact[]): Fact[] {
  if (nested) return [smallestOf(facts, all) ?? []].flat();
  const order = (a: Fact, b: Fact): number =>
    (pick ? (yearOf(a) ?? 0) - (yearOf(b) ?? 0) : 0) ||
    doubt(b) - doubt(a) ||
    precisionOf(b) - precisionOf(a) ||
    digits(a) - digits(b);
  const isRival = new Set(facts.map(nameOf)).size > 1;
  return isRival ? [] : facts.toSorted(order).slice(0, 1);
}

/** A catalogue that has a year both with and without "c." means the doubt. */
function doubt({ value, isOwn }: Fact): number {
  return Number(isOwn === true && value.kind === 'date' && Boolean(value.circa));
}

/** Of a figure and its conversion, the figure is the rounder. */
function digits({ value }: Fact): number {
  return value.kind === 'number' ? String(value.amount).replace(/\.|0+$/g, '').length : 0;
}

function notability({ value }: Fact): number {
  return value.kind === 'entity' ? (value.notability ?? 0) : 0;
}

const LONG_TENURE = 20;

/** In years, so that the team of a decade goes before that of a season. What goes on still counts as long. */
function tenure(fact: Fact): number {
  if (!entryOfFact(fact)?.dated) return 0;
  return (fact.qualifiers?.periods ?? []).reduce(
    (sum, { start, end, hasEnded: isOver }) =>
      sum + (start ? 1 + (isOver ? Math.min((end ?? start) - start, LONG_TENURE) : LONG_TENURE) : 0),
    0,
  );
}

/** How much of a name the description and the categories repeat: "relativity theorists" speaks for general relativity. */
function echoIn({ facts, profile }: Understanding): (fact: Fact) => number {
  const own = new Set(wordsOf(profile.name));
  const counts = countsOf(factsMeaning(facts, 'category', 'description').flatMap((fact) => wordsOf(nameOf(fact))));
  return (fact) => {
    const words = wordsOf(nameOf(fact)).filter((word) => word.length > 4);
    return words.some((word) => !own.has(word) && counts.has(word)) ? 2 : Number(words.some((word) => own.has(word)));
  };
}
