import { expect, test } from 'vitest';
import { folderOf } from '../runtime/folders.ts';
import { ABSTRACTOR, abstractOf, loadAbstractor } from './abstract.ts';

const judge = await loadAbstractor(...folderOf(ABSTRACTOR));

const ESSAY = [
  'Darwin was born in 1809. The family was rich.',
  'He studied medicine. He left after two years.',
  'This angered his father. Cambridge came next.',
  'He sailed in 1831. The voyage took five years.',
].join('\n\n');

test.each([1, 2, 3, 4, 5, 6, 7, 8])('paragraphs that open with pronouns still give %i sentences', (count) => {
  const { sentences, warnings } = abstractOf(ESSAY, judge, count);
  expect([sentences.filter(({ selected }) => selected).length, warnings]).toEqual([count, []]);
  const stranded = sentences.filter(
    ({ text, selected }, at) => selected && /^(He|This) /.test(text) && !sentences[at - 1].selected,
  );
  expect(stranded).toEqual([]);
});

test.each([
  [ESSAY, 9, /has 8 sentences, not 9: the text has no more/],
  ['Rain fell. Rain fell. Rain fell.', 2, /has 1 sentence, not 2: the rest of the text repeats it/],
  ['Lee said, "Rain fell. Dogs barked."', 1, /has 2 sentences, not 1: a quotation/],
])('another number than was asked for is explained %#', (text, count, warning) => {
  expect(abstractOf(text, judge, count).warnings).toEqual([expect.stringMatching(warning)]);
});
