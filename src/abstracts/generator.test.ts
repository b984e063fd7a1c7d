import { expect, test } from 'vitest';
import { contextsOf } from './context.ts';
import { readDocument } from './document.ts';
import { generate } from './generator.ts';

/** `order` lists the sentences, the best first. */
function abstract(text, order, count) {
  const contexts = contextsOf(readDocument(text));
  return generate(
    order.map((index) => contexts[index]),
    count,
  )
    .map((sentence) => sentence.text)
    .join(' ');
}

test.each([
  [
    'a connective whose sentence is gone is dropped',
    'Rain fell. However, the match went on.',
    [1],
    1,
    'The match went on.',
  ],
  ['so is one inside', 'Rain fell. We also tested boots.', [1], 1, 'We tested boots.'],
  [
    'one whose sentence is there stays, in order',
    'Rain fell. However, we played.',
    [1, 0],
    2,
    'Rain fell. However, we played.',
  ],
  ['a pronoun takes its name', 'Ann Lee lived in Oslo. She won a prize.', [1], 1, 'Ann Lee won a prize.'],
  ['through a chain', 'Ann Lee left. She came back. Her book sold.', [2], 1, "Ann Lee's book sold."],
  ['a plural takes its noun', 'The engineers left early. They were tired.', [1], 1, 'The engineers were tired.'],
  [
    'an unclear pronoun brings its sentence',
    'Rain fell. Ann met Sue. She smiled.',
    [2, 0],
    2,
    'Ann met Sue. She smiled.',
  ],
  ['or gives way, where there is no room', 'Rain fell. Ann met Sue. She smiled.', [2, 0], 1, 'Rain fell.'],
  [
    'an “it” that stands for nothing is kept',
    'Rain fell. It is clear that we lost.',
    [1],
    1,
    'It is clear that we lost.',
  ],
  [
    'a repeat is passed over',
    'Heavy rain flooded the town square. Dogs barked. The town square was flooded by heavy rain.',
    [0, 2, 1],
    2,
    'Heavy rain flooded the town square. Dogs barked.',
  ],
  ['a “this” further in is not left hanging', 'Rain fell.\n\nAnn Lee showed this in 1852.', [1, 0], 1, 'Rain fell.'],
  ['nor a “her”', 'Rain fell. Ann left. Soon came her turn.', [2, 0], 1, 'Rain fell.'],
])('%s', (_, text, order, count, expected) => {
  expect(abstract(text, order, count)).toBe(expected);
});
