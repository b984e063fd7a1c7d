// Finds the sentences of a paragraph.

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/** No sentence has more characters than about this. */
const LONGEST = 3000;

/** An initial or an abbreviation, whose full stop ends no sentence. */
const ABBREVIATION =
  /(?:^|[\s(."-])(?:\p{Lu}|Mrs?|Ms|Dr|St|Mt|Ft|Jr|Sr|No|Nr|Lt|Col|Gen|Maj|Capt|Sgt|Rev|Hon|Prof|Co|Inc|Bros|vs?|c|ca|b|d|lit|Op|Ste)\.\s*$/u;

/** `abbreviations` matches a text that ends in one of the caller's own. */
export function sentencesOf(paragraph: string, abbreviations?: RegExp): string[] {
  const sentences: string[] = [];
  let open = '';
  for (const segment of segmentsOf(paragraph.replace(/\s+/g, ' '))) {
    const previous = open;
    open += segment;
    // "…based in the U.S. It was…" does end at its abbreviation.
    if (previous && !inBracket(previous) && /^(It|He|She|They|The) \p{Ll}/u.test(segment)) {
      sentences.push(previous.trim());
      open = segment;
    }
    const goesOn = ABBREVIATION.test(open) || abbreviations?.test(open) || inBracket(open);
    if (goesOn && open.length < LONGEST) continue;
    sentences.push(open.trim());
    open = '';
  }
  if (open.trim()) sentences.push(open.trim());
  return sentences;
}

/** The segmenter copies its whole input for each segment, so it is given a window at a time. */
function* segmentsOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const segments = Array.from(segmenter.segment(text.slice(start, start + LONGEST)), ({ segment }) => segment);
    const isCut = start + LONGEST < text.length && segments.length > 1;
    for (const segment of isCut ? segments.slice(0, -1) : segments) {
      start += segment.length;
      yield segment;
    }
  }
}

/** A bracket that is still open after a copula was never closed, and holds no sentence together. */
function inBracket(text: string): boolean {
  return /\((?![^()]* (?:is|was) (?:an?|the) )[^()]*$/.test(text);
}
