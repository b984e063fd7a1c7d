// Reads a text as people save or paste it, plain or Markdown, into its title and sentences.

import { isFiniteVerb, tagged } from '../english/tagger.ts';
import { MAX_TEXT_LENGTH, TOO_LONG } from './limits.ts';
import { ENDED, isInTitleCase, unwrapped } from './lines.ts';
import { type Block, blocksOf } from './markdown.ts';
import { QUOTATION, SENTENCE_START, splitSentences } from './split.ts';

export interface Sentence {
  text: string;
  /** Which paragraph it is in, from 0. */
  paragraph: number;
  /** The index of the sentence that introduces its list, sublist or block quote, or that ends in a colon just before it. */
  leadIn?: number;
  /** It ends inside a quotation, which goes on in the next sentence. */
  endsInQuotation?: boolean;
  /** The closing mark of a quotation that its paragraph leaves open, as each but the last of a long one does. */
  missingQuote?: string;
}

export interface Document {
  title: string;
  sentences: Sentence[];
}

/** Throws, with the cause, for a text that is empty or too long. */
export function readDocument(given: string): Document {
  if (given.length > MAX_TEXT_LENGTH) {
    throw new Error(
      `The text has ${given.length.toLocaleString('en')} characters, and the limit is ${MAX_TEXT_LENGTH.toLocaleString('en')}. ${TOO_LONG}`,
    );
  }
  const source = given
    .normalize()
    // Colours of text that was copied from a terminal.
    .replace(/\p{Cc}\[[\d;]+m/gu, '')
    .replace(/[\uFEFF\u200B\u00AD]/g, '')
    .replace(/\r\n?|[\f\u2028\u2029]/g, '\n')
    .replaceAll('\u00A0', ' ');
  const blocks = blocksOf(source)
    .flatMap((block) => unwrapped(block.text).map((text) => ({ ...block, text })))
    .filter(({ text }) => !SIGNPOST.test(text))
    .map((block, at, all): Block => {
      if (!isHeading(block, at, all)) return block;
      // "Budget" above the item "cut by a tenth" is the start of that item's sentence.
      const next = all[at + 1];
      const isLeadIn = at > 0 && next?.kind === 'item' && /^\p{Ll}/u.test(next.text);
      return isLeadIn ? { ...block, text: `${block.text}:` } : { ...block, kind: 'heading' };
    });
  const sentences = sentencesIn(blocks);
  if (sentences.length === 0)
    throw new Error(given.trim() ? 'The text has no sentences, only headings, code or marks.' : 'The text is empty.');
  const first = blocks.find(({ text }) => text);
  return { title: first?.kind === 'heading' ? first.text.replaceAll(SENTENCE_START, '') : '', sentences };
}

/** Lines of a Wikipedia page that are about the page. */
const SIGNPOST =
  /^(?:From Wikipedia, the free|(?:Main articles?|See also|Further information): |(?:This article is about .{1,200})?For [^.]{1,80}, see \p{Lu}[^.]*\.$|Not to be confused with |".{1,80}" redirects here)/u;
/** Headings of sections that list sources. */
const BACK_MATTER =
  /^(?:references|bibliography|works cited|footnotes|citations|see also|further reading|external links)$/i;
const MAX_HEADING_WORDS = 16;

/** A heading without a mark is a short line with no full stop, above some text. A note is such a line too, but it states something. */
function isHeading({ text, kind }: Block, at: number, all: readonly Block[]): boolean {
  const next = all[at + 1];
  if (kind !== 'text' || !next || ENDED.test(text) || text.split(' ').length > MAX_HEADING_WORDS) return false;
  if (isInTitleCase(text) || BACK_MATTER.test(text) || /^(?:Why|How|What) /.test(text)) return true;
  const isAboveProse = next.kind !== 'text' || ENDED.test(next.text);
  const words = tagged(text);
  const states =
    (words.length > 2 || (at > 0 && /ed$/.test(text))) &&
    words.some((word, place) => place > 0 && isFiniteVerb(word, words[place - 1]));
  // A headline may state something too, but seldom in the past or the future.
  if (at === 0)
    return !states || ((isAboveProse || isMostlyProse(all)) && !/\b(?:was|were|had|will|[Ww]e)\b/.test(text));
  return !states && (isAboveProse || words.length <= 2);
}

function isMostlyProse(blocks: readonly Block[]): boolean {
  return blocks.filter(({ text }) => ENDED.test(text)).length > blocks.length / 2;
}

function sentencesIn(blocks: readonly Block[]): Sentence[] {
  const sentences: Sentence[] = [];
  /** For each depth, the sentence that introduces what is nested below it. */
  let leadIns: (number | undefined)[] = [];
  let isBackMatter = false;
  for (const [paragraph, { kind, text, depth }] of blocks.entries()) {
    if (kind === 'heading') isBackMatter = BACK_MATTER.test(text) && sentences.length > 0;
    if (kind === 'heading' || kind === 'figure') leadIns = [];
    if (kind === 'heading' || isBackMatter) continue;
    const candidate = leadIns.slice(0, Math.max(1, depth)).findLast((index) => index !== undefined);
    const introduces =
      kind === 'quote' ||
      (depth > 1 && leadIns[depth - 1] !== undefined) ||
      sentences[candidate ?? -1]?.text.endsWith(':');
    const quotations = Array.from(text.matchAll(QUOTATION), ({ 0: quoted, index }) => ({
      quoted,
      start: index,
      end: index + quoted.length,
    }));
    const parts = splitSentences(text).filter((part) => /\p{L}/u.test(part));
    let offset = 0;
    for (const [place, part] of parts.entries()) {
      offset = text.indexOf(part, offset) + part.length;
      sentences.push({
        text: part,
        paragraph,
        leadIn: introduces && (depth > 0 || candidate === sentences.length - 1) ? candidate : undefined,
        endsInQuotation:
          place < parts.length - 1 && quotations.some(({ start, end }) => start < offset && offset < end),
      });
    }
    const last = sentences.at(-1);
    if (!last || parts.length === 0) continue;
    const open = /^(["“])[^"”]*$/.exec(quotations.at(-1)?.quoted ?? '')?.[1];
    if (open) last.missingQuote = open === '“' ? '”' : open;
    leadIns = leadIns.slice(0, depth);
    leadIns[depth] = sentences.length - 1;
  }
  return sentences;
}
