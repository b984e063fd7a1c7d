// The clauses of the facts that no lexicon words. Each is made from its predicate's label.

import { inPast } from '../english/inflection.ts';
import { isPreposition } from '../english/label-words.ts';
import { pluralNoun } from '../english/noun-labels.ts';
import { isUncountable } from '../english/noun-phrases.ts';
import type { Fact } from '../facts/fact.ts';
import { entryOfFact, isPinned, nameOf } from '../facts/fact.ts';
import { linkOf, valuePhrase } from '../facts/naming.ts';
import { textOf } from '../facts/phrase.ts';
import type { Profile } from '../facts/profile.ts';
import { isToCome } from '../facts/tense.ts';
import type { Understanding } from '../facts/understand.ts';
import { forKind, kindOfNoun } from '../lexicon/kinds.ts';
import { isLabel } from '../lexicon/nodes.ts';
import type { Triple } from '../rdf/types.ts';
import { type Candidate, FILLS, MATTERS } from './candidates.ts';
import type { Clause } from './clause.ts';
import { bestGuesses, isFitToGuess } from './guessable.ts';
import { typedClauses } from './typed/clauses.ts';
import type { TypedTerm, TypedTriple } from './typed/triple.ts';
import { guessedClause, isPresent } from './wording.ts';

const MAX_GUESSED_VALUES = 5;

/** A longer string is a remark, and no value. */
const MAX_TEXT_LENGTH = 60;

export function guessedCandidates({ facts, profile, description }: Understanding): Candidate[] {
  const isUncovered = (fact: Fact): boolean => {
    const table = entryOfFact(fact)?.for;
    if (table && fact.term && fact.term.by !== 'guess') return false;
    return !table || (Object.keys(table).length > 0 && forKind(table, profile.kinds) === undefined);
  };
  const isSayable = (fact: Fact): boolean =>
    fact.value.kind !== 'unknown' &&
    nameOf(fact).length <= MAX_TEXT_LENGTH &&
    nameOf(fact) !== profile.name &&
    !/^p\d+$/i.test(fact.label) &&
    !isLabel(description.facts[fact.index] as Triple) &&
    (!fact.isOwn || isFitToGuess(fact, profile));
  const open = facts.filter((fact) =>
    isPinned(fact)
      ? !fact.meaning && fact.index !== profile.nameIndex
      : fact.isOpen && isUncovered(fact) && isSayable(fact),
  );
  const keyOf = ({ label, incoming }: Fact): string => `${incoming} ${label}`;
  const all = [...new Set(open.map(keyOf))].flatMap((key): Candidate[] => {
    const own = open.filter((fact) => keyOf(fact) === key);
    const [first] = own as [Fact];
    const some = own.length > MAX_GUESSED_VALUES ? own.filter((fact, at) => at < 3 || isPinned(fact)) : own;
    const triples = description.facts.filter(({ term }) => term && term === description.facts[first.index]?.term);
    // Without a glossary, a source gives only a few of the triples that point at an entity.
    const isAll = first.term
      ? !first.term.isPart && triples.length <= own.length
      : !(first.incoming && own.length >= 3);
    const isWhole = some.length === own.length && isAll;
    const weight = first.incoming || first.label.includes(': ') ? FILLS : MATTERS;
    const clauses =
      first.isOwn && !first.incoming
        ? labelledClauses(some, isWhole, profile)
        : [guessedClause(some, isWhole, profile)];
    return clauses.map((clause) => ({ clause: { ...clause, isGuessed: true }, weight }));
  });
  if (!open.some(({ isOwn }) => isOwn)) return all;
  const best = bestGuesses(
    all.toSorted((a, b) => b.weight - a.weight).map(({ clause }) => clause),
    facts,
  );
  return all.map((one) => (best.includes(one.clause) ? one : { ...one, weight: FILLS - 1 }));
}

/** As typed triples are worded, which is by the label and by the sort of value. */
function labelledClauses(facts: readonly Fact[], isWhole: boolean, profile: Profile): Clause[] {
  const triples = facts.map((fact): TypedTriple => {
    const label = fact.label
      .replace(/^(?:has )?(.*): (?:has )?/, "$1's ")
      .replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());
    return {
      subject: { text: profile.name, kind: 'name' },
      predicate: label.toLowerCase(),
      label,
      object: termOf(fact),
      fact: fact.index,
    };
  });
  // To the typed planner, a "thing" is what cannot be a person.
  const kinds = profile.kinds.filter((kind) => !profile.isPerson || (kind !== 'thing' && kind !== 'other'));
  return typedClauses(triples, { ...profile, kinds }, triples).map(({ template: typed, value, topic, facts: said }) => {
    // "Is 182 tall" needs its unit.
    const template = /^[\d.,]+$/.test(textOf(value))
      ? typed.replace(/^is _ (tall|high|long|wide|deep)$/, `has a ${facts[0]?.label} of _`)
      : typed;
    const own = facts.filter((fact) => said.some(({ index }) => index === fact.index));
    const [first] = own as [Fact];
    const isOver =
      profile.isPast && isPresent(template) && !/^its |\b(known|famous|remembered|buried)\b/.test(template);
    const tensed =
      (own.some(isToCome) && !isPresent(template)) || isPreposition(first.label)
        ? `its entry for “${first.label}” is _`
        : isOver
          ? inPast(template)
          : template;
    const isNoun =
      /^\p{Ll}[\p{Ll} -]+$/u.test(textOf(value)) &&
      kindOfNoun(textOf(value)) !== undefined &&
      !isUncountable(textOf(value)) &&
      !/^(an?|the) |s$/.test(textOf(value));
    const listed = isWhole
      ? own.length > 1
        ? tensed.replace(/^(ha[sd]) an? (.+) of _/, (_, verb, noun) => `${verb} ${pluralNoun(noun)} of _`)
        : tensed.replace(/^(its .* (?:is|was)) _$/, isNoun ? '$1 a _' : '$&')
      : tensed.replace(/^its (.*) (is|was) _$/, (whole) => guessedClause([first], false, profile).template || whole);
    return {
      ...(topic && { topic }),
      template: isWhole || / include/.test(listed) ? listed : `${listed}, among others`,
      value: value.map((piece) => {
        const fact = own.find(({ index }) => piece.triples?.includes(index));
        return fact ? { ...piece, ...linkOf(fact) } : piece;
      }),
      facts: own,
    };
  });
}

function termOf(fact: Fact): TypedTerm {
  const { value } = fact;
  if (value.kind === 'entity' || value.kind === 'text')
    return {
      text: nameOf(fact),
      kind: /^\p{Ll}(?!.* works$)/u.test(nameOf(fact))
        ? 'phrase'
        : /^\d+[.,]\d+$/.test(nameOf(fact))
          ? 'number'
          : 'name',
    };
  const text = textOf(valuePhrase({ ...fact, meaning: undefined, entry: undefined }, new Set()));
  if (value.kind === 'date')
    return { text, kind: value.day ? 'date' : value.month || value.period || value.circa ? 'phrase' : 'year' };
  return {
    text,
    kind: value.kind === 'number' && value.unit ? 'quantity' : /^(1\d|20)\d\d$/.test(text) ? 'year' : 'number',
  };
}
