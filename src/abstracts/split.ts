// Where the sentences and the quotations of a paragraph of general prose start and end.

import { sentencesOf } from '../english/sentences.ts';
import { OPENER } from './lines.ts';

/** A double quotation may stay open to the end of its paragraph. A single one must close, since its mark is also an apostrophe. */
export const QUOTATION =
  /(?<![\p{L}\p{N}])(?:["“](?=\S)[^"“”]*(?:["”]|$)|['‘]\p{L}(?:[^'‘’]|['’](?=\p{L})){0,2000}['’])|«[^«»]*»/gu;

/** An invisible mark, put before code that opens a sentence and so has no capital to show it. */
export const SENTENCE_START = '\u2063';

const ABBREVIATIONS =
  /(?:^|[\s(])(?:e\.g|i\.e|cf|viz|approx|Figs?|Eqs?|Sec|Vol|pp?|Dept|Sen|Rep|Gov|Pres|Messrs|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|et al|Corp|Ltd|Ph\.D)\.\s*$/;
/** A full stop after a capital ends a sentence where the letter is a label, or the next word can only open one. */
const END_AT_LETTER = new RegExp(
  String.raw`(?<=\b(?:[Vv]itamin|[Hh]epatitis|[Pp]lan|[Tt]ype|[Gg]roup|[Aa]ppendix|[Gg]rade|[Cc]lass|[Oo]ption|War) \p{Lu}\.|°[CF]\.) (?=\p{Lu})|(?<=\b\p{Lu}\.) (?=${OPENER},? [\p{Ll}\d])(?![^()]{0,200}\))`,
  'u',
);
/** What follows a question or an exclamation that is inside a sentence: "she asked", "Lee asked". */
const REST_OF_SENTENCE = /^(?:\p{Ll}|(?:\p{Lu}\S* ){1,3}(?:asked|said|cried|shouted|replied)\b(?! that))/u;

export function splitSentences(paragraph: string): string[] {
  const sentences: string[] = [];
  for (const part of paragraph
    .split(SENTENCE_START)
    .flatMap((run) => run.split(END_AT_LETTER))
    .flatMap((run) => sentencesOf(run, ABBREVIATIONS))) {
    const end = sentences.at(-1)?.slice(-2);
    const goesOn =
      end && (/[?!]["”’']/.test(end) ? REST_OF_SENTENCE.test(part) : /[?!]/.test(end) && /^\p{Ll}/u.test(part));
    const isAfterNumber = sentences.length === 1 && /^\d+\.$/.test(sentences[0] as string);
    sentences.push(goesOn || isAfterNumber ? `${sentences.pop()} ${part}` : part);
  }
  return sentences;
}
