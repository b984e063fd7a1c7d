// Cuts a training text back to what its input can fill. A model that learns "known for her role in
// <rare>", and may not say <rare>, finishes the phrase with nonsense. This one learns to stop.

import { isClaim } from '../../generators/recurrent/support.ts';
import {
  ITEM,
  isEntityToken,
  isPlaceholder,
  SURNAME,
  surfaceOf,
  THEIR,
  THEY,
  UNFILLABLE,
} from '../../networks/tokens.ts';

const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** A clause or a list starts here, whatever came before. */
const CLAUSES = set(`, ; who which that where while whose located based situated known best notable noted famous founded
  established built designed produced written published released named owned serving featuring starring`);
/** A phrase starts here, if what came before is a name or a noun from the facts. */
const PHRASES = set('and or but in at on by for with from as to near during since between after before until about');
const FUNCTION_WORDS =
  set(`a an the of is was are were be been has had have also currently most more very well formerly now
  first originally primarily mainly widely perhaps commonly better its their 's ( – - being such both either one`);
const SUBJECTS = set(`it the they its this ${ITEM} ${SURNAME} ${THEY} ${THEIR}`);
const VERB = /^(is|was|are|were|has|had|plays?|serves|stars|lies|won|began|became|wrote|\w{3,}ed)$/;

const isFunctionWord = (token: string): boolean =>
  FUNCTION_WORDS.has(token) || CLAUSES.has(token) || PHRASES.has(token) || token === THEIR;
const isNoun = (token: string): boolean => isPlaceholder(token) || isEntityToken(token) || isClaim(surfaceOf(token));

export function trim<T extends { token: string }>(text: readonly T[]): T[] {
  const ends = text.flatMap(({ token }, at) => (token === '.' ? [at + 1] : []));
  return ends.flatMap((end, at) => {
    const sentence = text.slice(ends[at - 1] ?? 0, end);
    // The first sentence is kept even when it cannot be mended, and any other is dropped.
    return at === 0 ? (cutShort(withoutRareAdjectives(sentence)) ?? sentence) : (cutShort(sentence) ?? []);
  });
}

/** "is a <rare> action game" stands as "is an action game". */
function withoutRareAdjectives<T extends { token: string }>(sentence: T[]): T[] {
  const copula = sentence.findIndex(({ token }) => /^(is|was|are|were)$/.test(token));
  if (copula < 0 || !/^an?$/.test(sentence[copula + 1]?.token ?? '')) return sentence;
  const end = sentence.findIndex(({ token }, at) => at > copula + 1 && (token === '.' || isFunctionWord(token)));
  const head = sentence[end - 1]?.token ?? '';
  const isPlain = sentence.slice(copula, end).every(({ token }) => !/^[^\p{L}\d<]/u.test(token));
  if (end < 0 || UNFILLABLE.includes(head) || !isPlain) return sentence;
  return sentence.filter(({ token }, at) => at <= copula || at >= end || !UNFILLABLE.includes(token));
}

/** The longest opening that holds nothing unfillable and is still a sentence. */
function cutShort<T extends { token: string }>(sentence: T[]): T[] | undefined {
  const tokens = sentence.map(({ token }) => token);
  const gap = tokens.findIndex((token) => UNFILLABLE.includes(token));
  if (gap < 0) return sentence;
  const verb = tokens.findIndex((token) => VERB.test(token));
  if (verb < 1 || !SUBJECTS.has(tokens[0] ?? '') || tokens.slice(0, verb).includes(',')) return undefined;
  for (let cut = gap - 1; cut > verb + 1; cut--) {
    const [last = '', next = ''] = [tokens[cut - 1], tokens[cut]];
    const endsWell = isNoun(last) && !/__demonym$/.test(last);
    const fits = CLAUSES.has(next)
      ? endsWell || !(isFunctionWord(last) || /(ed|ly|ing)$/.test(last))
      : PHRASES.has(next) && endsWell;
    // "between A" and "from A" wait for their other half.
    if (fits && !/^(between|both)$/.test(tokens[cut - 2] ?? '') && next !== 'to')
      return [...sentence.slice(0, cut), ...sentence.slice(-1)];
  }
  return undefined;
}
