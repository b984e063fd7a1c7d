// Descriptions that need editing, and definitions that would say nothing.

import { expect, test } from 'vitest';
import { described, turtle } from '../../../test/helpers.ts';
import { textOf } from '../phrase.ts';
import { understand } from '../understand.ts';

const PREFIXES = 'PREFIX dct: <http://purl.org/dc/terms/> PREFIX gold: <http://purl.org/linguistics/gold/>';
const profileOf = async (name, triples) =>
  understand(await described('X', turtle(`${PREFIXES} dbr:X rdfs:label "${name}" ; ${triples} .`))).profile;
const filed = (name) => `dct:subject <http://dbpedia.org/resource/Category:${name.replaceAll(' ', '_')}>`;
const TITLES = '2nd and 4th President of Peru, 7th Prime Minister of Peru and Mayor of Lima';
const IN_LYON = 'dbo:location dbr:Lyon ; dbo:country dbr:France';

test.each([
  ['diocese of Church of England', 'a diocese of the Church of England'],
  ['hamlet in Sun Valley, Idaho', 'a hamlet in Sun Valley, Idaho'],
  ['treaty between Gabon and United states', 'a treaty between Gabon and the United States'],
  ['war between the Allied and Axis Powers', 'a war between the Allied and Axis Powers'],
  ['artwork in two-dimensional medium', 'an artwork in a two-dimensional medium'],
  ['city in and former capital of Germany', 'a city and the former capital of Germany'],
  ['sovereign state in South America', 'a country in South America'],
  ['river in Germany, tributary of the Rhine', 'a tributary of the Rhine in Germany'],
  ['famous road in Westminster in London', 'a road in Westminster, London'],
  ['1999 film by Bo Ek, Al Ek', 'a 1999 film by Bo Ek and Al Ek'],
  ['organism consuming a variety of foods, usually including plants', 'an organism consuming a variety of foods'],
  ['term used to describe a large boat', 'a large boat'],
  ['tool for cutting paper, cloth, etc.', 'a tool for cutting paper, cloth and the like'],
  ['capital and largest city of Peru', 'the capital and largest city of Peru'],
  ['termination of a marital union', 'the termination of a marital union'],
  ['upper house of the Parliament of Canada', 'the upper house of the Parliament of Canada'],
  ['abbey located in Burgundy, in France', 'an abbey in Burgundy, France'],
  ['facility for passengers and/or freight', 'a facility for passengers or freight'],
  ['unit of length, not to be confused with the mile', 'a unit of length'],
  ['heraldic eagle of Germany. It is used on coins', 'a heraldic eagle of Germany'],
  ['Describes the relations between Peru and Chile', 'the relations between Peru and Chile'],
  ['Semitic language spoken in Malta', 'a Semitic language spoken in Malta'],
  ['Hassidic dynasty', 'a Hassidic dynasty'],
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
  ['Ann Lee', `a dbo:Person ; dbo:description "${TITLES}"`, 'the 2nd and 4th President of Peru'],
  ['Ann Lee', `a dbo:Person ; dbo:description "${TITLES}" ; dbo:office "President of Peru"`, 'a politician'],
  [
    'Ann Lee',
    'a dbo:Person ; dbo:description "Irish swimmer, Olympic champion"',
    'an Irish swimmer and Olympic champion',
  ],
  ['Ann Lee', 'a dbo:Person ; dbo:description "Olympic swimmer"', 'an Olympic swimmer'],
  ['Ann Lee', 'a dbo:Person ; dbo:description "researcher ORCID ID = 0000-0002"', 'a researcher'],
  ['Elm Row', `a dbo:Road ; dbo:description "street in Lyon" ; ${IN_LYON}`, 'a street in Lyon, France'],
  ['Canton of Ek', `a dbo:Place ; dbo:description "canton of France" ; ${IN_LYON}`, 'a canton in Lyon, France'],
  ['Ek University, The State University of Ohio', 'a dbo:University', 'a university'],
  ['Ann Lee', 'a dbo:Person ; dbo:description "Nobel laureate" ; gold:hypernym dbr:Chemist', 'a chemist'],
  ['Ann Lee', 'a dbo:Person ; dbo:occupation dbr:Chemist, dbr:Biochemist, dbr:Scientist', 'a biochemist'],
  [
    'Okay',
    'dbo:description "informal word" ; <http://www.wikidata.org/prop/direct/P1441> dbr:Emma',
    'an informal word',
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

test('one of several directions takes no article', async () => {
  expect((await profileOf('north', 'dbo:description "one of the four cardinal directions"')).article).toBeUndefined();
});

test.each([
  ['a dbo:Country ; dbo:description "empire in Europe between 1871 and 1918"', true],
  ['a dbo:Museum ; dbo:description "museum built between 1871 and 1874"', false],
  ['a dbo:Person ; dbo:description "British politician, died 1790"', true],
  ['a dbo:SportsEvent ; dbo:description "1998 tennis tournament"', true],
  ['a dbo:Province ; dbo:country dbr:Czechoslovakia', true],
  ['a dbo:Person ; dbo:description "Brazilian politician and president (1990–1992)"', false],
])('with %s, the past tense is %s', async (triples, isPast) => {
  expect((await profileOf('Ann Lee', triples)).isPast).toBe(isPast);
});
