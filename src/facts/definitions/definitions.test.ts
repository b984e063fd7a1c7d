// Descriptions that need editing, and definitions that would say nothing.

import { expect, test } from 'vitest';
import { described, turtle } from '../../../test/helpers.ts';
import { textOf } from '../phrase.ts';
import { understand } from '../understand.ts';

const PREFIXES = 'PREFIX dct: <http://purl.org/dc/terms/> PREFIX gold: <http://purl.org/linguistics/gold/>';
const profileOf = async (name, triples) =>
  understand(await described('X', turtle(`${PREFIXES} dbr:X rdfs:label "${name}" ; ${triples} .`))).profile;
const filed = (name) => `dct:subject <http://dbpedia.org/resource/Category:${name.replaceAll(' ', '_')}>`;

test.each([
  ['diocese of Church of England', 'a diocese of the Church of England'],
  ['hamlet in Sun Valley, Idaho', 'a hamlet in Sun Valley, Idaho'],
  ['treaty between Gabon and United states', 'a treaty between Gabon and the United States'],
  ['war between the Allied and Axis Powers', 'a war between the Allied and Axis Powers'],
  ['artwork in two-dimensional medium', 'an artwork in a two-dimensional medium'],
  ['city in and former capital of Germany', 'a city in and the former capital of Germany'],
  ['capital and largest city of Peru', 'the capital and largest city of Peru'],
  ['termination of a marital union', 'the termination of a marital union'],
  ['upper house of the Parliament of Canada', 'the upper house of the Parliament of Canada'],
  ['abbey located in Burgundy, in France', 'an abbey in Burgundy, France'],
  ['facility for passengers and/or freight', 'a facility for passengers or freight'],
  ['unit of length, not to be confused with the mile', 'a unit of length'],
  ['heraldic eagle of Germany. It is used on coins', 'a heraldic eagle of Germany'],
  ['Describes the relations between Peru and Chile', 'the relations between Peru and Chile'],
  ['Semitic language spoken in Malta', 'a Semitic language spoken in Malta'],
  ['International Organization', 'an international organization'],
  ['magazine about american football', 'a magazine about American football'],
])('“%s” is edited', async (text, expected) => {
  expect(textOf((await profileOf('Ann Lee', `dbo:description "${text}"`)).definition)).toBe(expected);
});

test.each([
  ['Graph database', `gold:hypernym dbr:Database ; ${filed('Database models')}`, 'a database model'],
  ['Graph database', `gold:hypernym dbr:Database ; ${filed('Graph databases')}`, 'a type of database'],
  ['Creativity', `gold:hypernym dbr:Ability ; ${filed('Cognitive psychology')}`, 'a concept in cognitive psychology'],
  ['Ann Lee', 'a dbo:Person ; dbo:description "Queen of Denmark from 1972 to 2024"', 'a former Queen of Denmark'],
  [
    'Ann Lee',
    'a dbo:Person ; dbo:description "Polish politician, former President of Poland"',
    'a Polish politician and a former President of Poland',
  ],
  ['Ann Lee', 'a dbo:Person ; dbo:description "Polish politician, President of Poland"', 'a Polish politician'],
  [
    'Ann Lee',
    'a dbo:Person ; dbo:description "Roman empress and wife of Licinius"',
    'a Roman empress and the wife of Licinius',
  ],
  ['Bank railway station', 'a dbo:Station', 'a railway station'],
  ['First Baptist Church', 'a dbo:HistoricPlace', 'a historic church'],
  ['Department of Zoology, University of Oxford', 'a dbo:Organisation', 'a department at the University of Oxford'],
  [
    'Quincy',
    'a dbo:City ; dbo:county dbr:Adams_County . dbr:Adams_County dbo:countySeat dbr:X',
    'a city and the county seat of Adams County',
  ],
])('%s, with %s, is %s', async (name, triples, expected) => {
  expect(textOf((await profileOf(name, triples)).definition)).toBe(expected);
});

test.each([
  ['a dbo:Country ; dbo:description "empire in Europe between 1871 and 1918"', true],
  ['a dbo:Museum ; dbo:description "museum built between 1871 and 1874"', false],
  ['a dbo:Province ; dbo:country dbr:Czechoslovakia', true],
  ['a dbo:Person ; dbo:description "Brazilian politician and president (1990–1992)"', false],
])('with %s, the past tense is %s', async (triples, isPast) => {
  expect((await profileOf('Ann Lee', triples)).isPast).toBe(isPast);
});
