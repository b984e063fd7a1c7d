// Tells a line that was only wrapped from one that ends a title, a note or a paragraph.

/** A text that ends as a sentence does. */
export const ENDED = /[.!?:…]["'”’)\]]*$/;

const UNFINISHED =
  /(?:[,;(–—&-]|\b(?:an?|the|of|in|on|at|by|for|with|from|to|as|and|or|but|that|than|is|are|was|were|his|its|their|not))$/;
/** Words that are written with a capital only at the start of a sentence. */
export const OPENER =
  /(?:The|An?|This|That|These|Those|It|Its|He|She|They|We|You|His|Her|Their|Our|There|In|On|At|For|But|However|Many|Most|Some|If|When|After|As)/
    .source;
const OPENS_SENTENCE = new RegExp(`^${OPENER},? `);

/** A wrapped line, with the next word, fills at least this share of the longest line. */
const FULL = 0.7;
/** Nobody wraps lines at more characters than this. */
const WIDEST = 160;

/** The paragraphs of a block of lines, each on one line. */
export function unwrapped(block: string): string[] {
  const lines = block.split('\n');
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const hasStops = /[.!?]["'”’)]*(?:\s|$)/.test(block);
  const isLowerCase = (line: string): boolean => /^\p{Ll}/u.test(line);
  const isJotted = !hasStops && isLowerCase(block);
  const isWrapped =
    !isJotted &&
    (lines.slice(1).some(isLowerCase) ||
      (hasStops && lines.some((line) => UNFINISHED.test(line.slice(-8)) || /\p{Ll}{3}\. \p{Lu}/u.test(line))));

  const goesOn = (line: string, next: string, at: number): boolean => {
    if (UNFINISHED.test(line.slice(-8))) return true;
    if (isLowerCase(next)) return !isJotted;
    if (ENDED.test(line)) {
      if (/\b(?:\p{L}|Mrs?|Ms|Dr|St|Prof|Fig|No)\.$/u.test(line.slice(-8))) return true;
      return !line.endsWith(':') && width <= WIDEST && (ENDED.test(next) || next.length >= FULL * width);
    }
    const isFull = width <= WIDEST && line.length + next.search(/ |$/) >= FULL * width;
    // A line may be short because its citation marks are gone. A heading neither goes on a sentence nor has a comma.
    const isInSentence = (at > 0 && !ENDED.test(lines[at - 1] as string)) || /[,.] /.test(line);
    if (isWrapped && width <= WIDEST && isInSentence && !isInTitleCase(line) && !OPENS_SENTENCE.test(next)) return true;
    if (isWrapped) return isFull && !(at === 0 && isInTitleCase(line) && OPENS_SENTENCE.test(next));
    return isFull && /[.!?]/.test(next) && !OPENS_SENTENCE.test(next) && !isInTitleCase(line);
  };

  let text = '';
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    if (next === undefined || !goesOn(line, next, at)) text += `${line}\n`;
    else text += /\p{L}-$/u.test(line) ? line : `${line} `;
  }
  return text.trimEnd().split('\n');
}

/** No word but the small ones starts in lower case. */
export function isInTitleCase(line: string): boolean {
  return !/(?:^| )(?!(?:an?|the|of|in|on|at|by|for|with|from|to|as|and|or|vs)\b)\p{Ll}/u.test(line);
}
