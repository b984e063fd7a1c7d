// The symbolic generator: it mends the best sentences into a text that stands on its own.

import { tagged } from '../english/tagger.ts';
import { capitalise, isCapitalised } from '../rdf/strings.ts';
import { type Context, shared } from './context.ts';

export interface Mended {
  index: number;
  text: string;
  /** What was changed, in words. */
  changes: string[];
}

const LINKS =
  'however|moreover|furthermore|further|additionally|in addition|also|therefore|thus|hence|consequently|as a result|nevertheless|nonetheless|meanwhile|instead|besides|similarly|likewise|finally|lastly|then|next|second|secondly|third|thirdly|first|firstly|indeed|in fact|in particular|specifically|in contrast|by contrast|on the other hand|for example|for instance|to this end|to that end|still|yet|so|in other words|in turn|accordingly';
const OPENING_LINK = new RegExp(
  `^(?:(?:${LINKS}|(?:to (?:address|do|overcome|solve|tackle)|because of|based on|motivated by|despite|after) (?:this|these|that|so)(?: \\w+)?),|(?:but|and|yet|thus|hence|therefore|however)(?= \\w)) `,
  'i',
);
const INNER_LINK =
  /, (?:however|moreover|therefore|for example|for instance|in turn|though|meanwhile),|(?<=\b(?:we|is|was|are|were|has|have|had|he|she|it|they)) (?:also|therefore|then|thus)(?= )/i;

/** An "it" that stands for nothing, and a "this" that points at the text itself. */
const SELF_CONTAINED =
  /^(?:it (?:is|was|seems|appears|remains|has been|turns out)(?: \w+){0,3} (?:that|to|whether|how)\b|(?:in )?th(?:is|ese) (?:paper|work|study|article|report|chapter|essay|year|week|month|morning)s?\b)/i;
const POINTER =
  /^(?:(?:in|on|at|with|for|by|under|from) )?(?:he|she|it|they|his|her|its|their|this|these|those|such|both|the (?:former|latter)|that (?:is|was))\b/i;
const SPEAKER = /["”],? (?:he|she|they) (?:said|added|says|told|wrote)\b/;

/** Two sentences say the same if this share of the shorter one's words are in the other. */
const SAME = 0.75;

/** Takes from `ranked`, the best first, until it has `count`. They come out in the document's order. */
export function generate(ranked: readonly Context[], count: number): Mended[] {
  const chosen = new Set<Context>();
  const follows = ({ all, index }: Context): boolean => index === 0 || chosen.has(all[index - 1] as Context);
  for (const sentence of ranked) {
    // A pronoun that cannot be replaced brings the sentence before it along, if there is room in its paragraph.
    const needed = [sentence];
    for (let first = sentence; !follows(first) && !mend(first) && needed.length <= count; needed.unshift(first)) {
      first = first.all[first.index - 1] as Context;
    }
    if (chosen.has(sentence) || needed[0]?.paragraph !== sentence.paragraph) continue;
    const repeats = [...chosen].some(
      (other) =>
        other.text === sentence.text ||
        (sentence.content.size > 0 &&
          shared(other.content, sentence.content) >=
            SAME * Math.max(4, Math.min(other.content.size, sentence.content.size))),
    );
    if (!repeats && chosen.size + needed.length <= count) for (const one of needed) chosen.add(one);
    if (chosen.size === count) break;
  }
  return [...chosen]
    .sort((a, b) => a.index - b.index)
    .map(
      (sentence) =>
        (follows(sentence) ? undefined : mend(sentence)) ?? { index: sentence.index, text: sentence.text, changes: [] },
    );
}

/** The sentence as it would read without the one before it. Undefined if it cannot stand so. */
function mend(sentence: Context): Mended | undefined {
  const changes: string[] = [];
  let { text } = sentence;
  for (const link of [OPENING_LINK, OPENING_LINK, INNER_LINK]) {
    const found = link.exec(text)?.[0];
    if (!found) continue;
    changes.push(`dropped “${found.replaceAll(',', '').trim()}”`);
    text = capitalise(text.replace(link, ''));
  }
  if (SPEAKER.test(text) || leansBack(sentence, sentence.text.length - sentence.text.replace(OPENING_LINK, '').length))
    return undefined;
  if (!POINTER.test(text) || SELF_CONTAINED.test(text)) return { index: sentence.index, text, changes };

  const [, pronoun = '', owns] = /^(He|She|It|They|(His|Her|Its|Their))(?= )/.exec(text) ?? [];
  const name = pronoun && antecedent(sentence, pronoun);
  if (!name) return undefined;
  const replacement = owns ? `${name}${/[^s]s$/.test(name) && pronoun === 'Their' ? "'" : "'s"}` : name;
  return {
    index: sentence.index,
    text: replacement + text.slice(pronoun.length),
    changes: [...changes, `“${pronoun}” became “${replacement}”`],
  };
}

const SELF = /^(paper|work|study|article|report|chapter|essay|year|week|month|morning|time)s?$/;

/** Whether a word after the first points at something that the sentence itself has not named. `skipped` characters are a dropped connective. */
function leansBack({ words, text }: Context, skipped: number): boolean {
  const own = words.slice(skipped > 0 ? tagged(text.slice(0, skipped)).length : 0);
  return own.some(({ text: word }, at) => {
    if (at === 0 || !/^(he|she|him|his|her|they|them|their|its|this|these|those)$/.test(word)) return false;
    const nouns = own
      .slice(0, at)
      .filter(({ tag }, place) => /NOUN|PROPN/.test(tag) || (place === 0 && tag === 'PRON'));
    if (!/^(this|these|those)$/.test(word)) return nouns.length === 0;
    if (word === 'those' && /^(who|that|which|of|in|with)$/.test(own[at + 1]?.lemma ?? '')) return false;
    const head = own.slice(at + 1).find(({ tag }) => tag !== 'ADJ');
    return !(head && (SELF.test(head.lemma) || nouns.some(({ lemma }) => lemma === head.lemma)));
  });
}

/** The subject of the sentence before, where it is a plain noun phrase that agrees with the pronoun and has no rival. */
function antecedent({ all, index }: Context, pronoun: string, reach = 3): string | undefined {
  const before = all[index - 1];
  if (!before || reach === 0) return undefined;
  const { words } = before;
  const family = (word: string): string =>
    word
      .replace(/^(His|Him)$/, 'He')
      .replace(/^Her$/, 'She')
      .replace(/^Its$/, 'It')
      .replace(/^Their$/, 'They');
  const end = words.findIndex(({ tag }) => !/^(DET|ADJ|NOUN|PROPN)$/.test(tag));
  const [subject, rest] = [words.slice(0, Math.max(0, end)), words.slice(end)];
  if (words[0]?.text === family(pronoun)) return antecedent(before, pronoun, reach - 1);
  const head = subject.at(-1);
  if (!head || !/^(VERB|AUX)$/.test(rest[0]?.tag ?? '') || POINTER.test(before.text)) return undefined;

  const isPlural = (word: typeof head): boolean => word.tag === 'NOUN' && word.lemma !== word.text.toLowerCase();
  // A name after a preposition of place or time is hardly the next sentence's "he".
  const isRivalName = (at: number): boolean =>
    isCapitalised(rest[at]?.text ?? '') &&
    !isCapitalised(rest[at - 1]?.text ?? '') &&
    !/^(in|at|on|near|the|,)$/.test(rest[at - 1]?.lemma ?? '');
  const agrees = {
    He: head.tag === 'PROPN' && subject[0]?.tag !== 'DET' && !rest.some((_, at) => isRivalName(at)),
    They: isPlural(head) && !rest.some(isPlural),
    // Any object could be the "it", so only "X is…" is trusted.
    It: !isPlural(head) && /^(NOUN|PROPN)$/.test(head.tag) && rest[0]?.lemma === 'be',
  }[family(pronoun).replace('She', 'He')];
  return agrees
    ? subject
        .map(({ text }) => text)
        .join(' ')
        .replace(/^An? /, 'The ')
    : undefined;
}
