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
  ['However, the match went on.', 'The match went on.'],
  ['But the match did not stop.', 'The match did not stop.'],
  ['We also tested boots.', 'We tested boots.'],
  ['The referee, however, may be wrong.', 'The referee may be wrong.'],
  ['In 1990, however, 5 players left.', 'In 1990, 5 players left.'],
  ['Moreover, iPhones broke.', 'iPhones broke.'],
])('a connective that only adds or contrasts goes with the sentence before: %s', (sentence, alone) => {
  expect(abstract(`Rain fell. ${sentence}`, [1], 1)).toBe(alone);
  expect(abstract(`Rain fell. ${sentence}`, [1, 0], 2)).toBe(`Rain fell. ${sentence}`);
});

test.each([
  'However hard we tried, we lost.',
  'But for the referee, we would have won.',
  'We not only won but we also scored.',
  'Lee said, "We also, however, cheated."',
  'It is clear that we lost.',
  'In this paper, we study boots.',
  'Smith accused his accountant in court.',
  'The roof leaked because it was old.',
  'The players lost their boots.',
  'There are two exits.',
])('a sentence that stands alone is kept as it is: %s', (sentence) => {
  expect(abstract(`Rain fell. ${sentence}`, [1, 0], 1)).toBe(sentence);
});

const PAIRS = [
  ['Smith accused his accountant.', 'He stole the money.'],
  ['Ann Lee lived in Oslo.', 'Her book sold well.'],
  ['Ann met Sue.', 'She’s a spy.'],
  ['The bread is free of the additive.', 'It causes cancer.'],
  ['The bread has an additive.', 'It is known to cause cancer.'],
  ['The bread has an additive.', 'It is a poison that kills.'],
  ['The bread has an additive.', 'A study shows that it causes cancer.'],
  ['The bread has an additive.', 'The additive causes cancer.'],
  ['The engineers left.', 'They were tired.'],
  ['The engineers left.', 'Guards arrested them.'],
  ['Jones kept the books.', 'Smith said he stole the money.'],
  ['Jones kept the books.', 'In 1990 the police arrested him.'],
  ['Jones kept the books.', 'The man was a thief.'],
  ['Jones kept the books.', '"I am guilty," he said.'],
  ['Jones spoke to us.', '"Smith is a thief."'],
  ['Bread goes stale.', 'Ann Lee showed this in 1852.'],
  ['Bread goes stale.', 'However, this is harmless.'],
  ['The council sold the park.', 'That decision was illegal.'],
  ['The council sold the park.', 'Such deals are illegal.'],
  ['Lee ran a study.', 'This study shows fraud.'],
  ['The disk may be full.', 'To fix this, delete the files.'],
  ['The disk may be full.', 'If so, delete the files.'],
  ['Keep a backup.', 'Otherwise, the files are lost.'],
  ['Suppose that taxes double.', 'Most shops close.'],
  ['The test may fail.', 'Then the plant closes.'],
  ['The test failed.', 'The plant is therefore unsafe.'],
  ['The war began.', 'Two years later, the king died.'],
  ['Never do these things:', '\n\n- Mix bleach with ammonia.'],
  ['Jones wrote to the judge.', '\n\n> Smith is a thief.'],
];

test.each(PAIRS)('%s %s: the second brings the first along, or gives way', (first, second) => {
  const text = `Rain fell.\n\n${first} ${second}`;
  expect(abstract(text, [2, 0, 1], 2)).toBe(`${first} ${second.replace(/^\s+[->] /, '')}`);
  expect(abstract(text, [2, 0, 1], 1)).toBe('Rain fell.');
  expect(abstract(text, [0, 2, 1], 2)).not.toContain(second.slice(4));
});

test.each([
  [
    'a pronoun reaches into the paragraph before',
    'Rain fell. Ann left.\n\nShe came back.',
    [2, 0, 1],
    2,
    'Ann left. She came back.',
  ],
  [
    'and past a sentence with nobody in it',
    'Lee is a judge. Jones kept the books. Rain fell. He stole the money.',
    [3, 0, 1, 2],
    3,
    'Jones kept the books. Rain fell. He stole the money.',
  ],
  [
    'a quotation is taken whole',
    'Rain fell. Jones said, “I am honest. Smith stole the money. Ask anyone.”',
    [2, 0, 1, 3],
    3,
    'Jones said, “I am honest. Smith stole the money. Ask anyone.”',
  ],
  [
    'or not at all',
    "Rain fell. Jones said, 'I'm honest. Smith stole the money. Ask anyone.'",
    [2, 1, 3, 0],
    1,
    'Rain fell.',
  ],
  [
    'a quotation that goes on in a paragraph left out is closed',
    'Jones said, “I am honest.\n\n“Ask anyone.”\n\nRain fell.',
    [0, 2, 1],
    2,
    'Jones said, “I am honest.” Rain fell.',
  ],
  [
    'a claim keeps its denial',
    'Rain fell. Vaccines cause autism. This is false.',
    [1, 0, 2],
    2,
    'Vaccines cause autism. This is false.',
  ],
  [
    'a later item keeps its lead-in',
    'Do not:\n\n- feed the bears\n- open the gate\n\nRain fell.',
    [2, 3, 0, 1],
    2,
    'Do not: open the gate.',
  ],
  [
    'an item keeps the label above it',
    'Rain fell.\n\nBudget\n- cut by a tenth',
    [2, 0, 1],
    2,
    'Budget: cut by a tenth.',
  ],
  ['a greeting or a question is taken last', 'Thanks all. Is Lee a thief? Rain fell.', [0, 1, 2], 1, 'Rain fell.'],
  [
    'a repeat is passed over',
    'Heavy rain flooded the town square. Dogs barked. The town square was flooded by heavy rain.',
    [0, 2, 1],
    2,
    'Heavy rain flooded the town square. Dogs barked.',
  ],
  [
    'a denial is no repeat',
    'Heavy rain flooded the town square. Dogs barked. Heavy rain never flooded the town square.',
    [0, 2, 1],
    2,
    'Heavy rain flooded the town square. Heavy rain never flooded the town square.',
  ],
])('%s', (_, text, order, count, expected) => {
  expect(abstract(text, order, count)).toBe(expected);
});
