// What a text is asked to say: propositions, whose ends are terms that know how they can be written.

import { countryOf, demonymOf } from '../../english/demonyms.ts';
import { sayDate } from '../../english/format.ts';
import { ADVERB, AUXILIARY, hasDeterminer, isPreposition } from '../../english/label-words.ts';
import { splitPlace } from '../../english/names.ts';
import { verbForm } from '../../english/verbs.ts';
import { isUnit } from '../../english/word-classes.ts';
import { ACRONYMS, VERBATIM_WORDS } from '../../lexicon/labels.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import type { TypedTerm, TypedTriple } from '../../planning/typed/triple.ts';
import { camelWords } from '../../rdf/names.ts';
import { capitalise, wordsOf } from '../../rdf/strings.ts';

export interface Term extends TypedTerm {
  /** Its text with the bracket that was left off, which it takes back beside a namesake. */
  title?: string;
  /** Whether another term has the same name, so that neither can be shortened. */
  hasNamesake?: boolean;
  /** A date as ISO 8601 gives it. */
  iso?: string;
  isPerson?: boolean;
  gender?: string;
  /** Whether it is spoken of in the past tense. */
  isPast?: boolean;
  /** Whether an earlier passage has named it, and no other subject since. */
  isTopic?: boolean;
  /** Whether it follows "the". Where this is not known, the model decides. */
  takesThe?: boolean;
  /** Whether it is a town or larger, which one is "in" and not "at". */
  isArea?: boolean;
  /** What a person is called once named, if not the last word of the name. */
  surname?: string;
  /** The IRI that it links to. */
  entity?: string;
  /** The triple that its name is traced to, if that is not one of the propositions. */
  fact?: number;
}

export interface Proposition extends TypedTriple {
  subject: Term;
  object: Term;
}

/** A triple as WebNLG spells it: `Alan_Bean`, `birthDate`, `"1932-03-15"`. */
export type RawTriple = readonly [subject: string, predicate: string, object: string];

export function propositionsOf(triples: readonly RawTriple[]): Proposition[] {
  const hasTitles = triples.some(([subject, , object]) => isTitle(subject) || isTitle(object));
  // Among titles, a subject in capitals is one too: `AZAL_PFK`.
  const subjects = new Set(triples.map(([subject]) => subject));
  const isCapitals = (raw: string): boolean => hasTitles && subjects.has(raw) && /^[A-Z\d_-]+$/.test(raw);
  const term = (raw: string): Term => ({
    ...termOf(isCapitals(raw) ? raw.replaceAll('_', ' ') : raw),
    ...(hasTitles && !raw.startsWith('"') && { isTitle: true }),
  });
  return keptApart(
    triples.map(([subject, given, object], fact) => {
      const name = given.replace(/^<?https?:\S*[/#](?=\p{L})|^[a-z]+:(?=\p{L}\w*$)|(?<=^<\S+)>$/gu, '');
      const predicate = predicateWords(name);
      const isVerbatim = VERBATIM_WORDS.has(
        predicate
          .replace(/ name$/, '')
          .split(' ')
          .at(-1) ?? '',
      );
      return {
        subject: term(subject),
        predicate,
        label: labelOf(name),
        object: isVerbatim && /^[^\s"<]+$/.test(object) ? verbatimTerm(object) : term(object),
        fact,
      };
    }),
  );
}

function verbatimTerm(text: string): Term {
  const term = textTerm(text);
  return term.text === text && !text.includes('_') ? term : { text, kind: 'code' };
}

/** Links typed propositions, and gives namesakes what tells them apart: their brackets, or their whole names. */
export function keptApart(propositions: readonly Proposition[]): Proposition[] {
  const terms = propositions.flatMap(({ subject, object }) => [subject, object]);
  const titleOf = ({ text, title = text }: Term): string => title;
  const nameOf = ({ text }: Term): string => text.replace(/ \([^()]+\)$/, '');
  const apart = (term: Term): Term => {
    const others = terms.filter((other) => titleOf(other) !== titleOf(term));
    const isTitled = others.some((other) => nameOf(other) === nameOf(term));
    const text = isTitled || terms.some((other) => other.text === term.title) ? titleOf(term) : term.text;
    const short = shortOf(term);
    const last = wordsOf(nameOf(term)).at(-1) ?? '';
    const sharesSurname = text.endsWith(')') || others.some((other) => wordsOf(other.text).includes(last));
    return {
      ...term,
      text,
      ...(short && others.some((other) => (shortOf(other) ?? other.text) === short) && { hasNamesake: true }),
      ...(sharesSurname && { surname: text }),
    };
  };
  return linked(propositions.map((one) => ({ ...one, subject: apart(one.subject), object: apart(one.object) })));
}

/** Makes the mentions of a term one object, which gains what the propositions tell of it. */
export function linked(propositions: readonly Proposition[]): Proposition[] {
  const terms = new Map<string, Term>();
  const shared = (term: Term): Term => {
    if (!terms.has(term.text)) terms.set(term.text, { ...term });
    return terms.get(term.text) as Term;
  };
  return propositions.map((proposition) => {
    const subject = shared(proposition.subject);
    if (hasTrait(proposition.predicate, 'personalWords')) subject.isPerson ??= true;
    if (hasTrait(proposition.predicate, 'posthumousWords')) subject.isPast ??= true;
    return { ...proposition, subject, object: shared(proposition.object) };
  });
}

/** Only letters and digits are kept, so no predicate can pass for a slot or a separator. */
export function predicateWords(predicate: string): string {
  const words = camelWords(predicate.normalize()).replace(/(\d(?:st|nd|rd|th))(?=\p{L})/u, '$1 ');
  return (words.match(/[\p{L}\p{M}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu) ?? []).join(' ');
}

/** A predicate as a sentence has it: in lower case, but for its acronyms and its names. */
export function labelOf(predicate: string): string {
  const given = predicate
    .normalize()
    .replace(/^"(.*)"$|:$|\?$/, '$1')
    .replace(/_|<(\w+)>/g, ' $1 ')
    .replace(/\s+/g, ' ')
    .trim();
  const isPhrase = predicate.includes(' ') && /(^| )\p{Ll}/u.test(given) && !/\p{Ll}\p{Lu}/u.test(given);
  const isShouted = !/\p{Ll}/u.test(given) && (given.includes(' ') || given.length > 4);
  const words = given
    .replace(/(?<=\S)(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4')
    .replace(/(\d(?:st|nd|rd|th))(?=\p{L})/u, '$1 ')
    .split(' ');
  const inCase = (word: string, at: number): string => {
    const lower = word.toLowerCase();
    if (ACRONYMS.has(lower)) return word.toUpperCase();
    if (ACRONYMS.has(capitalise(lower))) return capitalise(lower);
    const isAcronym = /\p{L}\p{Lu}|\p{Lu}.*\p{Lu}|^\p{Lu}\d/u.test(word) && !isShouted;
    return isAcronym || (isPhrase && (at > 0 || startsName(lower, words[1]))) || countryOf(word) || demonymOf(word)
      ? word
      : lower;
  };
  return words.map(inCase).join(' ');
}

/** Whether a label's first word is one name with the next: "Grand Slam titles", but not "Visited Rome in". */
function startsName(first: string, next = ''): boolean {
  const isOwnWord =
    /^(is|are|was|were|has|have|had|former|previous|current|next|favou?rite|total|main|average|top)$/.test(first) ||
    ADVERB.test(first) ||
    AUXILIARY.test(first) ||
    isPreposition(first) ||
    hasDeterminer([first]) ||
    verbForm(first)?.forms.some((form) => form !== 'base');
  return !isOwnWord && /^\p{Lu}\p{Ll}/u.test(next) && !countryOf(next) && !demonymOf(next);
}

/** Whether a text is spelt as WebNLG and Wikipedia spell a title, `Alan_Bean`, and is no address, file or constant. */
function isTitle(text: string): boolean {
  const hasWords = /\p{Lu}/u.test(text) ? !/^[A-Z\d_-]+$/.test(text) : /^[\d–.,]+(_\(?\p{Ll}{3,}\)?)+$/u.test(text);
  return hasWords && /^[^\s@_]\S*_\S+$/.test(text) && !/\w@\w|:\/\/|^[/~.]|\\|\.[a-z]{2,4}\d?$/.test(text);
}

/** A term is written as it is typed. Only WebNLG's spelling is undone: underscores, quotes, units and ISO dates. */
export function termOf(raw: string): Term {
  const given = raw.normalize().replace(/\s+/g, ' ').trim();
  const [, literal, note] = /^"(.*)"(?:@[\w-]+|\^\^\S+| ?\((.+)\))?$/.exec(given) ?? [];
  const address = /^<?((?:https?:\/\/|www\.)[^\s>]+)>?$/.exec(literal ?? given)?.[1];
  if (address) return { text: address, kind: 'code' };
  const unquoted =
    literal === undefined || /^[^"]*" .* "/.test(literal) ? given : literal.replace(/^''|''$/g, '').trim() || given;
  const isSpelt = isTitle(unquoted);
  const whole = (isSpelt ? unquoted.replaceAll('_', ' ').trim() : unquoted) + (note ? ` (${note})` : '');
  const [, head = whole, bracket] = /^(.*\S) \(([^()]+)\)$/.exec(whole) ?? [];
  if (!bracket) return textTerm(whole);
  const unit = unitWords(bracket);
  if (/^[+−-]?\d[\d,.]*( \w+illion)?$/.test(head) && isUnit(unit.toLowerCase()))
    return { text: `${head} ${bracket.includes(' ') || !/\p{Ll}/u.test(bracket) ? bracket : unit}`, kind: 'quantity' };
  if (literal !== undefined) return textTerm(whole);
  // Only in a title is a bracket known to do no more than tell namesakes apart.
  const term = isSpelt && !/^[\d.,]+ \p{Ll}+$/u.test(head) ? { ...textTerm(head), title: whole } : textTerm(whole);
  return { ...term, qualifier: predicateWords(bracket) };
}

const NUMBER = /^[+−-]?\d[\d,]*(\.\d+)?$/;

/** A term that is written as it is given, unless it is a day of the calendar in ISO 8601's form. */
export function textTerm(text: string): Term {
  const [, year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.map(Number) ?? [];
  if (year >= 100 && new Date(Date.UTC(year, month - 1, day)).toISOString().startsWith(text)) {
    return { text: sayDate({ kind: 'date', year, month, day }, 'mdy'), kind: 'date', iso: text };
  }
  if (/^(1[0-9]|20)\d\d$/.test(text)) return { text, kind: 'year' };
  if (NUMBER.test(text)) return { text, kind: 'number' };
  if (/^[\d,.]+ \p{Ll}+( \(.*\))?$/u.test(text)) return { text, kind: 'quantity' };
  if ((/\d/.test(text) && !/\p{Ll}/u.test(text)) || /^\S+[_@]\S+$/.test(text)) return { text, kind: 'code' };
  return { text, kind: /^\p{Ll}/u.test(text) || /^\S+( \p{Ll}\S*)+$/u.test(text) ? 'phrase' : 'name' };
}

/** "kilometres per second" for DBpedia's `kilometrePerSeconds`. */
export function unitWords(unit: string): string {
  return camelWords(unit)
    .replace(/^(\w+[^s]) per (.+)s$/, '$1s per $2')
    .replace(/^degrees? celsius$/, 'degrees Celsius');
}

/** The nouns that a text leaves off a title: "English language", "Pop music". */
const GENERIC = / (language|people|music|cuisine|literature|industry|architecture)$/;

/** "Pop" for "Pop music", and "Dallas" for "Dallas, Texas". */
export function shortOf({ text, kind, hasNamesake }: Term): string | undefined {
  if (hasNamesake || (kind !== 'name' && kind !== 'phrase')) return undefined;
  return GENERIC.test(text) ? text.replace(GENERIC, '') : splitPlace(text)?.head;
}

/** Wikipedia gives a common noun one capital, unless it would have one anyway ("Irish dance"). */
export function lowerOf({ text, isPerson }: Term): string | undefined {
  const mayBeCommon = !isPerson && /^\p{Lu}[\p{Ll} ,-]+$/u.test(text) && !demonymOf(text);
  return mayBeCommon && !countryOf(text.split(' ')[0] ?? '') ? text.toLowerCase() : undefined;
}
