// Reads Markdown, or plain text, into blocks of words with no markup. Code, tables, comments and struck-out words are left out.

import MarkdownIt, { type Token } from 'markdown-it';
import { withoutCitations } from './citations.ts';
import { SENTENCE_START } from './split.ts';

export interface Block {
  /** A `figure` stands where code or a table was, and has no text. */
  kind: 'heading' | 'text' | 'item' | 'quote' | 'figure';
  /** With the line breaks of the source. */
  text: string;
  /** How many lists and block quotes it is in. */
  depth: number;
}

const parser = new MarkdownIt({ html: true });

const FRONT_MATTER =
  /^\s*(?:---[ \t]*\n(?=(?:#.*\n)*[\w-]+:)([\s\S]*?)\n(?:---|\.\.\.)|\+\+\+\n([\s\S]*?)\n\+\+\+)[ \t]*(?:\n|$)/;
const FIGURE: Block = { kind: 'figure', text: '', depth: 0 };

/** A `title` in the front matter comes first, as a heading. `source` has Unix line ends. */
export function blocksOf(source: string): Block[] {
  const [frontMatter = '', yaml, toml] = FRONT_MATTER.exec(source) ?? [];
  const title = /^title *[:=] *(["']?)(\w.*)\1$/m.exec(yaml ?? toml ?? '')?.[2];
  const blocks = parse(asMarkdown(withoutCitations(source.slice(frontMatter.length))));
  return title ? [{ kind: 'heading', text: title, depth: 0 }, ...blocks] : blocks;
}

const INDENTED_LINES = /^(?: {4}|\t).*(?:\n(?: {4}|\t).*)*/gm;
const PLAIN_WORD = /^["“‘'(]*[\p{L}\p{N}][\p{L}\p{N}'’.,%-]*["”’').,;:!?]*$/u;

/** Whether indented lines are a paragraph: they open as a sentence does, and are mostly plain words. */
function isProse(lines: string): boolean {
  const words = lines.trim().split(/\s+/);
  const plain = words.filter((word) => PLAIN_WORD.test(word)).length;
  return /^\s*["“‘'(]?\p{Lu}(?!\p{Lu}{3})\S* [^=]/u.test(lines) && plain >= 0.8 * words.length;
}

/** Rewrites the habits of plain text that Markdown would misread. */
function asMarkdown(text: string): string {
  const indentsAreCode = /^(?:#{1,6} |```)/m.test(text) && /^\p{L}/mu.test(text);
  return (
    text
      .replace(INDENTED_LINES, (lines) => (!indentsAreCode && isProse(lines) ? lines.replace(/^[ \t]+/gm, '') : lines))
      .replace(/^([ \t]*)[•◦▪‣·●][ \t]*/gm, '$1- ')
      .replace(/^(={2,6}) ?([^=\n]+?) ?\1$/gm, '## $2')
      // A year is no item's number, and nor is a dash that wrapping has put at the start of a line a bullet.
      .replace(/^(\d{3,})([.)] )/gm, '$1\\$2')
      .replace(/^(\p{L}.{20,}[\p{L},]\n)(?=- \p{Ll}.*$(?!\n *- ))/gmu, '$1\\')
      // A row of a table that was copied from a page has tabs between its cells.
      .replace(/^[\p{L}\p{N}][^\t\n]*(?<![.)])\t.*$/gmu, (row) => (/[.!?]\s*$|\t$/.test(row) ? row : '\n***\n'))
  );
}

function parse(text: string): Block[] {
  const blocks: Block[] = [];
  const containers: ('item' | 'quote')[] = [];
  const tokens = parser.parse(text, {});
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'list_item_open') containers.push('item');
    else if (token.type === 'blockquote_open') containers.push('quote');
    else if (/^(list_item|blockquote)_close$/.test(token.type)) containers.pop();
    else if (/^(fence|code_block|table_open|hr)$/.test(token.type)) blocks.push(FIGURE);
    else if (token.type === 'html_block') blocks.push(...parse(withoutHtml(token.content)));
    const opening = tokens[at - 1];
    if (token.type !== 'inline' || !opening || !/^(paragraph|heading)_open$/.test(opening.type)) continue;
    const words = wordsIn(token.children ?? []);
    // A line of dashes under a paragraph is a rule, and does not make a heading of it.
    const isHeading = opening.type === 'heading_open' && (opening.markup.startsWith('#') || !/\n|\.$/.test(words));
    const kind = containers.includes('quote') ? 'quote' : (containers.at(-1) ?? 'text');
    if (words) blocks.push({ kind: isHeading ? 'heading' : kind, text: words, depth: containers.length });
  }
  return blocks;
}

/** The prose of a block of HTML, as Markdown. */
function withoutHtml(html: string): string {
  return html
    .replace(
      /<!--[\s\S]*?(?:-->|$)|<(script|style|pre|table|del|s|summary|figcaption|head)\b[\s\S]*?(?:<\/\1>|$)/gi,
      '',
    )
    .replace(/<h[1-6]\b[^<>]*>\s*/gi, '\n\n# ')
    .replace(/<\/(?:p|div|li|h[1-6])>/gi, '\n\n')
    .replace(/<[/!?a-z][^<>]*>/gi, '')
    .replaceAll('<', '&lt;')
    .replace(/^[ \t]+/gm, '');
}

/** Tags that only a browser can use. Any other may be what the sentence is about, and stays as it was typed. */
const UNREAD_TAG = /^<(?:!--|\/?(?:a|span)\b|img\b|br\b)/i;

const ENDS_SENTENCE = /(?:\w{3}|\))(?<!etc|viz|approx|incl)\.\s$/;

function wordsIn(tokens: readonly Token[]): string {
  let words = '';
  let isStruck = false;
  /** For each open emphasis, whether it is inside a word and so is arithmetic: "2*3*4". */
  const isLiteral: boolean[] = [];
  for (const { type, content, markup } of tokens) {
    const tag = type === 'html_inline' ? content : '';
    if (type === 's_open' || /^<(s|del|strike)>/i.test(tag)) isStruck = true;
    else if (type === 's_close' || /^<\/(s|del|strike)>/i.test(tag)) isStruck = false;
    else if (isStruck || type === 'image') continue;
    else if (type.endsWith('break')) words += '\n';
    else if (/^(em|strong)_open$/.test(type)) {
      isLiteral.push(/[\p{L}\p{N}]/u.test(words.slice(-1)));
      if (isLiteral.at(-1)) words += markup;
    } else if (/^(em|strong)_close$/.test(type)) words += isLiteral.pop() ? markup : '';
    else if (UNREAD_TAG.test(tag)) words += /^<br/i.test(tag) ? ' ' : '';
    else if (type === 'code_inline' && ENDS_SENTENCE.test(words.slice(-9))) words += SENTENCE_START + content;
    else words += content;
  }
  return words
    .replace(/^\[(?:[ X]|![A-Z]+)\]/, '')
    .replace(/^\|.*\|$/gm, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}
