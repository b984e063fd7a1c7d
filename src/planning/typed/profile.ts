// How the subject of typed triples is spoken of. What may be a person is named again and is never "it", and only a
// known person whose surname no other term holds is called by that surname.

import { isCommonWord } from '../../english/case.ts';
import { isPlural, singular } from '../../english/inflection.ts';
import { surnameOf } from '../../english/names.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isNeverNoun, verbForm } from '../../english/verbs.ts';
import { isCountedThing, isPersonNoun } from '../../english/word-classes.ts';
import type { Profile } from '../../facts/profile.ts';
import { hasFlag } from '../../lexicon/kinds.ts';
import { entriesOfLabel, PAST_LABELS } from '../../lexicon/labels.ts';
import { isCapitalised, wordsOf } from '../../rdf/strings.ts';
import { kindsOf } from './kinds.ts';
import type { TypedTriple } from './triple.ts';
import { isMissing, isOneThing, takesThe, truthOf } from './values.ts';

/** `own` are the subject's triples. `isPerson` is true of whatever may be one: `kinds` says whether that is known. */
export function typedProfile(own: readonly [TypedTriple, ...TypedTriple[]], all: readonly TypedTriple[]): Profile {
  const [{ subject, fact }] = own;
  const name = subject.text;
  const kinds = kindsOf(name, all);
  const article = takesThe(name, kinds) || isOneThing(name) ? 'the' : undefined;
  const isMany = !kinds.includes('person') && isPluralSubject(name, own);
  const genders = own.filter(({ predicate }) => entriesOfLabel(predicate).some(({ value }) => value === 'gender'));
  const gender = genders.length === 1 ? genders[0]?.object.text.toLowerCase() : undefined;
  return {
    kinds,
    name,
    nameIndex: fact,
    article,
    shortName: shortNameOf(name, kinds, all) ?? (article ? `${article} ${name}` : name),
    ...((gender === 'male' || gender === 'female') && { gender: { value: gender, index: genders[0]?.fact ?? fact } }),
    isPerson: !kinds.includes('thing'),
    isFictional: false,
    isPlural: isMany,
    isPast: own.some(
      ({ predicate, object }) => PAST_LABELS.has(predicate) && truthOf(object) !== false && !isMissing(object),
    ),
    names: new Set(),
  };
}

function shortNameOf(name: string, kinds: readonly string[], all: readonly TypedTriple[]): string | undefined {
  const isFullName = /^\p{Lu}[\p{L}.'’-]*( [\p{L}.'’-]+){0,2} \p{Lu}[\p{L}'’-]*\p{Ll}$/u.test(name);
  if (!kinds.includes('person') || hasFlag(kinds, 'keepsName') || !isFullName) return undefined;
  const surname = surnameOf(name);
  const last = wordsOf(surname).at(-1) ?? '';
  const others = all.flatMap(({ subject, object }) => [subject.text, object.text]).filter((text) => text !== name);
  return others.some((text) => wordsOf(text).includes(last)) ? undefined : surname;
}

/** "Bees" and "solar panels" are plural, but "Athens" and "Siemens" are not. */
function isPluralSubject(name: string, own: readonly TypedTriple[]): boolean {
  const { head, core } = parseNounPhrase(name);
  if (!isPlural(head) || /^\d/.test(name)) return false;
  const verbs = own.map(({ predicate }) => predicate.split(' ')[0] ?? '');
  if (verbs.some((verb) => /^(are|were|have|do)$/.test(verb))) return true;
  if (verbs.some((verb) => /^(is|has)$/.test(verb)) && isCapitalised(head)) return false;
  const one = singular(head.toLowerCase());
  const forms = verbs.flatMap((verb) => verbForm(verb)?.forms ?? []);
  const isCounted = isCountedThing(one) || isPersonNoun(one);
  if (!isCapitalised(core)) return isCounted || isCommonWord(one) || forms.includes('base');
  // "Bears" may be a surname, and "Angry Birds" a title.
  const takesPlural = own.some(({ predicate }) => isNeverNoun(predicate));
  return core === head
    ? takesPlural || (isCounted && !forms.includes('past'))
    : takesPlural || (isCounted && !isCapitalised(head));
}
