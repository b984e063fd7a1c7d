import { expect, test } from 'vitest';
import { described, fixture, onDisk, turtle } from '../../test/helpers.ts';
import { textOf, triplesIn } from './phrase.ts';
import { understand } from './understand.ts';

const about = async (triples, wishes) =>
  understand(
    await described('X', turtle(`PREFIX dct: <http://purl.org/dc/terms/> dbr:X rdfs:label "Ann Lee" ; ${triples} .`)),
    wishes,
  );
const filed = (...names) =>
  `dct:subject ${names.map((name) => `<http://dbpedia.org/resource/Category:${name.replaceAll(' ', '_')}>`)}`;

test.each([
  ['a description', 'a dbo:Person ; dbo:description "Swedish politician (1927–1986)"', 'a Swedish politician'],
  ['categories', `a dbo:Person ; ${filed('20th-century Canadian actresses', 'Canadian poets')}`, /^a Canadian .*poet/],
  [
    'a feat',
    'a dbo:Person ; dbo:description "Swiss engineer and inventor of Velcro"',
    'a Swiss engineer and the inventor of Velcro',
  ],
  ['a position', 'a dbo:IceHockeyPlayer ; dbo:position dbr:Goaltender', 'an ice hockey goaltender'],
  [
    'a hedged description',
    'a dbo:Venue ; dbo:description "Venue for (mostly) outdoor sports"',
    'a venue for mostly outdoor sports',
  ],
  [
    'a description with an initial',
    'dbo:description "Speech given by John F. Kennedy in Berlin"',
    'a speech given by John F. Kennedy in Berlin',
  ],
  [
    'an office in place of an occupation',
    'a dbo:Politician ; dbo:description "Swedish Prime Minister" ; dbo:office "Prime Minister of Sweden"',
    /^a politician$/,
  ],
  [
    'a list of capitals',
    `a dbo:City ; dbo:country dbr:Albania ; ${filed('Capitals in Europe')}`,
    'the capital of Albania',
  ],
  [
    'a list of capitals that holds a part of a state',
    `a dbo:City ; dbo:country dbr:United_Kingdom ; ${filed('Capitals in Europe', 'Cities in Wales')}`,
    'a city in the United Kingdom',
  ],
  ['a hypernym', '<http://purl.org/linguistics/gold/hypernym> dbr:Lighthouse', 'a lighthouse'],
  [
    'a helper node',
    'a dbo:Person ; dbo:occupation dbr:X__1 . dbr:X__1 dbo:title "Playwright, poet"',
    'a playwright and poet',
  ],
  ['a field', 'a dbo:Person ; dbo:academicDiscipline dbr:Palaeobotany', 'a palaeobotanist'],
  [
    'a year and a genre',
    'a dbo:Film ; dbo:releaseDate "1946-05-01"^^xsd:date ; dbo:genre dbr:Romantic_comedy',
    'a 1946 romantic comedy film',
  ],
  [
    'a country that calls it its capital',
    'a dbo:City ; dbo:country dbr:Chile . dbr:Chile dbo:capital dbr:X',
    'the capital of Chile',
  ],
  [
    'a country that no longer does',
    'a dbo:City ; dbo:country dbr:Chile . dbr:Prussia dbo:capital dbr:X',
    'a city in Chile',
  ],
  [
    'a description that names no place',
    'a dbo:River ; dbo:description "Tributary of the Rhine" ; dbo:country dbr:France',
    'a tributary of the Rhine in France',
  ],
])('%s defines it', async (_, triples, expected) => {
  const { definition } = (await about(triples)).profile;
  expect(textOf(definition)).toMatch(expected);
  expect(triplesIn(definition).length).toBeGreaterThan(0);
});

test("a concept is defined by its hypernym, and not by a borrowed infobox's class", async () => {
  const file = turtle('dbr:Music a dbo:Disease ; <http://purl.org/linguistics/gold/hypernym> dbr:Activity .');
  expect(textOf(understand(await described('Music', file)).profile.definition)).toBe('an activity');
});

test('gender comes from a fact or from the categories, and never from the name', async () => {
  const genders = ['foaf:gender "female"', filed('American male actors'), filed('American actors')];
  const found = await Promise.all(genders.map(async (triples) => (await about(`a dbo:Person ; ${triples}`)).profile));
  expect(found.map(({ gender }) => gender?.value)).toEqual(['female', 'male', undefined]);
});

test.each([
  [filed('1964 births', 'Living people'), false],
  [filed('1964 births', '2001 deaths'), true],
  ['dbo:birthYear "1700"^^xsd:gYear', true],
])('with %s, the past tense is %s', async (triples, isPast) => {
  expect((await about(`a dbo:Person ; ${triples}`)).profile.isPast).toBe(isPast);
});

test.each([
  ['Q990000003', 'Q183', 'It ended in 1992.'],
  ['San Orvelo', '100231870412', 'A figure of that size is not possible here.'],
  ['Aldous Penhallow', 'election', 'It should be a person, and is something else.'],
])('of %s, %s is omitted with its reason', async (entity, value, reason) => {
  const { omitted, description } = understand(await described(entity, onDisk(fixture('misleading.ttl'))));
  expect(omitted).toEqual([{ fact: description.facts.findIndex(({ object }) => object.endsWith(value)), reason }]);
});

test('a conflict asks for a review, and switching one side off settles it', async () => {
  const triples = 'a dbo:Writer ; dbo:birthDate "1931-03-04"^^xsd:date, "1958-11-20"^^xsd:date';
  const { omitted, review } = await about(triples);
  expect([omitted.length, review]).toEqual([2, ['The record contradicts itself on “birth date”.']]);
  expect(await about(triples, { without: [omitted[0].fact] })).toMatchObject({ omitted: [], review: [] });
});

test('a town with foundings far apart gets none', async () => {
  const { omitted } = await about('a dbo:City ; dbo:foundingDate "1989-06-18"^^xsd:date ; dbp:establishedDate 979');
  expect(omitted).toHaveLength(2);
});
