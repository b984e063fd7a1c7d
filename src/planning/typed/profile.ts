// How the subject of typed triples is spoken of. What may be a person is named again and is never "it", and only a
// known person whose surname no other term holds is called by that surname.

import { isCommonWord } from '../../english/case.ts';
import { VERBS } from '../../english/dictionary.ts';
import { isPersonalName } from '../../english/given-names.ts';
import { isPlural, singular } from '../../english/inflection.ts';
import { isLink } from '../../english/label-words.ts';
import { surnameOf } from '../../english/names.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isCountedThing, isPersonNoun, isStuff } from '../../english/nouns.ts';
import { isMostlyVerb, isNeverNoun, verbForm } from '../../english/verbs.ts';
import type { Profile } from '../../facts/profile.ts';
import { hasFlag, isAnyOf } from '../../lexicon/kinds.ts';
import { entriesOfLabel, PAST_LABELS } from '../../lexicon/labels.ts';
import { isCapitalised, wordsOf } from '../../rdf/strings.ts';
import { kindsOf } from './kinds.ts';
import { subjectTakesThe } from './mentions.ts';
import type { TypedTriple } from './triple.ts';
import { isDate, isMissing, truthOf } from './values.ts';

/** `own` are the subject's triples. `isPerson` is true of whatever may be one: `kinds` says whether that is known. */
export function typedProfile(own: readonly [TypedTriple, ...TypedTriple[]], all: readonly TypedTriple[]): Profile {
  const [{ subject, fact }] = own;
  const name = subject.text;
  const kinds = kindsOf(name, all);
  const article = subjectTakesThe(name, kinds) ? 'the' : undefined;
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
    isPast: own.some((triple) => showsDeath(triple, kinds)),
    names: new Set(),
  };
}

/** A person is taken to be dead who was born, or did anything, before this year. */
const LIVING_MEMORY = 1915;

function showsDeath({ predicate, object }: TypedTriple, kinds: readonly string[]): boolean {
  if (PAST_LABELS.has(predicate)) return truthOf(object) !== false && !isMissing(object);
  const year = Number(/\b1\d{3}$/.exec(object.text)?.[0]);
  const isLifeEvent =
    /\b(birth|born|dob|baptism|marriage)\b/.test(predicate) ||
    (isAnyOf(kinds, ['person', 'living']) && verbForm(predicate.split(' ')[0] ?? '')?.forms.includes('past') === true);
  return isLifeEvent && isDate(object) && year < LIVING_MEMORY && !kinds.includes('thing');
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
  const { head, core, tail } = parseNounPhrase(name);
  const isPair = tail.startsWith(' and ');
  const mayBeMany =
    isPlural(head) ||
    isPair ||
    /^(sheep|deer|\w*fish|salmon|cattle|police|staff|we|they)$/i.test(head) ||
    /^\p{Ll}+(a|ae|i)$/u.test(head);
  if (!mayBeMany || /^\d/.test(name)) return false;
  const labels = own.map(({ predicate }) => predicate.split(' '));
  if (labels.some(([verb = '']) => /^(are|were|have|do)(n't)?$/.test(verb))) return true;
  if (labels.some(([verb = '']) => /^(is|was|does)$/.test(verb))) return false;
  const forms = labels.flatMap(([verb = '']) => verbForm(verb)?.forms ?? []);
  // "Eat" and "breed in" have no ending, but "cook time" has no verb.
  const takesPlural = labels.some(([verb = '', ...rest]) => {
    const isVerb =
      rest.length === 0 ? isNeverNoun(verb) : rest.length === 1 && isLink(rest[0]) && !/^(of|by)$/.test(rest[0] ?? '');
    return isVerb && verbForm(verb)?.forms.includes('base');
  });
  const hasObject = own.some(
    ({ predicate, object }) =>
      /^(the|an?) /.test(object.text) &&
      verbForm(predicate)?.forms.includes('base') &&
      VERBS.get(predicate)?.often === 'mostly' &&
      !/^(cause|use|sponsor|make|cover)$/.test(predicate),
  );
  if (takesPlural || hasObject) return true;
  if (isPair) return isPersonalName(core) && isPersonalName(tail.slice(' and '.length));
  if (!isPlural(head)) return false;
  const one = singular(head.toLowerCase());
  const isCounted = isCountedThing(one) || isPersonNoun(one);
  if (!isCapitalised(head))
    return isCounted || isCommonWord(one) || labels.some(([verb = '']) => isMostlyVerb(verb) && forms.includes('base'));
  // "Bears" may be a surname, and "Angry Birds" a title.
  if (core !== head)
    return (
      /^(Papers|Letters|Mountains|Islands|Alps)$/.test(head) ||
      (/^[Tt]he /.test(core) &&
        (isCounted || kindsOf(name, own).includes('organisation')) &&
        !forms.includes('present') &&
        !kindsOf(name, own).includes('work'))
    );
  const isPlain =
    isCounted ||
    isStuff(one) ||
    labels.some(([verb = '', next]) => !next && verbForm(verb)?.forms.includes('base') && isMostlyVerb(verb));
  return (
    isPlain &&
    !isPersonalName(name) &&
    !labels.some(([verb]) => verb === 'has') &&
    !kindsOf(name, own).some((kind) => /^(work|organisation|place|living)$/.test(kind))
  );
}
