import { expect, test } from 'vitest';
import { linearise } from '../../../generators/transformer/linearise.ts';
import { propositionsOf } from '../../../generators/transformer/terms.ts';
import { inTextOrder, masked, tidied } from './mask.ts';
import { mentionsIn } from './mentions.ts';

function target(given, ...lines) {
  const [text, all] = [tidied(given), propositionsOf(lines.map((line) => line.split(' | ')))];
  const spelling = { slots: true, hints: new Set() };
  const mentions = mentionsIn(text, linearise(all, spelling).terms);
  const propositions = inTextOrder(all, mentions);
  return masked(text, mentions, propositions, linearise(propositions, spelling).terms);
}

test.each([
  ['Jose Marti was born on the 28th of Jan, 1853', ['José_Martí | birthDate | 1853-01-28'], '<1> was born on<2>.'],
  [
    'It was found by N.R. Pogson, Camilla was.',
    ['Camilla | discoverer | N._R._Pogson'],
    ' it was found by<2>,<1> was.',
  ],
  ['The mass of Io is 1,200.0 kg.', ['Io | mass | 1200.0 (kilograms)'], ' the mass of<1> is<2>.'],
  [
    'Al is an Australian test pilot.',
    ['Al | occupation | Test_pilot', 'Al | nationality | Australia'],
    '<1> is an<demonym><2><lower><3>.',
  ],
  [
    'Ann Lee is from the U.S. She died in Rome.',
    ['Ann_Lee | nationality | United_States', 'Ann_Lee | deathPlace | Rome'],
    '<1> is from the<2>.<they><1> died in<3>.',
  ],
  [
    'The Inn is in Austin, Texas.',
    ['Inn | city | Austin,_Texas', 'Inn | state | Texas'],
    ' the<1> is in<short><2>,<3>.',
  ],
  ['Cain (band) has the ISBN 12-3.', ['Cain_(band) | isbnNumber | 12-3'], '<1> has the ISBN<2>.'],
  ['Oslo is in Norway, Europe.', ['Oslo | country | Norway'], undefined],
  ['Oslo has been in Norway for 900 years.', ['Oslo | country | Norway'], undefined],
])('%s', (text, triples, expected) => {
  expect(target(text, ...triples)).toBe(expected);
});
