import { expect, test } from 'vitest';
import { Graph } from '../rdf/graph.ts';
import { DBO, DBR, FOAF, WD } from '../rdf/terms.ts';
import { pictureIn, pictureTriples } from './picture.ts';
import type { Claim } from './wikidata/claims.ts';

const PATH = 'http://commons.wikimedia.org/wiki/Special:FilePath/';
const [THUMBNAIL, DEPICTION] = [`${DBO}thumbnail`, `${FOAF}depiction`];

function pictureOf(pairs: [string, string][], subject = `${DBR}Berlin`): string | undefined {
  return pictureIn(new Graph(pairs.map(([predicate, object]) => ({ subject, predicate, object }))), subject);
}

test.each([
  [`${PATH}Coat_of_arms.svg?width=300`, 'Coat of arms.svg'],
  [`${PATH}Lumières_(2012),_A&B.JPG`, 'Lumières (2012), A&B.JPG'],
  [`${PATH}Who%3F%20100%25.png`, 'Who? 100%.png'],
  [`${PATH}100%.png`, undefined],
  [`${PATH}Anthem.ogg`, undefined],
  [`${PATH}..%2F..%2Fw%2Fa.png`, undefined],
  ['http://en.wikipedia.org/wiki/Special:FilePath/Poster.jpg', undefined],
  ['http://commons.wikimedia.org.example/wiki/Special:FilePath/A.jpg', undefined],
  [`https://museum.example/?${PATH}A.jpg`, undefined],
])('%s names the file %s', (address, file) => expect(pictureOf([[THUMBNAIL, address]])).toBe(file));

test('a thumbnail comes first, and a depiction counts only where it is alone', () => {
  const one: [string, string] = [DEPICTION, `${PATH}A.jpg`];
  expect(pictureOf([one])).toBe('A.jpg');
  expect(pictureOf([one, [DEPICTION, `${PATH}B.jpg`]])).toBeUndefined();
  expect(pictureOf([one, [THUMBNAIL, `${PATH}C.jpg`]])).toBe('C.jpg');
});

test("an entity of someone's own has none", () => {
  expect(pictureOf([[THUMBNAIL, `${PATH}A.jpg`]], 'https://museum.example/vase')).toBeUndefined();
});

test.each([
  [['deprecated', 'normal', 'preferred'], '2 é.jpg'],
  [['deprecated', 'normal', 'normal'], '1 é.jpg'],
  [['deprecated'], undefined],
] as const)("of an item's pictures of the ranks %s, it is %s", (ranks, file) => {
  const claims = ranks.map(
    (rank, at): Claim => ({ property: 'P18', rank, value: { kind: 'string', text: `${at} é.jpg` }, qualifiers: [] }),
  );
  expect(pictureIn(new Graph(pictureTriples(`${WD}Q1`, claims)), `${WD}Q1`)).toBe(file);
});
