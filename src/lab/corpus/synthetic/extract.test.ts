import { expect, test } from 'vitest';
import { extract } from './extract.ts';

function read(sentence) {
  const reading = extract(sentence, (words) => words === 'It');
  return reading && [reading.text, ...reading.triples.map(({ relation, object }) => `${relation}: ${object}`)];
}

test.each([
  [
    '<item> (1815 – 1852) was an English writer and mathematician',
    ['born: 1815', 'died: 1852', 'is a: English', 'is a: writer', 'is a: mathematician'],
  ],
  [
    '<item> is a drama film directed by Ann Lee and Bo Wu',
    ['is a: drama film', 'directed by: Ann Lee', 'directed by: Bo Wu'],
  ],
  ['The <item> is a church in Milton, Florida', ['is a: church', 'in: Milton', 'in: Florida']],
  ['It was built by Ann Lee in 1919', ['built by: Ann Lee', 'built in: 1919']],
  ['Its population was 939', ['population: 939']],
])('all of “%s” is read', (sentence, triples) => {
  expect(read(sentence)).toEqual([`${sentence}.`, ...triples]);
});

test.each([
  ['<item> is a school in the Toronto area', '<item> is a school.'],
  ['<item> is a novel written by Ann Lee, who lives in Paris', '<item> is a novel written by Ann Lee.'],
  ['<item> is a house on Alice and Clara Streets', '<item> is a house.'],
  ['<item> was a jazz and blues singer', undefined],
  ['It was not built in 1919', undefined],
  ['The mayor was elected in 1919', undefined],
])('“%s” is cut where it is unsure', (sentence, text) => {
  expect(read(sentence)?.[0]).toBe(text);
});
