// The checks that one fact must pass on its own. Each gives its reason for a refusal, in words for a reader.

import { demonymOf, isRegionName, leadingDemonym } from '../english/demonyms.ts';
import { splitPlace } from '../english/names.ts';
import { article } from '../english/words.ts';
import { forKind, isAnyOf, kindOfClass, withParents } from '../lexicon/kinds.ts';
import { patternOf } from '../lexicon/meanings.ts';
import { isA } from '../lexicon/ontology.ts';
import type { Meaning, ValueType } from '../lexicon/schema.ts';
import { camelWords } from '../rdf/names.ts';
import { DBO } from '../rdf/terms.ts';
import type { Fact } from './fact.ts';
import { nameOf } from './fact.ts';
import { groupOf } from './kind.ts';
import { isInEnglish } from './own/english.ts';
import { fitsType } from './read.ts';

/** The entity whose facts are checked. */
export interface Examined {
  entity: string;
  name: string;
  kinds: readonly string[];
}

type Check = (fact: Fact, meaning: Meaning, subject: Examined) => string | false | undefined;

const MARKUP = /\{\{|\}\}|\[\[|\]\]|\\u[0-9A-F]{4}|\b\d+px\b|\.(svg|png|jpe?g)$|^[^\p{L}\p{N}]*$/iu;
const NO_VALUE = /^(none|n\/?a|unknown|various|others?|several|multiple|tb[ad]|free agent|see\b.*|full list|list)$/i;
const WIKI_PAGE = /^Lists? of |^(File|Category|Template|Wikipedia):|\b(filmography|discography|bibliography)$/;
/** A longer string is a remark, and no name. */
const MAX_NAME_LENGTH = 80;

/** These bind every fact, with an entry in the lexicon or without. */
export function faultOfValue(fact: Fact, { entity, name, kinds }: Examined): string | undefined {
  const { value, qualifiers } = fact;
  if (qualifiers?.disputed) return 'The source marks it as disputed or uncertain.';
  if (qualifiers?.narrowed) return 'It applies to a part of the subject, or only in some sense.';
  if (value.kind !== 'entity') return undefined;
  if (value.iri === entity) return 'It points back at the subject.';
  if (fact.isOwn) return undefined;
  const isAboutSubject =
    kinds.includes('person') &&
    value.name.startsWith(name) &&
    /^(['’]s)? (as|in|and|on|family|controversy)\b/.test(value.name.slice(name.length));
  return WIKI_PAGE.test(value.name) || isAboutSubject
    ? 'It names an article about the subject, and not a value.'
    : undefined;
}

const fitsSubject: Check = (_, { never }, { kinds }) =>
  isAnyOf(kinds, never) && `It cannot be true of ${withArticle(camelWords(kinds[0] ?? 'thing'))}.`;

const hasType: Check = ({ value }, meaning) =>
  !fitsType(value, meaning.value) && `It should be ${TYPE_NAMES[meaning.value] ?? 'a name'}, and is not.`;

const isClean: Check = (fact, meaning) => {
  if (fact.value.kind !== 'text' && fact.value.kind !== 'entity') return undefined;
  const name = nameOf(fact);
  if (fact.isOwn) return (NO_VALUE.test(name) || !/[\p{L}\p{N}]/u.test(name)) && 'It says only that no value is known.';
  const isRemark =
    fact.value.kind === 'text' &&
    meaning.value !== 'text' &&
    !(meaning.value === 'any' && fact.term?.by === 'user') &&
    (name.length > MAX_NAME_LENGTH ||
      WIKI_PAGE.test(name) ||
      /[=:]|^\W|^[\d\W]+$/u.test(name.normalize('NFD').replace(/^\p{L}/u, 'a')));
  return (MARKUP.test(name) || NO_VALUE.test(name) || isRemark) && 'It is a fragment of an infobox, and not a value.';
};

/** The groups of kinds that a value of each type may belong to. A value with no known class passes. */
const GROUPS: Partial<Record<ValueType, string[]>> = {
  person: ['person', 'character', 'organisation'],
  agent: ['person', 'character', 'organisation'],
  place: ['place', 'organisation'],
  water: ['place'],
  school: ['organisation', 'place'],
  team: ['organisation'],
  award: ['award'],
  work: ['work', 'place', 'product', 'concept'],
};

function kindsOfValue({ value }: Fact): string[] {
  return value.kind === 'entity' ? value.classes.flatMap((name) => kindOfClass(DBO + name) ?? []) : [];
}

const hasKind: Check = (fact, { value: type }) => {
  const groups = kindsOfValue(fact)
    .map(groupOf)
    .filter((group) => group !== 'thing');
  const allowed = GROUPS[type];
  const isOtherKind = allowed && groups.length > 0 && !groups.some((group) => allowed.includes(group));
  // Without a class, a person's name still has no year in it and is no common noun.
  const isNoName =
    type === 'person' && /\d{4}|^\p{Ll}|^\S+( \p{Ll}{4,})+$| (family|election|dynasty)$/u.test(nameOf(fact));
  const region = splitPlace(nameOf(fact))?.region ?? nameOf(fact);
  const isPlace =
    (type === 'person' || type === 'agent') &&
    (isRegionName(region) || Boolean(demonymOf(region)) || (fact.isOwn && leadingDemonym(region) === region)) &&
    groups.every((group) => group === 'place');
  return (isOtherKind || isNoName || isPlace) && `It should be ${TYPE_NAMES[type]}, and is something else.`;
};

const hasName: Check = (fact, { require, refuse, notOf, value, topic }) => {
  const name = nameOf(fact);
  // A curated link to an institution or a place of the right class needs no telling word in its name.
  const wanted = value === 'school' ? 'EducationalInstitution' : topic === 'course' && 'Place';
  const isVouchedFor = wanted && fact.value.kind === 'entity' && isA(fact.value.classes, wanted);
  const isWrong =
    (require && !isVouchedFor && !(fact.isOwn && !fact.entry) && !patternOf(require).test(name)) ||
    (refuse && patternOf(refuse).test(name)) ||
    isAnyOf(kindsOfValue(fact).flatMap(withParents), notOf);
  return isWrong ? `It is not the sort of value that a lead gives for “${fact.label}”.` : undefined;
};

const isEnglish: Check = (fact, { english }) => english && fact.isOwn && !isInEnglish(fact) && 'It is not in English.';

const isPossible: Check = ({ value }, { bounds }, { kinds }) => {
  const [least, most] = forKind(bounds, kinds) ?? [-Infinity, Infinity];
  return (
    value.kind === 'number' &&
    (value.amount < least || value.amount > most) &&
    'A figure of that size is not possible here.'
  );
};

const hasHappened: Check = ({ value }, _, { kinds }) =>
  value.kind === 'date' &&
  !value.period &&
  !isAnyOf(kinds, ['event', 'work', 'character']) &&
  value.year > new Date().getFullYear() &&
  'It lies in the future.';

const isCertain: Check = ({ qualifiers }, { attributed }) =>
  qualifiers?.attributed && !attributed && 'The source gives it only as an attribution.';

const isPreferred: Check = ({ qualifiers, meaning }, { history }) =>
  qualifiers?.outranked && !history && meaning !== 'class' && 'The source prefers another value.';

const CHECKS = [
  fitsSubject,
  hasType,
  isClean,
  hasKind,
  hasName,
  isEnglish,
  isPossible,
  hasHappened,
  isCertain,
  isPreferred,
];

export function faultOf(fact: Fact, meaning: Meaning, subject: Examined): string | undefined {
  for (const check of CHECKS) {
    const reason = check(fact, meaning, subject);
    if (reason) return reason;
  }
  return undefined;
}

function withArticle(noun: string): string {
  return `${article(noun)} ${noun}`;
}

const TYPE_NAMES: Partial<Record<ValueType, string>> = {
  person: 'a person',
  agent: 'a person or an organisation',
  place: 'a place',
  water: 'a body of water',
  school: 'a school',
  team: 'a team',
  award: 'an award',
  work: 'a work',
  date: 'a date',
  count: 'a count',
  length: 'a length with its unit',
  area: 'an area with its unit',
  money: 'a sum in a known currency',
  duration: 'a duration with its unit',
  speed: 'a speed with its unit',
  weight: 'a weight with its unit',
};
