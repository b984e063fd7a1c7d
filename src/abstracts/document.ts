// Reads a text as people save it, plain or Markdown, into its title and sentences.

import { sentencesOf } from '../english/sentences.ts';

export const MAX_TEXT_LENGTH = 200_000;
export const MAX_TEXT_MEGABYTES = 1;

export const TOO_LONG = 'Give one chapter or section at a time.';

export interface Sentence {
  text: string;
  /** Which paragraph it is in, from 0. */
  paragraph: number;
}

export interface Document {
  title: string;
  sentences: Sentence[];
}

const ABBREVIATIONS =
  /(?:^|[\s(])(?:e\.g|i\.e|cf|viz|approx|Figs?|Eqs?|Sec|Vol|pp?|Dept|Sen|Rep|Gov|Pres|Messrs|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|et al|Corp|Ltd|Ph\.D)\.\s*$/;
const HEADING = /^ {0,3}#{1,6}(?:\s+|$)(.*?)[\s#]*$/;
const RULE = /^ {0,3}([-=*_])(?: ?\1){2,}\s*$/;
const ITEM = /^\s*(?:[-*+•]|\d{1,2}[.)])\s+/;
const ENDED = /[.!?:…]["'”’)\]*_]*$/;
const MAX_TITLE_WORDS = 16;

/** Throws, with the cause, for a text that is empty or too long. */
export function readDocument(given: string): Document {
  if (given.length > MAX_TEXT_LENGTH) {
    throw new Error(
      `The text has ${given.length.toLocaleString('en')} characters, and the limit is ${MAX_TEXT_LENGTH.toLocaleString('en')}. ${TOO_LONG}`,
    );
  }
  const blocks = blocksOf(
    given
      .normalize()
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n'),
  );
  // A short line with no full stop, above some text, is a heading even without a mark.
  const isHeading = ({ text, kind }: Block, at: number): boolean =>
    kind === 'heading' ||
    (kind === 'text' && at < blocks.length - 1 && !ENDED.test(text) && text.split(' ').length <= MAX_TITLE_WORDS);
  const paragraphs = blocks.filter((block, at) => !isHeading(block, at));
  const sentences = paragraphs.flatMap(({ text }, paragraph) =>
    sentencesOf(text, ABBREVIATIONS).flatMap((sentence) =>
      /\p{L}/u.test(sentence) ? [{ text: sentence, paragraph }] : [],
    ),
  );
  if (sentences.length === 0)
    throw new Error(given.trim() ? 'The text has no sentences, only headings, code or marks.' : 'The text is empty.');
  return { title: blocks[0] && isHeading(blocks[0], 0) ? blocks[0].text : '', sentences };
}

interface Block {
  text: string;
  kind: 'heading' | 'item' | 'text';
}

function blocksOf(text: string): Block[] {
  const prose = text.replace(/^---\n(?:[\w-]+:.*\n|[ -].*\n)+?---\n/, '').replace(/^(```|~~~).*\n[\s\S]*?^\1.*$/gm, '');
  const blocks: Block[] = [];
  let open: Block | undefined;
  let before = '';
  for (const line of prose.split('\n').map((raw) => raw.replace(/^\s*(?:> ?)+/, ''))) {
    const heading = HEADING.exec(line)?.[1];
    if (RULE.test(line) && open && /^\s*[-=]/.test(line) && !ENDED.test(before)) open.kind = 'heading';
    if (heading) blocks.push({ text: heading, kind: 'heading' });
    if (heading !== undefined || !line.trim() || RULE.test(line) || /^\s*\|.*\|\s*$/.test(line)) {
      open = undefined;
      continue;
    }
    // A wrapped line may happen to start with "12. " or "- ".
    const isItem = ITEM.test(line) && (!open || open.kind === 'item' || ENDED.test(before));
    if (open && !isItem) open.text += (/\p{L}-$/u.test(before) ? '' : ' ') + line.trim();
    else {
      open = { text: (isItem ? line.replace(ITEM, '') : line).trim(), kind: isItem ? 'item' : 'text' };
      blocks.push(open);
    }
    before = line.trim();
  }
  return blocks.map((block) => ({ ...block, text: withoutMarkup(block.text) })).filter(({ text: left }) => left);
}

function withoutMarkup(text: string): string {
  return text
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+?)(?<=\S)\1(?![\w*])/g, '$2')
    .replace(/\s+/g, ' ')
    .trim();
}
