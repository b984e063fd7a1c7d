// True triples that make a false sentence when they are read aloud. Each row is a kind, and holds for the plain lead
// and for the Writer, which are given the same vetted facts.

import { describe, expect, test } from 'vitest';
import { summarise } from '../src/pipeline/summarise.ts';
import { openAuthor } from '../src/runtime/node.ts';
import { described, EXAMPLES, fixture, onDisk, turtle } from './helpers.ts';

const MISLEADING = onDisk(fixture('misleading.ttl'));

describe.each(['plain', 'writer'])('%s', async (id) => {
  const model = await openAuthor(id);
  const text = async (entity, file) => (await summarise(await described(entity, file), model)).hypotheses[0].text;

  test.each([
    ['an ended membership', 'Q990000001', /was a member of the Coastal Reform Party/, /is a member/],
    ['a former citizenship', 'Q990000003', /is a Canadian writer/, /German/],
    ['an end at an unknown date', 'Q990000004', /capital is Vila Nuna|Vila Nuna as its capital/, /Castrel/],
    ['circa', 'Q990000007', /\(c\. 1512 – 8 November 1570\)/, /\(1512/],
    ['an attribution', 'Q990000008', /attributed to Joris Tenhave/, / by /],
    ["an artwork's date", 'Q990000011', /painted in 1640/, /founded/],
    ['conflicting dates', 'Nora Quillfeather', /is a writer/, /\d/],
    ['conflicting measures', 'Cerro Alvado', /town in Peru/, /\d/],
    ['a thing gone at an unknown date', 'Q990000013', /was a hotel/, / is /],
    ['a dissolution', 'Q990000014', /was a Norwegian business.*headquartered.*dissolved in 1987/, /abolished| is /],
    ['a thing with an end time', 'Q990000016', /was a lighthouse/, / is /],
    ['a second founding', 'Q990000017', /is a Swedish business/, /1931|dissolved/],
    ['a fictional person', 'Q990000018', /is a fictional British detective/, /was|1845/],
    ['a relative who is no person', 'Aldous Penhallow', /(He|who) married Mira Penhallow\.$/, /election/],
    ['a year as a count', 'Harbour Watch', /38 episodes/, /season/],
    ['an impossible quantity', 'San Orvelo', /town in Italy/, /\d/],
    ['a birth after the death', 'Grigore Tulban', /\(died 14 July 1921\)/, /5188/],
    ['a suffix as a surname', 'Caio Bertoldo Junior', /[.,] Bertoldo (was|studied)/, /[.,] Junior/],
    ['a family name that comes first', 'Zhao Minglan', /[.,] Zhao (was|studied)/, /[.,] Minglan/],
    ['a plural subject', 'Ada Morwen and Tom Morwen', /are architects\. They /, /\. Morwen/],
    ['a century', 'Q990000019', /\(born 20th century\)/, /2000/],
  ])('%s', async (_, entity, right, wrong) => {
    const own = await text(entity, MISLEADING);
    expect(own).toMatch(right);
    expect(own).not.toMatch(wrong);
  });

  test.each([
    [
      'a birth date and a gender outvote one class',
      'a dbo:Band ; dbo:birthDate "1926-05-26"^^xsd:date ; foaf:gender "male" ; dbo:occupation dbr:Composer',
      'Ivo Marr (born 26 May 1926) is a composer.',
    ],
    ['an area in the wrong unit', 'a dbo:City ; dbo:areaTotal 1.0', 'Ivo Marr is a city.'],
    ['a body as an award', 'a dbo:Scientist ; dbo:award dbr:Royal_Society', 'Ivo Marr is a scientist.'],
    ['a founded film', 'a dbo:Film ; dbo:foundingYear "2001"^^xsd:gYear', 'Ivo Marr is a film.'],
    [
      'an article about the subject',
      'a dbo:Politician ; dbo:occupation dbr:Ivo_Marr_as_painter',
      'Ivo Marr is a politician.',
    ],
    [
      'years that have lost their era',
      'a dbo:Philosopher ; dbo:birthYear "0428"^^xsd:gYear ; dbo:deathYear "0348"^^xsd:gYear',
      'Ivo Marr was a philosopher.',
    ],
    ['a raw field with no entry', 'a dbo:City ; dbp:blankNameSec dbr:GeoTLD', 'Ivo Marr is a city.'],
  ])('%s', async (_, triples, expected) => {
    expect(await text('X', turtle(`dbr:X rdfs:label "Ivo Marr" ; ${triples} .`))).toBe(expected);
  });

  test('a driver drives for a team', async () => {
    const file = turtle('dbr:X a dbo:FormulaOneRacer ; dbo:team dbr:McLaren .');
    expect(await text('X', file)).toMatch(/has driven for McLaren/);
  });

  test('a name that ends in an abbreviation stays whole', async () => {
    const file = turtle('<http://dbpedia.org/resource/Washington,_D.C.> a dbo:City ; dbo:country dbr:United_States .');
    expect(await text('Washington, D.C.', file)).toMatch(/^Washington, D\.C\.,? is /);
  });

  test('the dead own nothing, and an uncertain birth keeps its "c."', async () => {
    const own = await text('Q8413', onDisk(EXAMPLES));
    expect(own).toMatch(/^Constantine the Great \(c\. 27 February 272 – 22 May 337\) was /);
    expect(own).not.toMatch(/ (owns|is|has) /);
  });

  test.each([
    ['Bohr model', /^The Bohr model is an atomic model introduced by Niels Bohr in 1913\.$/],
    ['Photosynthesis', /^Photosynthesis is a biological process to convert light into chemical energy\.$/],
    ['VLC media player', /^VLC media player is a free and open-source media player developed by VideoLAN\.$/],
    ['Nvidia', /^Nvidia is an American multinational technology company(\. It was)? founded in 1993\.$/],
  ])('the description defines %s', async (entity, expected) => {
    expect(await text(entity, onDisk(fixture('descriptions.ttl')))).toMatch(expected);
  });
});
