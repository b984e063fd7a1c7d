// Checks a finished sentence against its facts. Slots keep the names right; this is for the relations.

import { wordsOf } from '../language/english.ts';
import { entry } from '../language/lookup.ts';
import { SPACE } from '../models/subwords.ts';
import { MODIFIERS, SLOTS } from '../verbalising/slots.ts';
import type { Proposition, Term } from '../verbalising/terms.ts';
import { FUNCTION_WORDS, type Wordings } from '../verbalising/wording.ts';
import { framesIn, isEntity, keyOf, type Part, valueIn } from './habits.ts';
import { patternFor } from './plain.ts';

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
  if (!patternFor(predicate).startsWith('the ')) return false;
  const mark = (term: Term): string => (term === subject ? 'S' : term === object ? 'O' : 'X');
  const text = ` ${parts.map((part) => (typeof part === 'string' ? part : mark(part.term))).join(' ')} `
    .replace(/ (was|are|were) /g, ' is ')
    .replace(/ (the|an?)(?= )/g, '');
  return [`S is ${predicate} of O`, `O 's ${predicate} is S`, `${predicate} of O is S`].some((wrong) =>
    text.includes(` ${wrong} `),
  );
}

const withoutFiller = (frame: string): string =>
  frame
    .replace(/\b(and|also|is|was|are|were|has|had|have|been|an?|the|its?|who|which|that)\b/g, '')
    .replace(/\bon\b/g, 'in')
    .replace(/(?<=\p{L}{3})(e?[ds]|e)\b/gu, '')
    .replace(/ +/g, ' ')
    .trim();

function faultInLead(
  parts: readonly Part[],
  propositions: readonly Proposition[],
  frames: Wordings,
): string | undefined {
  const said = framesIn(propositions, parts);
  const [first] = parts.filter((part) => typeof part !== 'string');
  const opensWithEntity = first !== undefined && isEntity(first.term);
  const wrong = propositions.find((proposition, at) => {
    const [key, frame] = [keyOf(proposition), withoutFiller(said[at] ?? '')];
    const before = propositions[at - 1];
    if (frame === '' && before && keyOf(before) === key) return false;
    const known = entry(frames, key)?.some((usual) => withoutFiller(usual) === frame);
    if (opensWithEntity && known) return false;
    return !saysInOwnWords(
      proposition,
      opensWithEntity ? (said[at] ?? '') : parts.filter((part) => typeof part === 'string').join(' '),
      opensWithEntity,
    );
  });
  if (wrong) return `Its words for “${valueIn(wrong).text}” do not say “${wrong.predicate}”.`;

  const licensed = new Set([...leadWords(propositions, frames)]);
  const stray = parts.find(
    (part) => typeof part === 'string' && /^\p{L}/u.test(part) && !wordsOf(part).every((word) => licensed.has(word)),
  );
  if (stray) return `No fact calls for the word “${stray}”.`;
  const copula = parts.findIndex((part, at) => /^(is|was)$/.test(String(part)) && /^an?$/.test(String(parts[at + 1])));
  const isOpening =
    first && !first.term.isTopic && propositions.some(({ predicate }) => /^(type|occupation)$/.test(predicate));
  if (isOpening && parts[copula] !== (first.term.isPast ? 'was' : 'is')) return 'Its tense does not follow the facts.';
  return undefined;
}

/** For a predicate that no training lead had: all of its words, and from the right side. */
function saysInOwnWords(proposition: Proposition, frame: string, opensWithEntity: boolean): boolean {
  const { predicate, subject, object } = proposition;
  const isNoun = patternFor(predicate).startsWith('the ');
  const words = withoutFiller(frame).split(' ');
  const needed = withoutFiller(predicate.replace(/^number of /, '')).split(' ');
  if (!needed.every((word) => words.includes(word))) return false;
  const isSubjectFirst = isEntity(subject) === opensWithEntity;
  if (!isNoun) return isSubjectFirst && words.filter((word) => word === 'by').length === Number(needed.includes('by'));
  // "A's coach is B", "A has a depth of B" and "the coach of A is B", but "B is the coach of A".
  const isOwned = /\b(has|had)\b|^the\b/.test(frame) || words.at(-1) !== 'of' || object.kind === 'quantity';
  return !words.includes('by') && (opensWithEntity ? isSubjectFirst === isOwned : true);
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
