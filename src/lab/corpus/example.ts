// Turns a masked input and its aligned lead into the token ids that the trainer reads.

import { inputIds, type MaskedInput, openSlots, type Slot } from '../../generators/recurrent/mask.ts';
import { END, RARE, wordToken } from '../../networks/tokens.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import { isCapitalised } from '../../rdf/strings.ts';
import type { Piece } from './align.ts';
import { trim } from './trim.ts';

export interface Example {
  /** Subject, predicate and object of each triple in turn. */
  triples: number[];
  /** The text, ending in `<end>`. */
  target: number[];
  /** Each placeholder that the input can fill, with the last step at which it still can. */
  offered: [placeholder: number, lastStep: number][];
}

/** With `trims`, the text is cut back to what the input can fill. */
export function toExample(masked: MaskedInput, pieces: Piece[], vocabulary: Vocabulary, trims: boolean): Example {
  const said = tokensOf(masked, pieces, vocabulary);
  const target: Said[] = [...(trims ? trim(said) : said), { token: END }];
  const used: Slot[] = [];
  const offered = new Map<string, number>();
  let open = openSlots(masked.slots, used);
  for (const [step, { slot }] of target.entries()) {
    for (const placeholder of open.keys()) offered.set(placeholder, step);
    if (!slot) continue;
    used.push(slot);
    open = openSlots(masked.slots, used);
  }
  return {
    triples: inputIds(masked, vocabulary),
    target: target.map(({ token }) => vocabulary.outputId(token)),
    offered: [...offered].map(([token, step]) => [vocabulary.outputId(token), step]),
  };
}

interface Said {
  token: string;
  slot?: Slot;
}

function tokensOf({ slots }: MaskedInput, pieces: Piece[], vocabulary: Vocabulary): Said[] {
  const spent = new Set<number>();
  const said = pieces.flatMap(({ text, mentions }): Said[] => {
    const [slot] = mentions
      .filter(({ statement }) => !spent.has(statement))
      .flatMap(({ statement, form }) => slots.filter((s) => s.statement === statement && s.form === form));
    if (!slot) return wordsFor(text, vocabulary).map((token) => ({ token }));
    spent.add(slot.statement);
    return [{ token: slot.token, slot }];
  });
  return said.filter(({ token }, at) => token !== RARE || said[at - 1]?.token !== RARE);
}

function wordsFor(text: string, vocabulary: Vocabulary): string[] {
  const token = vocabulary.mentions.get(text) ?? wordToken(text);
  if (vocabulary.outputIds.has(token)) return [token];
  const isPhrase = text.includes(' ') && !isCapitalised(text);
  return isPhrase ? text.split(' ').flatMap((word) => wordsFor(word, vocabulary)) : [RARE];
}
