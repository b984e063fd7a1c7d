// What the beam may say about one input.

import type { Rules } from '../decoding/beam.ts';
import type { Selection } from '../selection/select.ts';
import { type MaskedInput, openSlots, type Slot } from './mask.ts';
import { checker, isClaim } from './support.ts';
import {
  END,
  ITEM,
  isPlaceholder,
  isTuple,
  START,
  SURNAME,
  surfaceOf,
  THEIR,
  THEM,
  THEY,
  UNFILLABLE,
  wordToken,
} from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

const MAX_SENTENCES = 2;
const MAX_TOKENS = 60;

/** `caution` is the cost, in nats, of each claim that no fact supports. */
export function rulesFor(masked: MaskedInput, known: Selection, vocabulary: Vocabulary, caution: number): Rules {
  const { outputs } = vocabulary;
  const wordCount = vocabulary.data.words.length;
  const id = (token: string): number => vocabulary.outputId(token);
  const [end, stop, item] = [id(END), id('.'), id(ITEM)];
  const never = [...UNFILLABLE, ...(masked.subject.isPerson ? [] : [SURNAME, THEY, THEIR, THEM])].map(id);
  const check = checker(known);
  const penalties = new Map<number, number>();

  /** The slots that a prefix has used, and the names and claims that it has made. */
  const history = (prefix: readonly number[]): { used: Slot[]; said: Set<string> } => {
    const used: Slot[] = [];
    const said = new Set<string>();
    for (const token of prefix) {
      const word = outputs[token] ?? '';
      const slot = token >= wordCount ? openSlots(masked.slots, used).get(word) : undefined;
      if (slot) used.push(slot);
      const text = slot?.text ?? surfaceOf(word);
      if (slot ? mayNotRepeat(slot) : isClaim(text)) for (const part of text.split(', ')) said.add(part);
    }
    return { used, said };
  };
  // Two facts may well share a year, and a life may end where it began.
  const mayNotRepeat = ({ statement }: Slot): boolean => {
    const { property, value } = masked.statements[statement] ?? {};
    return value?.kind === 'entity' && property !== 'deathPlace';
  };

  /** The only token that may follow, where there is no choice. */
  const forced = (prefix: readonly number[]): number | undefined => {
    const sentences = prefix.filter((token) => token === stop).length;
    const tooLong = prefix.length >= MAX_TOKENS;
    if (prefix.at(-1) === stop) return sentences >= MAX_SENTENCES || tooLong ? end : undefined;
    if (tooLong) return stop;
    // Every lead opens with the entity's name, after "The" at most.
    return prefix.length === 1 && prefix[0] !== item ? item : undefined;
  };

  return {
    start: id(START),
    end,
    spell: (token) => outputs[token] ?? '',
    penalty(token) {
      if (token >= wordCount || caution === 0) return 0;
      if (!penalties.has(token)) {
        const word = outputs[token] ?? '';
        penalties.set(token, check(surfaceOf(word), isTuple(word)).support === 'unsupported' ? caution : 0);
      }
      return penalties.get(token) ?? 0;
    },
    logProbs(logits, prefix) {
      // The model was trained with its softmax over the words and the open placeholders alone.
      const { used, said } = history(prefix);
      const open = [...openSlots(masked.slots, used).values()];
      const scores = new Float32Array(logits.length).fill(-Infinity);
      scores.set(logits.subarray(0, wordCount));
      for (const { token } of open) scores[id(token)] = logits[id(token)] as number;
      logSoftmax(scores);

      const only = forced(prefix);
      if (only !== undefined) return scores.map((score, token) => (token === only ? score : -Infinity));
      const saidAgain = [
        ...open
          .filter((slot) => mayNotRepeat(slot) && said.has(slot.text.split(', ')[0] ?? ''))
          .map(({ token }) => token),
        ...[...said].map((text) => vocabulary.tuples.get(text) ?? wordToken(text)),
      ].flatMap((token) => vocabulary.outputIds.get(token) ?? []);
      const banned = [...never, ...saidAgain, ...stutters(prefix, outputs), prefix.at(-1) === stop ? stop : end];
      if (prefix.length === 0) banned.push(stop);
      for (const token of banned) scores[token] = -Infinity;
      return scores;
    },
  };
}

function logSoftmax(scores: Float32Array): void {
  let max = -Infinity;
  for (let at = 0; at < scores.length; at++) max = Math.max(max, scores[at] as number);
  let sum = 0;
  for (let at = 0; at < scores.length; at++) sum += Math.exp((scores[at] as number) - max);
  const logTotal = max + Math.log(sum);
  for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) - logTotal;
}

/** The tokens that would double a word, or repeat a run of three. */
function stutters(prefix: readonly number[], outputs: readonly string[]): number[] {
  const [first, second] = prefix.slice(-2);
  return prefix.filter((token, at) => {
    const word = outputs[token] ?? '';
    if (word === '.' || isPlaceholder(word)) return false;
    const echoes = at >= 2 && prefix[at - 2] === first && prefix[at - 1] === second;
    return echoes || at === prefix.length - 1;
  });
}
