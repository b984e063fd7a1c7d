// Checks a finished sentence against its facts. Slots keep the names right; this is for the relations.

import { demonymOf } from '../../english/demonyms.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import { SPACE } from '../../networks/subwords.ts';
import { entry, wordsOf } from '../../rdf/strings.ts';
import { MODIFIERS, SLOTS } from '../transformer/slots.ts';
import type { Proposition, Term } from '../transformer/terms.ts';
import { FUNCTION_WORDS, type Wordings } from '../transformer/wording.ts';
import { FIRST, framesIn, isEntity, keyOf, type Part, valueIn } from './frames.ts';
import { patternFor } from './pattern.ts';

/** `terms` are in the order of their slots. */
export function partsOf(tokens: readonly string[], terms: readonly Term[]): Part[] {
  const text = tokens
    .filter((token) => !MODIFIERS.includes(token))
    .join('')
    .replaceAll(SPACE, ' ');
  return (text.match(/<\d+>|'s\b|[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{N}]+)*|\S/gu) ?? []).map((part) => {
    const term = terms[SLOTS.indexOf(part)];
    return term ? { term } : part;
  });
}

/** Why the sentence cannot stand, if it cannot. With `frames`, it is a lead's, and held to the wordings of leads. */
export function faultIn(
  parts: readonly Part[],
  propositions: readonly Proposition[],
  frames?: Wordings,
): string | undefined {
  const named = parts.flatMap((part) => (typeof part === 'string' ? [] : [part.term]));
  const unsaid = propositions.flatMap(({ subject, object }) => [subject, object]).find((term) => !named.includes(term));
  if (unsaid) return `It leaves out “${unsaid.text}”.`;
  const reversed = propositions.find((proposition) => isReversed(parts, proposition));
  if (reversed) return `It says “${reversed.predicate}” the wrong way round.`;
  return frames && faultInLead(parts, propositions, frames);
}

/** "A is the parent of B", where B is A's parent. */
function isReversed(parts: readonly Part[], { subject, predicate, object }: Proposition): boolean {
  if (!patternFor(predicate).startsWith('the ') || hasTrait(predicate, 'mutualWords')) return false;
  const mark = (term: Term): string => (term === subject ? 'S' : term === object ? 'O' : 'X');
  const text = ` ${parts.map((part) => (typeof part === 'string' ? part : mark(part.term))).join(' ')} `
    .replace(/ (was|are|were) /g, ' is ')
    .replace(/ (the|an?)(?= )/g, '');
  return [`S is ${predicate} of O`, `O 's ${predicate} is S`, `${predicate} of O is S`].some((wrong) =>
    text.includes(` ${wrong} `),
  );
}

/** Tense, number and articles apart. */
export function bare(frame: string): string {
  return frame
    .replace(/^and\b|\b(also|an?|the|its?|who|which|that)\b/g, '')
    .replace(/\b(is|was|are|were)\b/g, 'be')
    .replace(/\b(has|had)\b/g, 'have')
    .replace(/\bon\b/g, 'in')
    .replace(/(?<=\p{L}{3})(e?[ds]|e)\b/gu, '')
    .replace(/ +/g, ' ')
    .trim();
}

function faultInLead(
  parts: readonly Part[],
  propositions: readonly Proposition[],
  frames: Wordings,
): string | undefined {
  const words = parts.filter((part) => typeof part === 'string' && /^\p{L}/u.test(part)).map(String);
  const licensed = new Set(leadWords(propositions, frames));
  const stray = words.find((word) => !wordsOf(word).every((part) => licensed.has(part)));
  if (stray) return `No fact calls for the word “${stray}”.`;

  const said = framesIn(propositions, parts);
  const [first] = parts.flatMap((part) => (typeof part === 'string' ? [] : [part.term]));
  const isOpening = propositions.some(({ predicate }) => /^(type|occupation)$/.test(predicate)) && !first?.isTopic;
  const wrong = propositions.find((proposition, at) => {
    const frame = said[at] ?? '';
    if (!first || !isEntity(first)) return !saysInOwnWords(proposition, words.join(' '), false);
    const separator = separatorBefore(propositions, at);
    if (separator !== undefined) return frame !== separator;
    // "Its genre is A and B".
    if (/ (is|was)$/.test(frame) && separatorBefore(propositions, at + 1) !== undefined) return true;
    const all = entry(frames, keyOf(proposition)) ?? [];
    const usual = isOpening ? all.filter((one) => articlesIn(one) === articlesIn(frame)) : all;
    const isUsual = at === 0 ? opensAsUsual(frame, usual) : followsAsUsual(frame, said[0] ?? '', usual, isOpening);
    return !isUsual && ((isOpening && all.length > 0) || !saysInOwnWords(proposition, frame, true));
  });
  if (wrong) return `Its words for “${valueIn(wrong).text}” do not say “${wrong.predicate}”.`;

  const copula = words.find((word) => word === 'is' || word === 'was');
  const isInTense = isOpening ? copula === (first?.isPast ? 'was' : 'is') : !words.join(' ').includes('had been');
  return isInTense ? undefined : 'Its tense does not follow the facts.';
}

const articlesIn = (frame: string): number => frame.match(/\b(an?|the)\b/g)?.length ?? 0;

/** In a list, nothing but a comma or the closing "and". A place inside another takes a comma, and countries make a list. */
function separatorBefore(propositions: readonly Proposition[], at: number): string | undefined {
  const isPlace = (place: number): boolean => hasTrait(propositions[place]?.predicate ?? '', 'locationWords');
  const isCountry = (place: number): boolean => Boolean(demonymOf(propositions[place]?.object.text ?? ''));
  const follows = (place: number): boolean => {
    const [before, own] = [propositions[place - 1], propositions[place]];
    if (!before || !own) return false;
    return isPlace(place - 1) && isPlace(place)
      ? isCountry(place - 1) && isCountry(place)
      : keyOf(before) === keyOf(own);
  };
  if (follows(at)) return follows(at + 1) ? '' : 'and';
  const isInside = isPlace(at - 1) && isPlace(at) && !propositions[at]?.subject.isTopic;
  return isInside ? '' : undefined;
}

function opensAsUsual(frame: string, usual: readonly string[]): boolean {
  return usual.some((one) => one.startsWith(FIRST) && bare(one.slice(FIRST.length)) === bare(frame));
}

/** A second clause may lean on the verb of the first, "was built in 1890 and designed by", if the first has it. */
function followsAsUsual(frame: string, first: string, usual: readonly string[], isOpening: boolean): boolean {
  const known = new Set(usual.map((one) => bare(one.replace(FIRST, ''))));
  const own = bare(frame);
  const leans = ['be', 'hav'].find((verb) => known.has(`${verb} ${own}`));
  if (isOpening || !frame.startsWith('and') || !leans) return known.has(own);
  return bare(first).startsWith(`${leans} `);
}

/** For a predicate that no training lead had: all of its words, and from the right side. */
function saysInOwnWords(proposition: Proposition, frame: string, opensWithEntity: boolean): boolean {
  const { predicate, subject, object } = proposition;
  const contentOf = (text: string): string[] =>
    bare(text)
      .split(' ')
      .filter((word) => !/^(be|hav|been)$/.test(word));
  const [words, needed] = [contentOf(frame), contentOf(predicate.replace(/^number of /, ''))];
  if (!needed.every((word) => words.includes(word))) return false;
  const isSubjectFirst = isEntity(subject) === opensWithEntity;
  const pattern = patternFor(predicate);
  if (!pattern.startsWith('the ')) return isSubjectFirst && bare(frame) === bare(pattern.slice(2, -2));
  // A noun stays a noun: "A's coach is B", "A has a depth of B" and "the coach of A is B", but "B is the coach of A".
  const rest = bare(frame).replace(needed.join(' '), 'P');
  if (!opensWithEntity) return isSubjectFirst ? /^P (of )?(be|includ)$/.test(rest) : rest === 'be P of';
  const isCount = object.kind === 'number' && rest === 'hav P';
  return isSubjectFirst ? isCount || /^(P (of )?(be|includ)|hav P of|number of P be)$/.test(rest) : rest === 'be P of';
}

/** Every word that a lead's sentence about the propositions may use. */
export function leadWords(propositions: readonly Proposition[], frames: Wordings): string[] {
  const own = propositions.flatMap((proposition) => [
    proposition.predicate,
    `${proposition.predicate}s`,
    ...(entry(frames, keyOf(proposition)) ?? []),
  ]);
  return [...new Set([...FUNCTION_WORDS, 'include', 'includes', 'included', ...own.flatMap(wordsOf)])];
}
