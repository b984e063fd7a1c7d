// Words that remember their triples, so that every phrase of a text can be traced.

export interface Piece {
  text: string;
  /** The indexes of the triples that it says. Connecting words have none. */
  triples?: number[];
  /** The IRI that it names. */
  entity?: string;
}

export type Phrase = Piece[];

type Part = string | Piece | Phrase | undefined | false;

function piecesOf(part: Part): Phrase {
  return (!part ? [] : typeof part === 'string' ? [{ text: part }] : [part].flat()).filter(({ text }) => text);
}

/** The parts, end to end. */
export function phrase(...parts: Part[]): Phrase {
  return parts.flatMap(piecesOf);
}

/** The parts that are not empty, with spaces between them. */
export function spaced(...parts: Part[]): Phrase {
  const filled = parts.map(piecesOf).filter(({ length }) => length > 0);
  return filled.flatMap((part, at) => phrase(at > 0 && ' ', part));
}

/** "A", "A and B", "A, B and C". Items that hold commas of their own, as "Paris, Texas" does, are kept apart. */
export function listed(items: readonly Phrase[], conjunction = 'and'): Phrase {
  const hasComma = items.slice(0, -1).some((item) => textOf(item).includes(', '));
  const mark = hasComma && items.length > 2 ? ';' : ',';
  // "A, B, and War and Peace".
  const hasAnd = items.length > 2 && items.slice(-2).some((item) => textOf(item).includes(' and '));
  const last = `${hasComma || hasAnd ? mark : ''} ${conjunction} `;
  return items.flatMap((item, at) => phrase(at > 0 && (at === items.length - 1 ? last : `${mark} `), item));
}

export function textOf(words: Phrase): string {
  return words.map(({ text }) => text).join('');
}

export function triplesIn(words: Phrase): number[] {
  return words.flatMap(({ triples = [] }) => triples);
}
