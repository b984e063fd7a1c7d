import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { answer, described, endpointOf, fixture, onDisk, SEEDED, turtle } from '../../../test/helpers.ts';
import { article, item, wikidataApi } from '../../../test/wikidata.ts';
import { understand } from '../../facts/understand.ts';
import { formsOf } from '../../generators/recurrent/forms.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { WD } from '../../rdf/terms.ts';
import { addressFor, DBPEDIA_ENDPOINT, enrichesByDefault } from '../addresses.ts';
import { fileSource } from '../files.ts';
import { sourceAt } from '../remote.ts';
import { resolve } from '../source.ts';
import { WikidataApi } from './api.ts';

async function started(starting) {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}

const fromApi = async (text, ...setUp) => resolve(text, sourceAt((await started(wikidataApi(...setUp))).url));

/** The fullest way in which each value of a property would be written. */
const said = (description, wanted) =>
  understand(description)
    .facts.filter(({ property, value }) => property === wanted && value.kind !== 'unknown')
    .map(({ value }) => value.gender ?? formsOf(value)[0].text);

const claim = (type, value, more) => ({
  mainsnak: { snaktype: 'value', datavalue: { type, value } },
  rank: 'normal',
  ...more,
});
const link = (id, more) => claim('wikibase-entityid', { id }, more);
const time = (text, precision) => claim('time', { time: `${text}T00:00:00Z`, precision });
const withClaims = async (claims, others) =>
  (await fromApi('Q1', { Q1: item('Q1', 'Thing', { claims }), ...others })).description;

test.each([
  'Q42',
  ' q42 ',
  'wd:Q42',
  '<http://www.wikidata.org/entity/Q42>',
  'https://www.wikidata.org/wiki/Q42#P569',
  'https://m.wikidata.org/wiki/Special:EntityData/Q42.json',
  'douglas adams',
  'https://en.wikipedia.org/wiki/Douglas_Adams',
])('%s is Douglas Adams, by his label for all languages', async (text) => {
  const { entity, nodes } = (await fromApi(text)).description;
  expect([entity, nodes[entity]]).toEqual([`${WD}Q42`, { label: 'Douglas Adams', classes: ['Person'] }]);
});

test.each(['Q42', 'Q8413'])('the API, a file and an endpoint give one description of %s', async (id) => {
  const file = onDisk(fixture(`wikidata/${id}.ttl`));
  const { description, picture } = await fromApi(id);
  expect(description.facts.length).toBeGreaterThan(10);
  expect(await described(id, file)).toEqual(description);
  const fromEndpoint = await resolve(id, sourceAt((await started(endpointOf(file))).url));
  expect(fromEndpoint.description).toEqual(description);
  if (id === 'Q42') expect([picture, fromEndpoint.picture]).toEqual(Array(2).fill('Douglas adams portrait.jpg'));
  expect((await fileSource([file])).richest(9).map(({ iri }) => iri)).toEqual([WD + id]);
});

test('the real records give preferred dates, units and years, and no identifier or unknown value', async () => {
  const [adams, constantine] = [(await fromApi('Q42')).description, (await fromApi('Q8413')).description];
  expect(['height', 'activeYearsStartYear', 'gender', 'nationality'].flatMap((name) => said(adams, name))).toEqual([
    '1.96 m',
    '1974',
    'male',
    'United Kingdom',
  ]);
  expect(adams.facts.filter(({ predicate }) => /P(18|214|910)$/.test(predicate))).toEqual([]);
  expect(['birthDate', 'deathDate', 'P2358'].flatMap((name) => said(constantine, name))).toEqual([
    '27 February 272',
    '22 May 337',
  ]);
});

const DATES = [
  ['+1802-01-01', '1802-01-01', 9, '1802'],
  ['+1802-03-00', '1802-03-01', 10, 'March 1802'],
  ['+1802-01-01', '1802-01-01', 11, '1 January 1802'],
  ['+1855-00-00', '1855-01-01', 8, '1850s'],
  ['+2000-00-00', '2000-01-01', 7, '20th century'],
  ['+1901-00-00', '1901-01-01', 7, '20th century'],
  ['-0500-00-00', '-0500-01-01', 7, '5th century BC'],
  ['-0063-00-00', '-0062-01-01', 9, '63 BC'],
  ['-0001-00-00', '0000-01-01', 9, '1 BC'],
  ['-13798000000-00-00', '-13798000000-01-01', 3, undefined],
];

const WIKIDATA = `PREFIX wd: <${WD}> PREFIX wdt: <http://www.wikidata.org/prop/direct/> PREFIX p: <http://www.wikidata.org/prop/>
PREFIX psv: <http://www.wikidata.org/prop/statement/value/> PREFIX wikibase: <http://wikiba.se/ontology#>
wd:Q1 rdfs:label "Thing"@en ; wdt:P31 wd:Q5 .`;

const birthInRdf = (stamp, precision, calendar = 'Q1985727') =>
  described(
    'Q1',
    turtle(`${WIKIDATA} wd:Q1 p:P569 [ psv:P569 [ wikibase:timeValue "${stamp}T00:00:00Z"^^xsd:dateTime ;
      wikibase:timePrecision ${precision} ; wikibase:timeCalendarModel wd:${calendar} ] ] .`),
  );

test.each(DATES)('%s in JSON, %s in RDF, at precision %i is %s', async (json, rdf, precision, text) => {
  const expected = text ? [text] : [];
  expect(said(await withClaims({ P31: [link('Q5')], P569: [time(json, precision)] }), 'birthDate')).toEqual(expected);
  expect(said(await birthInRdf(rdf, precision), 'birthDate')).toEqual(expected);
});

test.each([
  ['1643-01-04', '25 December 1642'],
  ['1582-10-14', '4 October 1582'],
  ['-0043-03-13', '15 March 44 BC'],
])("the RDF's %s, of a Julian date, is said as %s", async (stamp, text) => {
  expect(said(await birthInRdf(stamp, 11, 'Q1985786'), 'birthDate')).toEqual([text]);
});

test('bare wdt: triples give no padded day, no number without its unit, and no URL', async () => {
  const description = await described(
    'Q1',
    turtle(`${WIKIDATA} wd:Q1 wdt:P569 "1802-01-01T00:00:00Z"^^xsd:dateTime ; wdt:P570 "1860-05-01T00:00:00Z"^^xsd:dateTime ;
      wdt:P2048 180.0 ; wdt:P1082 1200.0 ; wdt:P19 <http://www.wikidata.org/.well-known/genid/abc> ; wdt:P20 [] ; wdt:P26 wd:Q99 .`),
  );
  const properties = ['birthDate', 'deathDate', 'height', 'populationTotal', 'birthPlace', 'deathPlace', 'spouse'];
  expect(properties.flatMap((name) => said(description, name))).toEqual(['1802', 'May 1860', '1,200']);
});

test('a place keeps its present country and its latest count, in whatever order they come', async () => {
  const count = (amount, year) =>
    claim('quantity', { amount, unit: '1' }, { qualifiers: { P585: [time(`+${year}-00-00`, 9).mainsnak] } });
  const countries = [
    link('Q2', { qualifiers: { P582: [time('+1918-00-00', 9).mainsnak] } }),
    link('Q3', { qualifiers: { P582: [{ snaktype: 'novalue' }] } }),
    link('Q4', { rank: 'deprecated' }),
    { mainsnak: { snaktype: 'somevalue' }, rank: 'normal' },
  ];
  const names = { Q2: item('Q2', 'Prussia'), Q3: item('Q3', 'Poland'), Q4: item('Q4', 'Narnia') };
  const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });
  await fc.assert(
    fc.asyncProperty(
      shuffled(countries),
      shuffled([count('+900', 1950), count('+700', 2020), count('+800', 2001)]),
      async (P17, P1082) => {
        const description = await withClaims(
          { P17, P1082, P2046: [claim('quantity', { amount: '+3', unit: `${WD}Q999` })] },
          names,
        );
        expect(['country', 'populationTotal', 'areaTotal'].flatMap((name) => said(description, name))).toEqual([
          'Poland',
          '700',
        ]);
      },
    ),
    { ...SEEDED, numRuns: 6 },
  );
});

const plain = async (description) => (await summarise(description, { id: 'plain' })).hypotheses[0].text;
const during = (start, end) => ({
  qualifiers: { P580: [time(`+${start}-00-00`, 9).mainsnak], P582: [time(`+${end}-00-00`, 9).mainsnak] },
});
const PREMIER = {
  P31: [link('Q5')],
  P106: [link('Q2')],
  P39: [link('Q3', during(1982, 1986)), link('Q3', during(1969, 1976))],
};
const POLITICS = { Q2: item('Q2', 'politician'), Q3: item('Q3', 'Prime Minister of Sweden') };

test('the terms of an office keep their years', async () => {
  expect(await plain(await withClaims(PREMIER, POLITICS))).toBe(
    'Thing is a politician who served as Prime Minister of Sweden from 1969 to 1976 and from 1982 to 1986.',
  );
});

test('a figure for a part is never said as the whole', async () => {
  const area = (amount, more) => claim('quantity', { amount, unit: `${WD}Q712226` }, more);
  const part = area('+3', { qualifiers: { P518: [link('Q9').mainsnak] } });
  const city = (P2046) => withClaims({ P31: [link('Q515')], P2046 }, { Q515: item('Q515', 'city') }).then(plain);
  expect([await city([part]), await city([part, area('+40')])]).toEqual([
    'Thing is a city.',
    'Thing is a city. It covers an area of 40 km².',
  ]);
});

test("a large item's labels come in a few requests, never more than three at once", async () => {
  const ids = Array.from({ length: 240 }, (_, at) => `Q${1000 + at}`);
  const claims = Object.fromEntries(ids.map((id, at) => [`P${9000 + at}`, [link(id)]]));
  claims.P50 = [link('Q1239')];
  const api = await started(wikidataApi({ Q1: item('Q1', 'Thing', { claims }), Q1239: item('Q1239', 'Last') }));
  const { description } = await resolve('Q1', sourceAt(api.url));
  expect(description.nodes[`${WD}Q1239`].label).toBe('Last');
  expect(api.log.requests).toHaveLength(7);
  expect(api.log.mostOpen).toBeLessThanOrEqual(3);
});

test("namesakes are offered, unless one has Wikipedia's article of that title", async () => {
  const namesake = (id, label, value) => item(id, label, { descriptions: { en: { value } } });
  const records = {
    Q7: namesake('Q7', 'Mercury', 'planet'),
    Q8: namesake('Q8', 'mercury', 'element'),
    Q9: namesake('Q9', 'Douglas Adams', 'engineer'),
  };
  expect((await fromApi('Mercury', records)).choices.map(({ description }) => description)).toEqual([
    'planet',
    'element',
  ]);
  expect((await fromApi('Douglas Adams', records)).description.entity).toBe(`${WD}Q42`);
});

test('a merged item is followed, and says so', async () => {
  expect((await fromApi('Q77', { Q77: item('Q42', 'Douglas Adams') })).description.warnings).toEqual([
    'Redirected from Q77 to Q42.',
  ]);
});

const json = (body) => answer(200, { 'Content-Type': 'application/json' }, body);

test.each([
  ['Q404', undefined, /No facts about “Q404”/],
  ['Q404', json('{"error":{"code":"no-such-entity"}}'), /No facts about “Q404”/],
  ['Nobody | Q42', undefined, /was not found/],
  ['Q42', json('{"error":{"code":"readonly","info":"Back soon."}}'), /refused the request \(readonly\). Back soon/],
  ['Q42', json('{"entities":'), /did not answer as Wikidata's API does/],
])('asking for %s fails with its cause (%#)', async (text, misbehave, message) => {
  await expect(fromApi(text, {}, misbehave)).rejects.toThrow(message);
});

test('after a 429, nothing more is asked until the wait is over', async () => {
  const api = await started(wikidataApi({}, answer(429, { 'Retry-After': '60' }, '')));
  await expect(resolve('Q42', sourceAt(api.url))).rejects.toThrow(/HTTP 429/);
  await expect(resolve('Q8413', sourceAt(api.url))).rejects.toThrow(/more seconds/);
  expect(api.log.requests).toHaveLength(1);
});

test('only DBpedia hands an item on to Wikidata, or is enriched unasked', () => {
  const [own, wikidata] = ['http://127.0.0.1/sparql', 'http://127.0.0.1/api.php'];
  expect(addressFor('Q42', { endpoint: DBPEDIA_ENDPOINT, wikidata })).toBe(wikidata);
  expect(addressFor('dbr:Q7', { endpoint: DBPEDIA_ENDPOINT, wikidata })).toBe(DBPEDIA_ENDPOINT);
  expect(addressFor('Q42', { endpoint: own, wikidata })).toBe(own);
  expect([DBPEDIA_ENDPOINT, own, undefined].map(enrichesByDefault)).toEqual([true, false, false]);
});

async function enriched(records, misbehave, ...more) {
  const endpoint = await started(endpointOf(onDisk(fixture('wikidata/linked.ttl')), ...more));
  const api = new WikidataApi((await started(wikidataApi(records, misbehave))).url);
  return (await resolve('Douglas Adams', sourceAt(endpoint.url), undefined, api)).description;
}

test("enriching adds what an entity lacks under DBpedia's names, each fact with its origin", async () => {
  const description = await enriched({ Q145: item('Q145', 'UK', article('United Kingdom')) });
  const about = (name) =>
    description.facts
      .filter(({ predicate }) => predicate.endsWith(`/ontology/${name}`))
      .map(({ object, origin }) => [object, origin]);
  expect(about('birthDate')).toEqual([['1952-03-11', undefined]]);
  expect(about('deathDate')).toEqual([['2001-05-11', `${WD}Q42`]]);
  expect(about('citizenship')).toEqual([['http://dbpedia.org/resource/United_Kingdom', `${WD}Q42`]]);
  expect(said(description, 'occupation')).toContain('writer');
  expect(said(description, 'gender')).toEqual(['male']);
  expect(description.facts.every(({ subject }) => subject === description.entity)).toBe(true);
});

test('enriching brings the description and the qualifiers', async () => {
  const more = { claims: PREMIER, descriptions: { en: { value: 'Swedish politician' } }, ...article('Douglas Adams') };
  expect(await plain(await enriched({ ...POLITICS, Q42: item('Q42', 'Douglas Adams', more) }))).toMatch(
    /a Swedish politician who served as Prime Minister of Sweden from 1969 to 1976 and from 1982 to 1986/,
  );
});

test('of several linked items, the one with the article is taken', async () => {
  const wrong = item('Q1', 'Douglas Adams', {
    claims: { P570: [time('+1900-00-00', 9)] },
    ...article('Douglas Adams (engineer)'),
  });
  const second = turtle(`dbr:Douglas_Adams <http://www.w3.org/2002/07/owl#sameAs> <${WD}Q1> .`);
  expect(said(await enriched({ Q1: wrong }, undefined, second), 'deathDate')).toEqual(['11 May 2001']);
});

test('a failure of Wikidata costs only a warning', async () => {
  const description = await enriched({}, answer(503, {}, ''));
  expect(said(description, 'birthPlace')).toEqual(['Cambridge']);
  expect(description.warnings).toEqual([expect.stringMatching(/No facts were added from Wikidata.*503/)]);
});
