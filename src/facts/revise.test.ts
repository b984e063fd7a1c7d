import fc from 'fast-check';
import { expect, test } from 'vitest';
import { described, SEEDED, turtle } from '../../test/helpers.ts';
import { valueText } from '../pipeline/fact-words.ts';
import { requestFor } from '../pipeline/request.ts';
import { summarise } from '../pipeline/summarise.ts';
import { calendarFault } from './calendar.ts';
import { factKey } from './edits.ts';
import { revised } from './revise.ts';
import { twinsOf } from './twins.ts';

const NONE = { off: [], pin: [], edits: [] };
const GRAPH = turtle(`PREFIX schema: <http://schema.org/> PREFIX ex: <http://example.org/>
dbr:Ann a dbo:Scientist ; rdfs:label "Ann"@en ; dbo:birthDate "1816-02-29"^^xsd:date ; dbo:birthYear "1816"^^xsd:gYear ;
  dbp:birthDate "1816-02-29"^^xsd:date ; <http://purl.org/dc/terms/subject> <http://dbpedia.org/resource/Category:1816_births> ;
  dbo:deathDate "1852-11-27"^^xsd:date ; dbo:birthPlace dbr:Oslo ; dbp:birthPlace "Oslo"@en ; dbo:deathPlace dbr:Oslo ;
  dbo:height 1.8e0 ; <http://dbpedia.org/ontology/Person/height> "180"^^<http://dbpedia.org/datatype/centimetre> .
ex:mill a schema:Organization ; schema:name "Mill" ; schema:foundingDate "12 May 1901" ; ex:foundingYear 1901 ;
  schema:founder "Bo Ek" ; ex:inspectedDate "1950-03-04"^^xsd:date ; ex:inspectedYear 1950 .`);
const [ann, mill] = [await described('Ann', GRAPH), await described('Mill', GRAPH)];

const at = ({ facts }, ending) => facts.findIndex(({ predicate }) => predicate.endsWith(ending));
const edit = (record, ending, value, changes = NONE, predicate = record.facts[at(record, ending)].predicate) =>
  revised(record, changes, at(record, ending), { predicate, value });

async function outcome(record, changes) {
  const { description, ...options } = requestFor(record, { prefix: '', force: [], ...NONE, ...changes });
  const [{ text, spans }] = (await summarise(description, { id: 'plain' }, options)).hypotheses;
  return { text, spans, rows: description.facts.map((triple) => valueText(triple, description)).join('; ') };
}

test.each([
  ['ontology/birthDate', '1799-03-02', '(2 March 1799 – 27 November 1852)'],
  ['birthYear', '1812', '(29 February 1812 – 27 November 1852)'],
  ['birthYear', '1813', '(1813 – 27 November 1852)'],
  ['birthYear', '1800-01-01', '(1 January 1800 – 27 November 1852)'],
  ['subject', 'dbr:Category:1820_births', '(29 February 1820 – 27 November 1852)'],
])('when %s becomes %s, its twins follow, and the date is said once', async (ending, value, life) => {
  const { text, rows } = await outcome(ann, edit(ann, ending, value));
  expect(text).toContain(life);
  expect(text.match(/1[78]\d\d/g)).toHaveLength(2);
  expect(rows).not.toContain('1816');
});

test('so do a name beside its link, a figure in another unit, and the years of a graph of one’s own', async () => {
  const moved = await outcome(ann, edit(ann, 'ontology/birthPlace', 'Bergen'));
  expect([moved.rows.match(/Bergen/g).length, moved.rows.match(/Oslo/g).length]).toEqual([2, 1]);
  expect(moved.text.match(/Bergen/g)).toHaveLength(1);
  expect((await outcome(ann, edit(ann, 'ontology/height', '1.65'))).rows.match(/1\.65 m/g)).toHaveLength(2);
  expect((await outcome(mill, edit(mill, 'foundingDate', '3 June 1905'))).rows).not.toContain('1901');
  expect((await outcome(mill, edit(mill, 'inspectedYear', '1960'))).rows).toContain('1960-03-04');
});

test('with its twins switched off, no trace of a date is left, and both pinned are said once', async () => {
  const fact = at(ann, 'birthYear');
  const keys = [fact, ...twinsOf(ann, fact)].map((one) => factKey(ann.facts[one]));
  expect((await outcome(ann, { off: keys })).text).not.toContain('1816');
  expect((await outcome(ann, { pin: keys })).text.match(/1816/g)).toHaveLength(1);
});

test('an edit back to the old value leaves no change, and one of the property switches the twins off', () => {
  expect(edit(ann, 'ontology/birthDate', '1816-02-29', edit(ann, 'ontology/birthDate', '1799-03-02'))).toEqual(NONE);
  expect(edit(ann, 'ontology/birthDate', '1816-02-29', NONE, 'dbo:baptismDate').off).toHaveLength(3);
  expect(edit(ann, 'subject', 'dbr:Category:Chemists').off).toHaveLength(3);
});

test.each([
  [ann, 'ontology/birthDate', '1815-02-29', /February 1815 has 28 days/],
  [ann, 'ontology/birthDate', '1800-02-29', /28 days/],
  [ann, 'ontology/birthDate', '1815-13-01', /no month 13/],
  [ann, 'ontology/birthDate', '1815-04-00', /no such day/],
  [ann, 'ontology/birthDate', '1815-04-01T25:00:00', /time of day/],
  [ann, 'birthYear', '0', /no year 0/],
  [ann, 'birthYear', '1815-06-31', /30 days/],
  [ann, 'birthYear', '1860', /after the death \(27 November 1852\)/],
  [ann, 'deathDate', '1816-02-01', /before the birth/],
  [mill, 'foundingDate', '31 April 1901', /30 days/],
  [mill, 'foundingDate', 'Feb 30, 1901', /28 days/],
  [mill, 'foundingDate', '31/11/1901', /30 days/],
  [mill, 'inspectedDate', '1950-02-30', /28 days/],
])('impossible date %# is refused', (record, ending, value, message) => {
  expect(() => edit(record, ending, value)).toThrow(message);
});

test('a date is refused exactly when the calendar lacks it', () => {
  const years = fc.oneof(fc.integer({ min: 1583, max: 2400 }), fc.constantFrom(1900, 2000));
  const property = fc.property(years, fc.nat(14), fc.integer({ min: 27, max: 33 }), (year, month, day) => {
    const exists = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
    expect(calendarFault(`${year}-${month}-${day}`) === undefined).toBe(exists);
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
  for (const text of ['1500-02-29', '-44-03-15', 'c. 1850', '1957–58', '5th century BC'])
    expect(calendarFault(text)).toBeUndefined();
  expect(edit(mill, 'foundingDate', '1957-58').edits[0].value).toBe('1957-58');
});

test('a name that is given with its entity links to it, even in place of a string', async () => {
  const { spans } = await outcome(mill, edit(mill, 'founder', 'Ida Berg <urn:ida>'));
  expect(spans).toContainEqual(expect.objectContaining({ text: 'Ida Berg', entity: 'urn:ida' }));
});

test('a blank node that has come to stand for another thing does not replace the name', async () => {
  const moved = { ...mill, nodes: { ...mill.nodes, '_:b1': { label: 'Bo Ek', classes: [] } } };
  expect((await outcome(moved, edit(moved, 'founder', 'Ida Berg <_:b1>'))).text).toContain('Ida Berg');
});
