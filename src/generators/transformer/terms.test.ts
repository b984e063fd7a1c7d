import { expect, test } from 'vitest';
import { linearise, linesOf } from './linearise.ts';
import { inPassages, plan } from './plan.ts';
import { labelOf, predicateWords, propositionsOf, termOf } from './terms.ts';

const said = (...lines) => propositionsOf(lines.map((line) => line.split(' | ')));

test.each([
  ['Alan_Bean', 'Alan Bean', 'name'],
  ['Cain_(band)', 'Cain', 'name'],
  ['"Sold (for scrap)"', 'Sold (for scrap)', 'name'],
  ['Test_pilot', 'Test pilot', 'phrase'],
  ['"1932-03-15"', 'March 15, 1932', 'date'],
  ['1932-13-15', '1932-13-15', 'code'],
  ['1963', '1963', 'year'],
  ['"25.0"^^xsd:double', '25.0', 'number'],
  ['2023-02-31', '2023-02-31', 'code'],
  ['a_b@mail.example', 'a_b@mail.example', 'code'],
  ['MAX_SIZE', 'MAX_SIZE', 'code'],
  ['Notes_final.pdf', 'Notes_final.pdf', 'code'],
  ['20 euros (children only)', '20 euros (children only)', 'quantity'],
  ['20 (children only)', '20 (children only)', 'name'],
  ['Dune (novel)', 'Dune (novel)', 'name'],
  ['Dwayne "The Rock" Johnson', 'Dwayne "The Rock" Johnson', 'name'],
  ['"8820.0"(minutes)', '8820.0 minutes', 'quantity'],
  ['18.29 (kilometrePerSeconds)', '18.29 kilometres per second', 'quantity'],
  ['"Aarhus, Denmark"@en', 'Aarhus, Denmark', 'name'],
  ['<http://example.org/a_b>', 'http://example.org/a_b', 'code'],
])('%s is written as %s', (raw, text, kind) => {
  expect(termOf(raw)).toMatchObject({ text, kind });
});

test.each([
  ['birthPlace', 'birth place'],
  ['1stRunwayLengthFeet', '1st runway length feet'],
  ['LCCN_number', 'lccn number'],
  ['a <2> | b ;', 'a 2 b'],
])('the predicate %s reads as “%s”', (predicate, words) => {
  expect(predicateWords(predicate)).toBe(words);
});

test.each([
  ['iataCode', 'IATA code'],
  ['Head Coach', 'head coach'],
  ['distance from Earth', 'distance from Earth'],
  ['WORKS_FOR', 'works for'],
  ['soil pH', 'soil pH'],
  ['Grand Slam titles', 'Grand Slam titles'],
  ['Visited Rome in', 'visited Rome in'],
  ['Michelin stars', 'Michelin stars'],
  ['price (USD)', 'price (USD)'],
])('in a sentence, %s is “%s”', (predicate, label) => {
  expect(labelOf(predicate)).toBe(label);
});

test('a term is one slot, with hints where it first stands', () => {
  const triples = said('Ann_Lee | deathPlace | Bath_Abbey', 'Bath_Abbey | country | United_Kingdom');
  const spelt = (slots) => linesOf(linearise(triples, { slots, hints: new Set(['abbey']) }), false).join('');
  expect(spelt(true)).toBe('<1> person late | death place |<2> abbey ;<2> | country |<3> the country ;');
  expect(spelt(false)).toBe(' Ann Lee | death place | Bath Abbey ; Bath Abbey | country | United Kingdom ;');
});

test('the plan starts at the root, follows a chain, and guesses an unseen predicate by its words', () => {
  const triples = said('B | capital | C', 'A | country | B', 'A | deathCause | D', 'A | birthPlace | E');
  const order = plan(triples, { 'birth place': 0.1, death: 1, country: 0.2 }).map(({ predicate }) => predicate);
  expect(order).toEqual(['birth place', 'country', 'capital', 'death cause']);
});

test('a circle, and a predicate named like a built-in, are planned whole', () => {
  expect(plan(said('A | constructor | B', 'B | toString | A', 'C | p | C'), {})).toHaveLength(3);
});

test('passages are of about one length', () => {
  expect(inPassages([...'abcdefgh'], 7).map(({ length }) => length)).toEqual([4, 4]);
  expect(inPassages([], 7)).toEqual([]);
});
