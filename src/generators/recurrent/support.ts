// Checks a word that the model chose for itself against the facts.

import { OCCUPATIONS, occupationWords } from '../../english/occupations.ts';
import type { Fact } from '../../facts/fact.ts';
import { linkOf } from '../../facts/naming.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import { camelWords } from '../../rdf/names.ts';
import { isCapitalised, wordsOf } from '../../rdf/strings.ts';
import type { Candidates } from '../../selection/candidates.ts';
import type { Verdict } from '../spans.ts';
import { formsOf } from './forms.ts';

const NUMBER_WORDS = new Map(
  [
    'two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty',
    'second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth',
  ].flatMap((line) => line.split(' ').map((word, at): [string, number] => [word, at + 2])),
);
const LARGE_NUMBER = /\d|^(thirty|forty|fifty|sixty|seventy|eighty|ninety|dozen|hundred|thousand|million|billion)/;

/** Plain words that are claims all the same, and that a model is fond of guessing. */
const STANDING =
  /^(only|oldest|largest|biggest|smallest|highest|tallest|longest|busiest|greatest|youngest|earliest|populous|capital)$/;
const BEARING = /^((north|south)-?(east|west)?|east|west)ern$/;
const SPORT = /^(football|soccer|basketball|baseball|hockey|cricket|rugby|tennis|golf)$/;
const FEMININE = /(actress|woman|comedienne)$/;

/** A name, demonym, occupation or number: what a fact must support. */
export function isClaim(text: string): boolean {
  return /\p{Lu}/u.test(text) || isNumber(text) || isOccupation(text);
}

export function isNumber(text: string): boolean {
  return wordsOf(text).some((word) => NUMBER_WORDS.has(word) || LARGE_NUMBER.test(word));
}

function isOccupation(text: string): boolean {
  return OCCUPATIONS.has(text.split(' ').at(-1) ?? '');
}

/** `isEntity` says that the text is a tuple's, and so names something. */
type Check = (text: string, isEntity: boolean) => Verdict;

const checks = new WeakMap<Candidates, Check>();

/** The check for one entity. It keeps its verdicts, since a text is written out again for each token that is tried. */
export function checker(known: Candidates): Check {
  const kept = checks.get(known);
  if (kept) return kept;
  const [judge, verdicts] = [judgeOf(known), new Map<string, Verdict>()];
  const check: Check = (text, isEntity) => {
    const key = `${isEntity} ${text}`;
    if (!verdicts.has(key)) verdicts.set(key, judge(text, isEntity));
    return verdicts.get(key) as Verdict;
  };
  checks.set(known, check);
  return check;
}

function judgeOf({ subject, statements }: Candidates): Check {
  const evidence = statements.map((statement) => ({
    statement,
    names: namesOf(statement),
    phrases: phrasesOf(statement),
  }));
  const isFemale = statements.some(({ value }) => value.kind === 'gender' && value.gender === 'female');
  return (text, isEntity) => {
    const claim = isClaim(text) || [STANDING, BEARING, SPORT].some((kind) => kind.test(text));
    if (!claim && !isEntity) return { support: 'wording', facts: [] };
    const number = NUMBER_WORDS.get(wordsOf(text)[0] ?? '');
    const wanted = padded(text);
    const found = evidence.filter(({ statement: { property, value }, names, phrases }) => {
      // Speaking English makes nobody English, and a spouse called Baker makes nobody a baker.
      if (subject.isPerson && hasTrait(property, 'saysSpeech')) return false;
      if (names.has(text)) return true;
      // A UTC offset of 2 makes no city the "second-largest".
      if (number)
        return (
          hasTrait(property, 'counts') && !text.includes('-') && value.kind === 'number' && value.amount === number
        );
      if (isCapitalised(text)) return false;
      if (STANDING.test(text) && !hasTrait(property, 'saysKind')) return padded(camelWords(property)).includes(wanted);
      if (SPORT.test(text))
        return phrases.some((phrase) => phrase.replaceAll('soccer', 'soccer football').includes(` ${text}`));
      // "Actor" is no ground for "actress".
      if (FEMININE.test(text) && !isFemale) return false;
      if (isOccupation(text) && !hasTrait(property, 'saysWork'))
        return !subject.isPerson && padded(camelWords(property)).includes(wanted);
      return phrases.some((phrase) => phrase.includes(wanted));
    });
    // "American" is traced to a nationality where there is one, and "film" to the class before "Cult film".
    const exact = found.filter(({ names }) => names.has(text));
    const direct = exact.filter(({ statement }) => hasTrait(statement.property, 'saysIdentity'));
    const best = [direct, exact, found].find((list) => list.length > 0) ?? [];
    const facts = [...new Set(best.map(({ statement }) => statement.index))];
    if (facts.length === 0) return { support: claim ? 'unsupported' : 'wording', facts };
    const named = best.find(({ statement }) => formsOf(statement.value).some((form) => form.text === text));
    return { support: 'fact', facts, ...(named && linkOf(named.statement)) };
  };
}

/** Exact names: the value's forms, and the "Maryland" of "Ellicott City, Maryland". */
function namesOf({ value }: Fact): Set<string> {
  if (value.kind !== 'entity') return new Set();
  const short = value.name === 'United States' ? ['U.S.', 'US', 'USA', 'United States of America'] : [];
  return new Set([...formsOf(value).map(({ text }) => text), ...value.name.split(', '), ...short]);
}

function phrasesOf({ value }: Fact): string[] {
  if (value.kind !== 'entity') return [];
  return [value.name, ...occupationWords(value.name.toLowerCase())].map(padded);
}

function padded(text: string): string {
  return ` ${wordsOf(text).join(' ')} `;
}
