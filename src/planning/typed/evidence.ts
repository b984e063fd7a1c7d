// What a subject and a value show of how the label between them is used.

import { isAdjective } from '../../english/adjectives.ts';
import { demonymOf, isRegionName } from '../../english/demonyms.ts';
import { VERBS } from '../../english/dictionary.ts';
import { isPreposition, type LabelUse } from '../../english/label-words.ts';
import { splitPlace } from '../../english/names.ts';
import { isUncountable, parseNounPhrase } from '../../english/noun-phrases.ts';
import { isAnimal, isStuff } from '../../english/nouns.ts';
import { isNeverNoun, verbForm } from '../../english/verbs.ts';
import type { Profile } from '../../facts/profile.ts';
import { isAnyOf } from '../../lexicon/kinds.ts';
import { EVENT_LABELS } from '../../lexicon/labels.ts';
import { isCapitalised } from '../../rdf/strings.ts';
import type { TypedTerm, TypedTriple } from './triple.ts';
import { isCount, isDate, isQuantity, isRange, isTimeOfDay } from './values.ts';

/** `own` are the subject's triples. */
export function shownBySubject(
  { name, kinds, isPerson, isPlural, isPast }: Profile,
  own: readonly TypedTriple[],
): LabelUse {
  const head = parseNounPhrase(name).head.toLowerCase();
  const isHuman = isAnyOf(kinds, ['person', 'living']);
  const hasHappened =
    isPast ||
    kinds.includes('conflict') ||
    /\b(war|battle|revolution|siege|crash|accident|incident|outage|disaster|empire|dynasty)\b/i.test(name) ||
    (isHuman && own.some(({ object }) => isDate(object) && /\b(1[0-8]\d|19[0-4])\d$/.test(object.text))) ||
    own.some(
      ({ predicate, object }) => EVENT_LABELS.has(predicate) && (isDate(object) || !/^(start|beg|end)/.test(predicate)),
    );
  const isClass =
    isStuff(head) || isAnimal(head) || isAnyOf(kinds, ['food', 'taxon']) || (isPlural && !isCapitalised(name));
  // "Chess" and "db-2" are too doubtful to be called "it", but things are more likely done to them than by them.
  const isNoun = !name.includes(' ') && (isUncountable(head) || isStuff(head) || /-\d/.test(name));
  return {
    isPluralSubject: isPlural,
    subject: isHuman ? 'person' : isPerson && !isNoun && !hasHappened ? undefined : 'thing',
    isOrganisation: kinds.includes('organisation'),
    isAmongVerbs: own.some(({ predicate }) => isPlainlyVerb(predicate)),
    time: hasHappened ? 'past' : isClass ? 'always' : undefined,
  };
}

function isPlainlyVerb(predicate: string): boolean {
  const [first = '', next] = predicate.split(' ');
  const verb = verbForm(first);
  return (
    verb?.forms.includes('present') === true &&
    (isNeverNoun(verb.base) ||
      VERBS.get(verb.base)?.often === 'mostly' ||
      (isPreposition(next) && !/^(of|per|by)$/.test(next ?? '')))
  );
}

export function shownByValue(value: TypedTerm): LabelUse {
  const { text } = value;
  const isWhen = isDate(value) || isTimeOfDay(value);
  const region = splitPlace(text)?.region ?? text;
  return {
    isDate: isWhen,
    isYearless: isWhen
      ? !/\d{3}/.test(text)
      : /^(\p{L}+days|weekends|April|May|June|August|spring|summer|autumn|winter)$/u.test(text),
    isCount: isCount(value),
    isRange: isRange(value),
    isAmount: isQuantity(value),
    isName: !isWhen && isCapitalised(text),
    isPlace: isRegionName(region) || demonymOf(region) !== undefined,
    isAdverbial:
      /^((hour|dai|night|week|month|quarter|year|\w+(al|ar|ent|ous|ive|ful))ly|(once|twice)( an? \w+)?|offshore|abroad|worldwide|indoors|outdoors|overnight|often|always|rarely|sometimes|\w+ times|every .+|yesterday|today|(last|this) (week|month|year|night)|.+ ago)$/.test(
        text,
      ),
    isMass: /^\p{Ll}+$/u.test(text) && isUncountable(text) && !isStuff(text),
    isQuality:
      isAdjective(text) || /^(orange|pink|purple|silver|gold|cream|chilled|frozen|\p{Lu}\p{Ll}+days)$/u.test(text),
    hasDeterminer: /^(an?|the|its|his|her|their) /.test(text),
  };
}
