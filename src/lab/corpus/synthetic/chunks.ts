// Tags a sentence, and groups its words into the chunks that triples are made of.

import { tagged } from '../../../english/tagger.ts';
import { ITEM } from '../../../networks/tokens.ts';
import { isCapitalised } from '../../../rdf/strings.ts';
import { DATE, QUANTITY } from '../literals.ts';

export interface Chunk {
  text: string;
  /** `ITEM` for the entity, `NAME`, `DATE` or `NUMBER` for a value, and otherwise a Universal POS tag. */
  tag: string;
  /** Where it ends in the sentence. */
  end: number;
}

const CAPITAL = String.raw`(?:(?:\p{Lu}\.)+|(?:St|Mt|Jr|Sr|Inc|Dr)\.|\p{Lu}[\p{L}\p{M}\p{N}]*(?:[-'&]\p{L}{2,})*)`;
const NAME = `${CAPITAL}(?: (?:of (?:the )?|(?:de|van|von|da|la|del|&) )?${CAPITAL})*`;
const OPENERS = /^(He|She|It|Its|His|Her|The)\b/;
const CHUNK = new RegExp(
  String.raw`(?<ITEM>${ITEM})|(?<DATE>${DATE})|(?<NUMBER>${QUANTITY})|^(?:He|She|It|Its|His|Her|The)\b|(?<NAME>${NAME})|[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{N}]+)*|\S`,
  'gu',
);

export function chunksOf(sentence: string): Chunk[] {
  const matches = [...sentence.matchAll(CHUNK)];
  const kinds = matches.map(({ groups = {} }) => Object.keys(groups).find((kind) => groups[kind]));
  // The tagger is shown one plain word for each chunk, so that its tokens and the chunks stay level.
  const plain = matches.map(({ 0: text }, at) => {
    if (kinds[at]) return kinds[at] === 'ITEM' || kinds[at] === 'NAME' ? 'Smith' : '12';
    return isCapitalised(text) && OPENERS.test(text) ? text : (text.split('-').at(-1) ?? text);
  });
  const tags = tagged(plain.join(' ')).map(({ tag }) => tag);
  if (tags.length !== matches.length) return [];
  return matches.map(({ 0: text, index }, at) => ({
    text,
    tag: kinds[at] ?? tags[at] ?? 'X',
    end: index + text.length,
  }));
}
