import { expect, test } from 'vitest';
import { described, turtle } from '../../test/helpers.ts';
import { understand } from '../facts/understand.ts';
import { formsOf } from '../generators/recurrent/forms.ts';
import { candidates } from './candidates.ts';
import { pathOf, select } from './select.ts';

const read = async (text, entity = 'X') => candidates(understand(await described(entity, turtle(text))));
const brief = ({ statements }) => statements.map((s) => `${pathOf(s)} ${formsOf(s.value)[0]?.text ?? s.value.gender}`);

test.each([
  [
    'a year gives way to its date',
    'dbr:X dbo:birthYear "1815"^^xsd:gYear ; dbo:birthDate "1815-12-10"^^xsd:date .',
    ['birthDate 10 December 1815'],
  ],
  [
    'a raw field gives way to a curated one',
    'dbr:X dbo:birthPlace dbr:Ulm ; dbp:birthPlace dbr:Bonn .',
    ['birthPlace Ulm'],
  ],
  [
    'a clean raw field fills a gap',
    'dbr:X dbp:nationality "French"@en ; dbp:width 3 ; dbp:area 7 .',
    ['nationality France'],
  ],
  [
    "a helper node's title gives the occupations",
    'dbr:X dbo:occupation dbr:X__1 . dbr:X__1 dbo:title "Playwright, poet"@en .',
    ['occupation Playwright', 'occupation Poet'],
  ],
  [
    'a description gives a nationality and occupations',
    'dbr:X dbo:description "English poet and film director (1900–1950)"@en .',
    ['nationality England', 'occupation Poet', 'occupation Film director'],
  ],
  ["a description's author is someone else", 'dbr:X dbo:description "Novel by the English writer Y"@en .', []],
  ['strings are dropped, but for gender', 'dbr:X dbo:motto "Onward"@en ; foaf:gender "female"@en .', ['gender female']],
  [
    'a class hides those that it implies',
    'dbr:X a dbo:Place, dbo:City, dbo:Settlement, dbo:Location .',
    ['class city'],
  ],
  [
    "a city is not a bygone state's capital",
    'dbr:X dbo:country dbr:Germany . dbr:Germany dbo:capital dbr:X . dbr:Prussia dbo:capital dbr:X .',
    ['country Germany', '^capital Germany'],
  ],
])('%s', async (_, text, expected) => {
  expect(brief(await read(text))).toEqual(expected);
});

test('a title gives the name to write, and a hint of the place', async () => {
  const selection = await read(
    '<http://dbpedia.org/resource/Algoma,_Wisconsin> a dbo:City ; dbo:motto "x" .',
    'Algoma, Wisconsin',
  );
  expect(selection.subject.name).toBe('Algoma');
  expect(brief(selection)).toContain('nameQualifier Wisconsin');
});

test('selection follows the ranks, drops unknown properties, and takes at most four of one', async () => {
  const all = await read('dbr:X dbo:knownFor dbr:A, dbr:B, dbr:C, dbr:D, dbr:E ; dbo:odd dbr:F ; dbo:team dbr:G .');
  const ranks = new Map([
    ['team', 0],
    ['knownFor', 1],
  ]);
  expect(brief(select(all, ranks))).toEqual(['team G', 'knownFor A', 'knownFor B', 'knownFor C', 'knownFor D']);
});
