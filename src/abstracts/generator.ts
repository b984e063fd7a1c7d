// The symbolic generator: it takes the best sentences, each with those that it needs, and mends the joins.
// It changes no word but a connective that can be dropped.

import { VERBS } from '../english/dictionary.ts';
import { isFiniteVerb } from '../english/tagger.ts';
import { withoutConnectives } from './connectives.ts';
import { type Context, shared } from './context.ts';
import { ENDED } from './lines.ts';
import { needsOf } from './needs.ts';

export interface Mended {
  index: number;
  text: string;
  /** What was changed, or why it is there, in words. */
  changes: string[];
}

/** Where this share of the sentences have a full stop, a line without one is a caption or a byline, and is taken last. */
const PUNCTUATED = 0.8;

/**
 * Takes from `ranked`, the best first, until it has `count`. They come out in the document's order.
 * The last pick may bring the number up to `most`. There are more than that only if nothing shorter can stand alone.
 */
export function generate(ranked: readonly Context[], count: number, most = count): Mended[] {
  const needs = new Map<Context, Context[]>();
  const chosen = new Set<Context>();
  const brought = new Set<Context>();
  const texts = new Set<string>();

  /** The sentence and all that it needs but the chosen ones. It stops counting once they are more than `room`. */
  const groupOf = (sentence: Context, room: number): Set<Context> => {
    const group = new Set([sentence]);
    for (const member of group) {
      if (group.size > room) break;
      const own = needs.get(member) ?? needsOf(member).map((index) => member.all[index] as Context);
      needs.set(member, own);
      for (const other of own) if (!chosen.has(other)) group.add(other);
    }
    return group;
  };
  const take = (sentence: Context, group: Set<Context>): void => {
    for (const member of group) {
      chosen.add(member);
      texts.add(member.text);
      if (member !== sentence) brought.add(member);
    }
  };

  // A sentence that did not fit may do so once the one before it is in, so each round ends with a pass in the text's order.
  const inOrder = ranked.toSorted((a, b) => a.index - b.index);
  const usesStops = ranked.filter(({ text }) => ENDED.test(text)).length >= PUNCTUATED * ranked.length;
  const isCaption = ({ text }: Context): boolean => usesStops && !ENDED.test(text);
  // One good sentence is not worth most of the abstract, so long runs wait for the second round.
  const longestRun = Math.max(3, Math.ceil(count / 2));
  const rounds: ((sentence: Context) => boolean)[] = [
    (sentence) =>
      isStatement(sentence) && !isCaption(sentence) && ![...chosen].some((other) => repeats(sentence, other)),
    () => true,
  ];
  for (const isWanted of rounds) {
    for (const sentence of [...ranked, ...inOrder]) {
      if (chosen.size >= count) break;
      if (chosen.has(sentence) || texts.has(sentence.text)) continue;
      const room = Math.min(most - chosen.size, isWanted === rounds[0] ? longestRun : most);
      const group = groupOf(sentence, room);
      if (group.size <= room && isWanted(sentence)) take(sentence, group);
    }
  }
  const [first] = inOrder;
  if (first && chosen.size === 0) take(first, groupOf(first, Number.POSITIVE_INFINITY));

  return [...chosen]
    .sort((a, b) => a.index - b.index)
    .map((sentence, at, all) => {
      const { index } = sentence;
      const follows = index === 0 || all[at - 1]?.index === index - 1;
      const { text, dropped } = follows ? { text: sentence.text, dropped: [] } : withoutConnectives(sentence);
      const changes = dropped.map((word) => `dropped “${word}”`);
      if (brought.has(sentence)) changes.push('another sentence needs it');
      const next = all[at + 1];
      const quote = next?.index === index + 1 && /^["“]/.test(next.text) ? '' : (sentence.missingQuote ?? '');
      return { index, text: closed(text, next?.leadIn === index) + quote, changes };
    });
}

/** A note gets its full stop. A colon whose list is left out must not seem to introduce the next sentence. */
function closed(text: string, introducesNext: boolean): string {
  if (text.endsWith(':')) return introducesNext ? text : `${text} …`;
  return ENDED.test(text) ? text : `${text.replace(/[,;]$/, '')}.`;
}

/** Questions, greetings, labels and lines that only introduce something are taken last, whatever their score. */
function isStatement({ text, words }: Context): boolean {
  // The tagger takes some verbs for nouns, so any word that can be a verb will do.
  const hasVerb = words.some((word, at) => isFiniteVerb(word, words[at - 1]) || (at > 0 && VERBS.has(word.lemma)));
  if (!hasVerb || !/\p{Ll}/u.test(text)) return false;
  return !/[?:]$|^(?:Thanks|Thank you|Dear|Hi|Hello|(?:Best|Kind) regards)\b|\b(?:as follows|the following)\.$/.test(
    text,
  );
}

/** Two sentences say the same if this share of the shorter one's words are in the other, and both or neither deny it. */
const SAME = 0.75;

function repeats(one: Context, other: Context): boolean {
  const denies = ({ lemmas }: Context): boolean => / (?:not|no|never) /.test(lemmas);
  const shorter = Math.min(one.content.size, other.content.size);
  return shared(one.content, other.content) >= SAME * Math.max(4, shorter) && denies(one) === denies(other);
}
