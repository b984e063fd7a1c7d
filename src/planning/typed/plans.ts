// Typed triples to plans: one for each subject, which becomes a paragraph. Unlike a lead's, a plan here says every
// triple, and none is vetted.

import { demonymOf } from '../../english/demonyms.ts';
import { articleOf, parseNounPhrase } from '../../english/noun-phrases.ts';
import { article } from '../../english/words.ts';
import { type Phrase, spaced, textOf } from '../../facts/phrase.ts';
import type { Profile } from '../../facts/profile.ts';
import { entriesOfLabel } from '../../lexicon/labels.ts';
import { type Clause, continuation } from '../clause.ts';
import type { Opening, Plan } from '../plan.ts';
import { type TypedClause, typedClauses } from './clauses.ts';
import { withoutLineCapitals } from './mentions.ts';
import { typedProfile } from './profile.ts';
import type { TypedTriple } from './triple.ts';
import { isNumber } from './values.ts';

export function typedPlans(typed: readonly TypedTriple[]): Plan[] {
  // A number that has triples of its own is a name, as "1984" may be.
  const subjects = new Set(typed.map(({ subject }) => subject.text));
  const triples = withoutLineCapitals(typed).map(
    (triple): TypedTriple =>
      subjects.has(triple.object.text) &&
      isNumber(triple.object) &&
      !entriesOfLabel(triple.predicate).some(({ value }) => value === 'date')
        ? { ...triple, object: { ...triple.object, kind: 'name' } }
        : triple,
  );
  return bySubject(triples).map((own) => {
    const profile = typedProfile(own, triples);
    const clauses = typedClauses(own, profile, triples);
    const { definition, opening, rest = clauses } = openingOf(clauses, profile) ?? {};
    return {
      profile: { ...profile, ...(definition && { definition }) },
      ...(opening && { opening }),
      sentences: inSentences(rest.map(withoutEntry), profile),
      review: [],
    };
  });
}

function withoutEntry({ entry, ...clause }: TypedClause): Clause {
  return clause;
}

/** In the order typed, but a subject that is another's object follows that other. */
function bySubject(triples: readonly TypedTriple[]): [TypedTriple, ...TypedTriple[]][] {
  const waiting = new Map<string, [TypedTriple, ...TypedTriple[]]>();
  for (const triple of triples) {
    const own = waiting.get(triple.subject.text);
    if (own) own.push(triple);
    else waiting.set(triple.subject.text, [triple]);
  }
  const visit = (name: string): [TypedTriple, ...TypedTriple[]][] => {
    const own = waiting.get(name);
    waiting.delete(name);
    return own ? [own, ...own.flatMap(({ object }) => visit(object.text))] : [];
  };
  const objects = new Set(triples.map(({ object }) => object.text));
  return [...waiting.keys()].sort((a, b) => Number(objects.has(a)) - Number(objects.has(b))).flatMap(visit);
}

/**
 * The defining phrase, from an occupation or a type, with a nationality before it and one clause after it. A subject
 * of unknown kind has none, since neither "who" nor "that" could follow it: there "is a …" stays a clause.
 */
function openingOf(
  clauses: readonly TypedClause[],
  { kinds, isPlural, isPerson }: Profile,
): { definition: Phrase; opening: Opening; rest: TypedClause[] } | undefined {
  const defines = ({ template, entry }: TypedClause): boolean =>
    entry?.topic === 'status' && /^(is|was) a _$/.test(template);
  const defining = clauses.findLast(defines);
  if (!defining || isPlural || (isPerson && !kinds.includes('person'))) return undefined;
  const noun = textOf(defining.value);
  const nations = clauses.filter(({ entry }) => entry?.value === 'demonym' || entry?.value === 'country');
  const [nation] =
    nations.length === 1 && nations[0]?.facts.length === 1 && /^(?!an? |the )\p{Ll}/u.test(noun) ? nations : [];
  const named = nation?.value.at(-1);
  const demonym = named && { ...named, text: demonymOf(named.text) ?? named.text };
  const words = spaced(demonym, defining.value);
  const text = textOf(words);
  const determiner = /^(an?|the) /i.test(text) ? undefined : articleOf(text) === 'the' ? 'the' : article(text);

  const isSimple = !isPerson && !parseNounPhrase(noun).tail && defining.facts.length === 1;
  const following = isSimple ? clauses.find((clause, at) => attachedForm(clause) && !isLinked(clauses, at)) : undefined;
  const attached = following ? [{ ...withoutEntry(following), attached: attachedForm(following) }] : [];
  const said = [defining, nation, following].flatMap((clause) => clause ?? []);
  return {
    definition: spaced(determiner, words),
    opening: { attached, facts: said.flatMap(({ facts }) => facts) },
    rest: clauses.filter((clause) => !said.includes(clause)),
  };
}

/** "A city in France", "a novel written by Jane Austen". */
function attachedForm({ template }: Clause): string | undefined {
  return /^(?:is located (in _)|was (\S+(?:ed|ten) by _)|is (by _))$/.exec(template)?.slice(1).find(Boolean);
}

function isLinked(clauses: readonly Clause[], at: number): boolean {
  return [at, at + 1].some((place) => clauses[place] && continuation(clauses[place - 1], clauses[place]));
}

/** In characters. A sentence takes another clause only while it stays about this short. */
const COMFORTABLE = 130;
const MOST_VERBS = 3;

/** Clauses with a verb come first and share sentences, so that a name is seldom said again. */
function inSentences(clauses: readonly Clause[], { isPerson, gender, isPlural }: Profile): Clause[][] {
  const hasPronoun = !isPerson || gender !== undefined || isPlural;
  const isVerbal = ({ template }: Clause): boolean => !template.startsWith('its ');
  const length = (some: readonly Clause[]): number =>
    some.reduce((sum, { template, value }) => sum + template.length + textOf(value).length, 0);
  // What follows "does not like A" or "was in office while A was president" could be taken as part of it.
  const isClosed = ({ template }: Clause): boolean =>
    /\b(not|never|no|cannot|while|formerly|previously)\b|n't /.test(template);

  const joins = (sentence: readonly Clause[], clause: Clause): boolean => {
    const before = sentence.at(-1);
    if (!before) return false;
    if (continuation(before, clause)) return true;
    if (isClosed(before) || length([...sentence, clause]) > COMFORTABLE) return false;
    const parts = sentence.filter((one, at) => !continuation(sentence[at - 1], one));
    if (!isVerbal(clause)) return hasPronoun && parts.length === 1;
    const hasList = [...sentence, clause].some(({ facts }) => facts.length > 1);
    return parts.every(isVerbal) && parts.length < (hasList ? 2 : MOST_VERBS);
  };

  const sentences: Clause[][] = [];
  for (const clause of [...clauses.filter(isVerbal), ...clauses.filter((one) => !isVerbal(one))]) {
    const last = sentences.at(-1) ?? [];
    if (joins(last, clause)) last.push(clause);
    else sentences.push([clause]);
  }
  return sentences;
}
