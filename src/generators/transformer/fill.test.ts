import { expect, test } from 'vitest';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { termOf } from './terms.ts';

function filled(template, ...given) {
  const terms = given.map((term) => (typeof term === 'string' ? termOf(term) : { kind: 'name', ...term }));
  return toSpans(substitute(template.split(' '), terms, []))
    .map(({ text }) => text)
    .join('');
}
const ada = { text: 'Ada Lovelace', isPerson: true };

test.each([
  [
    '▁the <1> ▁is ▁a <lower> <2> . ▁it ▁is ▁un do ne .',
    ['Mill', 'Opera_house'],
    'The Mill is an opera house. It is undone.',
  ],
  ['<1> ▁has ▁a ▁im pact ▁( <2> ) .', ['iPod', '7'], 'iPod has an impact (7).'],
  ['<1> ▁plays ▁for ▁the <2> .', ['Al', 'The_Wanderers_F.C.'], 'Al plays for The Wanderers F.C.'],
  [
    '<1> ▁opened ▁on <2> ▁and ▁shut ▁in <3> .',
    ['X', '1900', '1950-01-02'],
    'X opened in 1900 and shut on January 2, 1950.',
  ],
  ['<1> ▁is ▁in <2> , <3> .', ['X', 'Ithaca,_New_York', 'New_York'], 'X is in Ithaca, New York.'],
  ['<1> ▁uses ▁the <2> ▁language .', ['X', 'Welsh_language'], 'X uses the Welsh language.'],
  ['<1> ▁is ▁an <demonym> <2> <short> <3> ▁act .', ['X', 'France', 'Pop_music'], 'X is a French pop act.'],
  ['<1> ▁wrote . <they> <1> ▁died .', [ada], 'Ada Lovelace wrote. Lovelace died.'],
  ['<1> ▁wrote . <their> <1> ▁notes ▁last .', [{ ...ada, gender: 'female' }], 'Ada Lovelace wrote. Her notes last.'],
  ['<1> ▁was ▁born .', [{ ...ada, gender: 'female', isTopic: true }], 'She was born.'],
  ["<1> ' s ▁field ▁is <2> .", [{ ...ada, isTopic: true }, 'X'], "Lovelace's field is X."],
  ['<2> ▁taught <1> .', [{ ...ada, gender: 'female', isTopic: true }, 'X'], 'X taught Lovelace.'],
  ['▁the <1> ▁is ▁tall .', [{ text: 'Eiffel Tower', isTopic: true }], 'It is tall.'],
  ['<1> ▁found ▁the <2> .', ['X', { text: 'Polonium', entity: 'urn:p' }], 'X found Polonium.'],
  ['<1> ▁is <2> .', ['<b>▁x</b>', '<1>'], '<b>▁x</b> is <1>.'],
])('%s', (template, terms, text) => {
  expect(filled(template, ...terms)).toBe(text);
});
