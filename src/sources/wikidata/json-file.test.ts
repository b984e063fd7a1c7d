import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { described, fixture, onDisk, rdfFile } from '../../../test/helpers.ts';
import { article, item, wikidataApi } from '../../../test/wikidata.ts';
import { WD } from '../../rdf/terms.ts';
import { fileSource, readFiles } from '../files.ts';
import { sourceAt } from '../remote.ts';
import { resolve } from '../source.ts';

const RECORDS = JSON.parse(readFileSync(fixture('wikidata/entities.json'), 'utf8'));
const LINES = Object.values(RECORDS).map((record) => JSON.stringify(record));
const REPLY = rdfFile('reply.json', JSON.stringify({ entities: RECORDS, success: 1 }, null, 1));
const json = (name, value) => rdfFile(name, JSON.stringify(value));

const LABELS = Object.values(RECORDS)
  .filter(({ claims }) => !claims)
  .map(({ id, labels }) => JSON.stringify({ id, label: (labels.en ?? labels.mul)?.value }));

async function fromApi(id, records) {
  const api = await wikidataApi(records);
  onTestFinished(api.close);
  return (await resolve(id, sourceAt(api.url))).description;
}

async function fromFiles(id, ...files) {
  const { description } = await resolve(id, await fileSource(files));
  return { ...description, warnings: description.warnings.filter((text) => !text.includes('no label for')) };
}

test.each(['Q42', 'Q8413'])('the JSON of %s gives the description that the API and the RDF give', async (id) => {
  const description = await fromFiles(id, REPLY);
  expect(description.facts.length).toBeGreaterThan(10);
  expect(description).toEqual(await fromApi(id));
  expect(description).toEqual(await described(id, onDisk(fixture(`wikidata/${id}.ttl`))));
});

test.each([
  ['a dump', [rdfFile('dump.json.gz', gzipSync(`[\n${LINES.join(',\n')}\n]\n`))]],
  ['the first lines of a dump', [rdfFile('head', `[\n${LINES.join(',\n')},\n`)]],
  ['lines picked from a dump', [rdfFile('some.json', `${LINES.join(',\r\n')},`)]],
  ['JSON lines', [rdfFile('items.ndjson', LINES.join('\n'))]],
  ['an item and its labels', [json('Q42.json', RECORDS.Q42), rdfFile('labels.jsonl', LABELS.join('\n'))]],
])('%s gives the same', async (_, files) => {
  const { facts, nodes, warnings } = await fromFiles('Q42', ...files);
  const expected = await fromFiles('Q42', REPLY);
  const labels = (all) => Object.values(all).map(({ label }) => label);
  expect([facts, labels(nodes), warnings]).toEqual([expected.facts, labels(expected.nodes), []]);
});

test('items with labels alone, statements and articles are no entities', async () => {
  expect((await fileSource([REPLY])).entities()).toEqual([`${WD}Q42`, `${WD}Q8413`]);
});

const snak = (type, value) => ({ snaktype: 'value', datavalue: { type, value } });
const date = (day, precision, calendar = 'Q1985727') =>
  snak('time', { time: `${day}T00:00:00Z`, precision, calendarmodel: WD + calendar });
const amount = (figure, unit = '1') => snak('quantity', { amount: figure, unit });
const entity = (id) => snak('wikibase-entityid', { id });
const stating = (mainsnak, qualifiers, rank = 'normal') => ({ mainsnak, qualifiers, rank });
const UNKNOWN = { snaktype: 'somevalue' };

test.each([
  ['a Julian day BC', { P570: [stating(date('-0044-03-15', 11, 'Q1985786'))] }],
  ['1 BC, and a century BC', { P569: [stating(date('-0001-00-00', 9))], P571: [stating(date('-0500-00-00', 7))] }],
  ['a month, circa', { P569: [stating(date('+1802-03-00', 10), { P1480: [entity('Q5727902')] })] }],
  ['an unknown value, and no value', { P570: [stating(UNKNOWN)], P40: [stating({ snaktype: 'novalue' })] }],
  ['an unknown end', { P26: [stating(entity('Q5'), { P580: [date('+1990-00-00', 9)], P582: [UNKNOWN] })] }],
  ['ranks', { P27: ['normal', 'preferred', 'deprecated'].map((rank, at) => stating(entity(`Q${at + 2}`), {}, rank)) }],
  ['a unit', { P2048: [stating(amount('+1.96', `${WD}Q11573`))] }],
  ['a figure that a text narrows', { P1082: [stating(amount('+9'), { P6375: [snak('monolingualtext', {})] })] }],
])('%s is read as the API reads it', async (_, claims) => {
  const record = item('Q1', 'Thing', { claims });
  const { facts } = await fromFiles('Q1', json('Q1.json', record));
  expect(facts.length).toBeGreaterThan(1);
  expect(facts).toEqual((await fromApi('Q1', { Q1: record })).facts);
});

const THING = item('Q1', 'Thing', { claims: { P31: [stating(entity('Q5'))] }, ...article('The Thing') });

test('values without labels get a warning that says what to add', async () => {
  const { warnings } = await readFiles([json('Q1.json', THING)]);
  expect(warnings).toEqual([expect.stringMatching(/no label for 1 of the 1 .*props=labels&ids=Q5/)]);
  const named = await readFiles([json('Q1.json', THING), json('labels.jsonl', { id: 'Q5', label: 'human' })]);
  expect(named.warnings).toEqual([]);
});

test('the English article is kept, as the RDF has it', async () => {
  expect((await readFiles([json('Q1.json', THING)])).triples).toContainEqual({
    subject: 'https://en.wikipedia.org/wiki/The_Thing',
    predicate: 'http://schema.org/about',
    object: `${WD}Q1`,
  });
});

test("a reply's merged item is followed, and its missing one passed over", async () => {
  const reply = json('a.json', { entities: { Q7: THING, Q8: { id: 'Q8', missing: '' } } });
  expect((await fromFiles('Q7', reply)).warnings).toEqual(['Redirected from Q7 to Q1.']);
});

test('an old dump gives items by their numbers', async () => {
  const old = { P31: [stating(snak('wikibase-entityid', { 'entity-type': 'item', 'numeric-id': 5 }))] };
  const { facts } = await fromFiles('Q1', json('a.json', item('Q1', 'Thing', { claims: old })));
  expect(facts.at(-1).object).toBe(`${WD}Q5`);
});

test('a torn last line and a record of another shape are counted', async () => {
  const dump = `[\n${JSON.stringify(THING)},\n{"id": "Q2", "labels": {"en": "Earth"}},\n{"id": "Q3", "lab`;
  expect((await fromFiles('Q1', rdfFile('a.json', dump))).warnings).toEqual([
    'Skipped 1 malformed line in a.json.',
    expect.stringMatching(/^Skipped 1 record in a\.json, starting with Q2/),
  ]);
});
