import { expect, test } from 'vitest';
import { described, turtle } from '../../../test/helpers.ts';
import { understand } from '../../facts/understand.ts';
import { Vocabulary } from '../../networks/vocabulary.ts';
import { candidates } from '../../selection/candidates.ts';
import { select } from '../../selection/select.ts';
import { toSpans } from '../spans.ts';
import { substitute } from './fill.ts';
import { mask } from './mask.ts';

const vocabulary = new Vocabulary({
  inputs:
    '<pad> <unknown> <item> <year> 0 12 female rdf:type dbo:Person dbo:Settlement dbr:England dbo:gender dbo:birthPlace dbo:nationality dbo:occupation dbo:numberOfBooks dbo:birthDateYear dbo:birthDateMonth dbo:deathDateYear'.split(
      ' ',
    ),
  inputClasses: [],
  words: ['dbr:England#English'],
  placeholders:
    'birthDate__obj__dmy birthDate__obj__year deathDate__obj__year birthPlace__obj__Settlement birthPlace__obj__Thing nationality__obj__Thing nationality__obj__Thing__demonym occupation__obj__Thing__lower numberOfBooks__obj__number'.split(
      ' ',
    ),
  paths: 'class gender birthDate deathDate birthPlace nationality occupation numberOfBooks'.split(' '),
  maxTriples: 12,
});

const ADA = `dbr:Ada_Lovelace a dbo:Person ; dbo:birthDate "1815-12-10"^^xsd:date ; dbo:birthPlace dbr:England, dbr:Marylebone, dbr:Piccadilly ;
  dbo:nationality dbr:England, dbr:United_Kingdom ; dbo:occupation dbr:Engineer ; dbo:numberOfBooks 2 ; dbo:field dbr:Mathematics . dbr:Marylebone a dbo:Town .`;

async function write(template, extra = '') {
  const description = await described('Ada Lovelace', turtle(ADA + extra));
  const known = candidates(understand(description));
  const masked = mask(select(known, vocabulary.ranks), vocabulary);
  const spans = toSpans(substitute(template.split(' '), masked, known, vocabulary));
  const marked = spans.map(({ text, support }) => (support === 'unsupported' ? `[${text}]` : text)).join('');
  return { description, masked, spans, marked };
}

test('the encoder sees no date, number or rare name, and a long-dead person as dead', async () => {
  expect((await write('.')).masked.triples.map(({ tokens }) => tokens.slice(1).join(' '))).toEqual([
    'rdf:type dbo:Person',
    'dbo:birthDateYear <year>',
    'dbo:birthDateMonth 12',
    'dbo:deathDateYear <unknown>',
    'dbo:birthPlace dbr:England',
    'dbo:birthPlace dbo:Settlement',
    'dbo:birthPlace <unknown>',
    'dbo:nationality dbr:England',
    'dbo:nationality <unknown>',
    'dbo:occupation <unknown>',
    'dbo:numberOfBooks 0',
  ]);
});

test.each([
  [
    '<item> ( born birthDate__obj__dmy ) wrote numberOfBooks__obj__number .',
    'Ada Lovelace (born 10 December 1815) wrote 2.',
  ],
  ['birthPlace__obj__Settlement , birthPlace__obj__Thing , birthPlace__obj__Thing', 'Marylebone, Piccadilly, England'],
  ['<item> was a occupation__obj__Thing__lower', 'Ada Lovelace was an engineer'],
  ['born on birthDate__obj__year', 'Born in 1815'],
  ['born in nationality__obj__Thing .', 'Born in the United Kingdom.'],
  ['<they> loved <their> work', 'Lovelace loved their work'],
  ['a dbr:England#English mathematician of two books', 'An English mathematician of two books'],
  [
    'the oldest football engineer of the northern capital',
    'The [oldest] [football] engineer of the [northern] [capital]',
  ],
  ['the second-largest nationality__obj__Thing kingdom', 'The [second-largest] United Kingdom'],
  ['a French actor of three books from New_York', 'A [French] [actor] of [three] books from [New York]'],
])('%s', async (template, expected) => {
  expect((await write(template)).marked).toBe(expected);
});

test('a pronoun follows the gender triple', async () => {
  expect((await write('<they> loved <their> work', 'dbr:Ada_Lovelace foaf:gender "female" .')).marked).toBe(
    'She loved her work',
  );
});

test('a sport is supported by a class, and "actress" needs a gender', async () => {
  const extra = 'dbr:Ada_Lovelace a dbo:SoccerPlayer ; dbo:occupation dbr:Actor .';
  expect((await write('football actress', extra)).marked).toBe('Football [actress]');
  expect((await write('actress', `${extra} dbr:Ada_Lovelace foaf:gender "female" .`)).marked).toBe('Actress');
});

test('a language is no ground for a nationality', async () => {
  expect((await write('French', 'dbr:Ada_Lovelace dbo:language dbr:French_language .')).marked).toBe('[French]');
});

test('a century takes "the", and never a day', async () => {
  const extra = 'dbr:Ada_Lovelace dbo:deathDate "19th century"^^<urn:neural-wikipedian:period> .';
  expect((await write('died on deathDate__obj__year', extra)).marked).toBe('Died in the 19th century');
});

test('a triple is said once, in whichever form', async () => {
  expect((await write('birthDate__obj__dmy birthDate__obj__year')).marked).toBe('10 December 1815');
});

test('a span points at the triple that it says', async () => {
  const { spans, description } = await write('dbr:England#English birthPlace__obj__Settlement');
  const said = spans.flatMap(({ facts }) => facts.map((fact) => description.facts[fact].predicate.split('/').at(-1)));
  expect(said).toEqual(['nationality', 'birthPlace']);
  expect(spans.at(-1).entity).toBe('http://dbpedia.org/resource/Marylebone');
});
