// Takes citation marks, footnotes and editors' tags out of a text, and leaves the brackets that are part of a sentence.

const NUMBERS = String.raw`[1-9]\d{0,2}(?:(?:, ?| ?[-–] ?)\d{1,3})*`;
const NOTE = String.raw`\^[\w-]+|(?:[Nn]otes?|nb|n|N|fn|lower-alpha|lower-roman|web) \d+`;
const TAG = String.raw`[a-z ]{1,40} needed|[a-z ]{2,30}\?|edit(?: source)?(?: \| edit source)?|update|(?:permanent )?dead link|failed verification|not in citation given|not verified in body|needs [a-z ]+|vague|(?:dubious|disputed)(?: [-–] discuss)?`;
/** A line may be wrapped at any space. */
const LABEL = `(?:${NUMBERS}|${NOTE}|${TAG}|[a-z]|[ivx]{2,4})`.replaceAll(' ', '\\s');
/** Wikipedia prints the pages of a source after its mark, between hair spaces: "[3]: 12–14". */
const PAGES = String.raw`(?::[\u200a\u2009][^\u200a\u2009\n]{1,30}[\u200a\u2009]|:[\u200a\u2009]?\d+(?:[-–]\d+)?|(?<=[.,]\S{3,30}): \d+(?:[-–]\d+)?(?= \p{Lu}|$))?`;
/** A Markdown link's target, which may hold one pair of brackets. */
const TARGET = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)`;

const MARK = [
  // A mark that is a link: "[[1]](#note)".
  String.raw`\[\\?\[${LABEL}\\?\]\]${TARGET}`,
  String.raw`(?<=[.,;!?])\[${NUMBERS}\]${TARGET}`,
  // A letter in brackets that starts a word, as in "[t]he", is a quoter's change.
  String.raw`\\?\[${LABEL}\\?\](?![\p{Ll}(])${PAGES}`,
  String.raw`<ref\b[^<>]*/>|<ref\b[^<>]*>[^<]*</ref>|\{\{(?:sfn|cite|citation needed|cn)\b[^{}]*\}\}`,
  '<sup[^<>]*>\\[[^<>]*</sup>|(?<=[.,;!?])<sup[^<>]*>[^<>]*</sup>',
  // Raised numbers after a stop, or what is left of them in text copied from a PDF.
  String.raw`(?<=[\p{L})][.,;!?]["”]?)[⁰¹²³⁴-⁹]+|(?<=\p{Ll}{4}\.["”]?)\d{1,3}(?:[,–]\d{1,3})*(?= \p{Lu}|$)`,
].join('|');

const CODE_OR_MARKS = new RegExp(`(\`[^\`\n]+\`)|( |(?<=\\S)\n|)(?:${MARK})(?:(?:[,–-]\\s?)?(?:${MARK}))*`, 'gmu');

/** A footnote, with its indented lines, or an entry of a numbered list of sources. */
const FOOTNOTE = /^(?:\[\^[\w-]+\]:.*(?:\n {2,}\S.*)*|(?:\d+\. +)?[\^↑] .*|(?<!\S\n)(?:\[\d+\] .*(?:\n|$))+)/gm;

/** After these words a bracket is the object of the sentence: "as shown in [3]". */
const NEEDS_OBJECT = /\b(?:in|by|see|of|from|to|and|is|are|refs?\.?|references?|range|interval|list|array|vector)$/i;

export function withoutCitations(text: string): string {
  return text
    .replace(FOOTNOTE, '')
    .replace(CODE_OR_MARKS, (whole: string, code: string | undefined, space: string, at: number, all: string) => {
      const before = all.slice(Math.max(0, at - 12), at);
      const after = all.slice(at + whole.length, at + whole.length + 2);
      const definesLink = (space === '\n' || /(?:^|\n)$/.test(before)) && after === ': ';
      // An index, as in "x[1]", or the label of a link, as in "[the site][1]".
      const isAttached =
        !space && (/(?:^|\s)[a-z]$/.test(before) || (before.endsWith(']') && all.includes(`\n${whole}:`)));
      if (code || definesLink || isAttached || (space && /^\s\[\d/.test(whole) && NEEDS_OBJECT.test(before)))
        return whole;
      return /^[\p{L}\p{N}]/u.test(after) ? ' ' : '';
    });
}
