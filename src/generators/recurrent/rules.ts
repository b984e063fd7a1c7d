// What the beam may say about one input.

import {
  applied,
  type Constraint,
  Never,
  NoRepeats,
  NotAfter,
  OnlyAfter,
  WholeSentences,
} from '../../decoding/constraints.ts';
import { constrained, type Rules } from '../../decoding/rules.ts';
import { cannotFollow } from '../../english/words.ts';
import { BARRED, CLOSED, OPEN, WATCHED } from '../../networks/masks.ts';
import {
  END,
  ITEM,
  isEntityToken,
  isPlaceholder,
  START,
  SURNAME,
  THEIR,
  THEM,
  THEY,
  UNFILLABLE,
  wordToken,
} from '../../networks/tokens.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import type { Candidates } from '../../selection/candidates.ts';
import type { Costs } from '../generator.ts';
import { type MaskedInput, openSlots, type Slot } from './mask.ts';
import { checker, isClaim } from './support.ts';

const MAX_SENTENCES = 2;
const MAX_TOKENS = 60;

export interface RecurrentRules extends Rules {
  /** The name of the constraint that bars a token. The search is not told, since it would draw each such branch. */
  ruleAgainst(prefix: readonly number[], token: number): string;
}

export function rulesFor(masked: MaskedInput, known: Candidates, vocabulary: Vocabulary, costs: Costs): RecurrentRules {
  const { outputs } = vocabulary;
  const wordCount = vocabulary.data.words.length;
  const id = (token: string): number => vocabulary.outputId(token);
  const [end, stop, item] = [id(END), id('.'), id(ITEM)];
  const never = [...UNFILLABLE, ...(masked.subject.isPerson ? [] : [SURNAME, THEY, THEIR, THEM])].map(id);
  const ids = (words: string[]): number[] => words.flatMap((word) => vocabulary.outputIds.get(word) ?? []);
  const check = checker(known);
  const isUnsupported = (token: number): boolean => {
    const word = outputs[token] ?? '';
    return token < wordCount && check(vocabulary.surface(word), isEntityToken(word)).support === 'unsupported';
  };

  /** The slots that a prefix has used, and the names and claims that it has made. */
  const history = (prefix: readonly number[]): { used: Slot[]; said: Set<string> } => {
    const used: Slot[] = [];
    const said = new Set<string>();
    for (const token of prefix) {
      const word = outputs[token] ?? '';
      const slot = token >= wordCount ? openSlots(masked.slots, used).get(word) : undefined;
      if (slot) used.push(slot);
      const text = slot?.text ?? vocabulary.surface(word);
      if (slot ? mayNotRepeat(slot) : isClaim(text)) for (const part of text.split(', ')) said.add(part);
    }
    return { used, said };
  };
  // Two facts may well share a year, and a life may end where it began.
  const mayNotRepeat = ({ statement }: Slot): boolean => {
    const { property, value } = masked.statements[statement] ?? {};
    return value?.kind === 'entity' && property !== 'deathPlace';
  };

  /** The only tokens that may follow, where the choice is that narrow. */
  const forced = (prefix: readonly number[]): number[] | undefined => {
    const sentences = prefix.filter((token) => token === stop).length;
    const tooLong = prefix.length >= MAX_TOKENS;
    if (prefix.at(-1) === stop) return sentences >= MAX_SENTENCES || tooLong ? [end] : undefined;
    if (tooLong) return [stop];
    // Every lead opens with the entity's name, after "The" at most.
    if (prefix.length === 0) return [item, vocabulary.outputIds.get('the') ?? item];
    return prefix.length === 1 && prefix[0] !== item ? [item] : undefined;
  };

  const words = (prefix: readonly number[]): string[] => prefix.map((token) => outputs[token] ?? '');
  const mayRepeat = (token: number): boolean => token === stop || isPlaceholder(outputs[token] ?? '');
  const narrow = new OnlyAfter('too long', forced);
  const usual: Constraint[] = [
    new NoRepeats(3, mayRepeat),
    new NotAfter('repetition', (prefix) => prefix.slice(-1).filter((token) => !mayRepeat(token))),
    new WholeSentences(stop, end),
    new NotAfter('grammar', (prefix) => ids(cannotFollow(words(prefix).at(-1) ?? ''))),
    new NotAfter('wrong tense', (prefix) =>
      masked.subject.isPast && !words(prefix).includes('was') ? ids(['is']) : [],
    ),
    // Inside a phrase the name would be another thing's: "the province of Chicago".
    new NotAfter('name inside a phrase', (prefix) =>
      /(^| )[.,]( the)?$/.test(words(prefix.slice(-2)).join(' ')) ? [] : [item],
    ),
  ];

  const maskAfter = (prefix: readonly number[]): ReturnType<typeof applied> => {
    // The model was trained with its softmax over the words and the open placeholders alone.
    const { used, said } = history(prefix);
    const open = [...openSlots(masked.slots, used).values()];
    const mask = new Uint8Array(outputs.length).fill(CLOSED, wordCount);
    for (const { token } of open) mask[id(token)] = OPEN;

    if (forced(prefix)) return applied([narrow], prefix, mask, BARRED);

    const saidAgain = [
      ...open
        .filter((slot) => mayNotRepeat(slot) && said.has(slot.text.split(', ')[0] ?? ''))
        .map(({ token }) => token),
      ...[...said].map((text) => vocabulary.mentions.get(text) ?? wordToken(text)),
    ].flatMap((token) => vocabulary.outputIds.get(token) ?? []);
    const masking = applied([new Never('repetition', saidAgain), ...usual], prefix, mask, BARRED);
    for (const token of never) mask[token] = WATCHED;
    return masking;
  };

  return {
    start: id(START),
    end,
    spell: (token) => outputs[token] ?? '',
    ruleAgainst: (prefix, token) => (prefix.includes(item) ? maskAfter(prefix).ruleOf(token) : 'name first'),
    ...constrained((prefix) => {
      const { mask } = maskAfter(prefix);
      if (forced(prefix)) return { mask, cost: () => 0 };
      return { mask, cost: (token) => (isUnsupported(token) ? costs.caution : 0), evasion: costs.evasion };
    }),
  };
}
