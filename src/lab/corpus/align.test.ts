import { expect, test } from 'vitest';
import { described, turtle } from '../../../test/helpers.ts';
import { understand } from '../../facts/understand.ts';
import { candidates } from '../../selection/candidates.ts';
import { align } from './align.ts';
import { cleanLead } from './lead.ts';
import { firstSentences } from './sentences.ts';
import { trim } from './trim.ts';

test.each([
  ['W. B. Yeats was a poet. He lived in St. Ives. More.', ['W. B. Yeats was a poet.', 'He lived in St. Ives.']],
  ['X (born c. 1900; Fr. Y) is in the U.S. It is big. More.', ['X (born c. 1900; Fr. Y) is in the U.S.', 'It is big.']],
  ['X (unclosed is a town. Cows graze. More.', ['X (unclosed is a town.', 'Cows graze.']],
  ['Only one', ['Only one']],
])('the first two sentences of “%s”', (text, expected) => {
  expect(firstSentences(text, 2)).toEqual(expected);
});

const FACTS = `dbr:Ann_Lee a dbo:Person ; dbo:birthDate "1900-05-06"^^xsd:date ; dbo:nationality dbr:France ;
  dbo:occupation dbr:Actor ; dbo:birthPlace dbr:Howard ; dbo:height "1.83"^^xsd:double .`;
const selection = candidates(understand(await described('Ann Lee', turtle(FACTS))));

function aligned(abstract) {
  const lead = cleanLead(firstSentences(abstract, 2), selection);
  const show = ({ text, mentions: [mention] }) =>
    mention ? `{${selection.statements[mention.statement].property}:${mention.form ?? text}}` : text;
  return (
    lead &&
    align(lead, selection, (word) => word === 'she')
      .map(show)
      .join(' ')
  );
}

test.each([
  [
    'Dame Ann Mary Lee, DBE (/li:/; born May 6, 1900) is a French actress.',
    '<item> ( born {birthDate:mdy} ) is a {nationality:demonym} {occupation:actress} .',
  ],
  [
    'Ann Lee is tall. She is 6 ft (1.83 m), and won 3 cups in 1950.',
    '<item> is tall . <they> is {height:number} , and won 0 cups in <year> .',
  ],
  [
    'Ann Lee is from Howard. Lee left her home for Howard County.',
    '<item> is from {birthPlace:name} . <surname> left <their> home for Howard County .',
  ],
  ['Ann Lee was in the 1930 census.', '<item> was in the census .'],
  ['A river is wet.', undefined],
])('%s', (abstract, expected) => {
  expect(aligned(abstract)).toBe(expected);
});

test.each([
  ['<item> is a <rare> film . it is old .', '<item> is a film . it is old .'],
  ['<item> is an actor , best known for <rare> .', '<item> is an actor .'],
  ['<item> is a town . it lies in Ohio near <rare> .', '<item> is a town . it lies in Ohio .'],
  ['<item> is a town . it was founded in <year> .', '<item> is a town .'],
  ['<item> is a <rare> .', '<item> is a <rare> .'],
])('“%s” is trimmed to “%s”', (text, expected) => {
  expect(
    trim(text.split(' ').map((token) => ({ token })))
      .map(({ token }) => token)
      .join(' '),
  ).toBe(expected);
});
