// What a text is asked to say: propositions, whose ends are terms that know how they can be written.

import { countryOf, demonymOf } from '../../english/demonyms.ts';
import { sayDate } from '../../english/format.ts';
import { splitPlace } from '../../english/names.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import { camelWords } from '../../rdf/names.ts';

export interface Term {
  /** How it is written in full. Two terms with one text are the same term. */
  text: string;
  kind: 'name' | 'phrase' | 'date' | 'year' | 'number' | 'quantity' | 'code';
  /** The bracket that tells it from its namesakes: "band". It is not written. */
  qualifier?: string;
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

export interface Proposition {
  subject: Term;
  /** In lower-case words. */
  predicate: string;
  object: Term;
  /** The index of the triple that it stands for. */
  fact: number;
}

/** A triple as WebNLG spells it: `Alan_Bean`, `birthDate`, `"1932-03-15"`. */
export type RawTriple = readonly [subject: string, predicate: string, object: string];

export function propositionsOf(triples: readonly RawTriple[]): Proposition[] {
  return linked(
    triples.map(([subject, predicate, object], fact) => ({
      subject: termOf(subject),
      predicate: predicateWords(predicate),
      object: termOf(object),
      fact,
    })),
  );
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

export function termOf(raw: string): Term {
  const given = raw.normalize().replace(/\s+/g, ' ').trim();
  const [, literal, unit] = /^"(.*)"(?:@[\w-]+|\^\^\S+| ?\((.+)\))?$/.exec(given) ?? [];
  const address = /^<?((?:https?:\/\/|www\.)[^\s>]+)>?$/.exec(literal ?? given)?.[1];
  if (address) return { text: address, kind: 'code' };
  const whole = (literal ?? given).replaceAll('_', ' ').replace(/"|''/g, '').trim() || given;
  const [, head = whole, bracket = unit] = /^(.*\S) \(([^()]+)\)$/.exec(whole) ?? [];
  if (bracket && NUMBER.test(head)) return { text: `${withoutZeros(head)} ${unitWords(bracket)}`, kind: 'quantity' };
  // A bracket is part of a quoted text, and only tells namesakes apart in a title.
  if (bracket && literal === undefined) return { ...textTerm(head), qualifier: predicateWords(bracket) };
  return textTerm(whole);
}

const NUMBER = /^[+−-]?\d[\d,]*(\.\d+)?$/;

/** A term that is written as it is given, unless it is an ISO date or ends in ".0". */
export function textTerm(text: string): Term {
  const [, year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.map(Number) ?? [];
  if (year && month && month <= 12 && day && day <= 31) {
    return { text: sayDate({ kind: 'date', year, month, day }, 'mdy'), kind: 'date', iso: text };
  }
  if (/^(1[0-9]|20)\d\d$/.test(text)) return { text, kind: 'year' };
  if (NUMBER.test(text)) return { text: withoutZeros(text), kind: 'number' };
  if (/^[\d,.]+ \p{Ll}+$/u.test(text)) return { text: text.replace(/^\S+/, withoutZeros), kind: 'quantity' };
  if (/\d/.test(text) && !/\p{Ll}/u.test(text)) return { text, kind: 'code' };
  return { text, kind: /^\p{Ll}/u.test(text) || /^\S+( \p{Ll}\S*)+$/u.test(text) ? 'phrase' : 'name' };
}

/** "kilometres per second" for DBpedia's `kilometrePerSeconds`. */
function unitWords(unit: string): string {
  return camelWords(unit)
    .replace(/^(\w+[^s]) per (.+)s$/, '$1s per $2')
    .replace(/^degrees? celsius$/, 'degrees Celsius');
}

function withoutZeros(number: string): string {
  return number.replace(/\.0+$/, '');
}

/** The nouns that a text leaves off a title: "English language", "Pop music". */
const GENERIC = / (language|people|music|cuisine|literature|industry|architecture)$/;

/** "Pop" for "Pop music", and "Dallas" for "Dallas, Texas". */
export function shortOf({ text, kind }: Term): string | undefined {
  if (kind !== 'name' && kind !== 'phrase') return undefined;
  return GENERIC.test(text) ? text.replace(GENERIC, '') : splitPlace(text)?.head;
}

/** Wikipedia gives a common noun one capital, unless it would have one anyway ("Irish dance"). */
export function lowerOf({ text, isPerson }: Term): string | undefined {
  const mayBeCommon = !isPerson && /^\p{Lu}[\p{Ll} ,-]+$/u.test(text) && !demonymOf(text);
  return mayBeCommon && !countryOf(text.split(' ')[0] ?? '') ? text.toLowerCase() : undefined;
}
