import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { saved } from '../../test/cli.ts';
import { answer, endpointOf, faultyEndpoint, fixture, onDisk, turtle } from '../../test/helpers.ts';
import { item, wikidataApi } from '../../test/wikidata.ts';
import { RECORDS } from '../pipeline/records.ts';
import { SAME_AS, WD } from '../rdf/terms.ts';
import { MAX_OWN_TRIPLES } from '../sources/sparql/queries.ts';
import { forEachEntity } from './entities.ts';
import { Ledger } from './ledger.ts';
import { openSource } from './source.ts';

// The stand-in for Wikidata counts as one of Wikimedia's hosts.
vi.mock('../sources/wikimedia.ts', async (original) => ({
  ...(await original()),
  isWikimedia: ({ pathname }) => pathname.endsWith('api.php'),
}));
const messages = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
beforeEach(() => void messages.mockClear());

async function started(starting) {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}

const IDS = Array.from({ length: 120 }, (_, at) => `Q${1000 + at}`);
const link = (id) => [{ mainsnak: { datavalue: { type: 'wikibase-entityid', value: { id } } }, rank: 'normal' }];
const ITEMS = {
  Q7: item('Q7', 'Tarnwick'),
  ...Object.fromEntries(IDS.map((id) => [id, item(id, `Person ${id}`, { claims: { P19: link('Q7') } })])),
};
const LINKED = IDS.map((id) => `<urn:${id}> <urn:job> "baker" ; <${SAME_AS}> <${WD}${id}> .`).join('\n');
const sizes = ({ log }) => log.requests.map((asked) => asked.get('ids')?.split('|').length);

/** The label of Q7 in each description. */
async function batch(references, options, ledger) {
  const { lookUp } = await openSource(options);
  const labels = [];
  const job = { lookUp, ledger, output: { write: (label) => labels.push(label) } };
  const recordOf = async ({ nodes }) => nodes[`${WD}Q7`]?.label;
  await forEachEntity({ pages: [references], total: references.length }, { ...job, recordOf });
  return labels;
}

test('120 items take four requests, and the run opens with the advice to give a contact', async () => {
  const api = await started(wikidataApi(ITEMS));
  expect(await batch(IDS, { endpoint: api.url })).toEqual(Array(120).fill('Tarnwick'));
  expect(sizes(api)).toEqual([50, 2, 50, 20]);
  expect(messages.mock.calls[0][0]).toMatch(/10 requests a minute.*--contact/);
});

test('names are searched for one by one, and then fetched together', async () => {
  const api = await started(wikidataApi(ITEMS));
  await batch(['Person Q1000', 'Person Q1001', 'Q1002'], { endpoint: api.url });
  expect(sizes(api)).toEqual([undefined, undefined, 3, 2]);
});

test.each(['file', 'endpoint'])('the entities of a %s are enriched together, under the contact', async (kind) => {
  const api = await started(wikidataApi(ITEMS));
  const file = saved('linked.nt', LINKED);
  const source = kind === 'file' ? { file: [file] } : { endpoint: (await started(endpointOf(onDisk(file)))).url };
  const options = { ...source, enrich: true, wikidata: api.url, contact: 'ops@museum.example' };
  const references = IDS.slice(0, 60).map((id) => `urn:${id}`);
  expect(await batch(references, options)).toEqual(Array(60).fill('Tarnwick'));
  expect(sizes(api)).toEqual([50, 1, 10]);
  expect([...api.log.agents]).toEqual(['NeuralWikipedian/0.1 (ops@museum.example)']);
  expect(messages).not.toHaveBeenCalledWith(expect.stringContaining('--contact'));
});

test('an item that is done costs no request under any spelling of its id, and a merged one no second record', async () => {
  const api = await started(wikidataApi({ ...ITEMS, Q77: ITEMS.Q1001 }));
  const ledger = new Ledger(RECORDS.csv, undefined, { done: new Set([`${WD}Q1000`]), blank: [] });
  expect(await batch(['q1000', 'wd:Q1000', 'Q77', 'Q1001'], { endpoint: api.url }, ledger)).toHaveLength(1);
  expect(api.log.requests.join()).not.toContain('Q1000');
});

const enriching = async (misbehave) => {
  const api = await started(wikidataApi({}, misbehave));
  const { describe } = await openSource({ file: [fixture('wikidata/linked.ttl')], enrich: true, wikidata: api.url });
  return describe('Douglas Adams');
};

test('a 429 from enrichment is waited out', async () => {
  let count = 0;
  const { facts, warnings } = await enriching(
    (response) => ++count === 1 && answer(429, { 'Retry-After': '1' }, '')(response),
  );
  expect([facts.some(({ origin }) => origin), warnings]).toEqual([true, []]);
});

test.each([
  answer(429, { 'Retry-After': '3600' }, ''),
  answer(500, {}, ''),
  answer(200, {}, '{"error":{"code":"maxlag"}}'),
  (response, asked) => !asked.get('props').includes('claims') && answer(200, {}, '<html>')(response),
])('an entity whose enrichment fails is not described (%#)', async (misbehave) => {
  await expect(enriching(misbehave)).rejects.toThrow(/incomplete.*No facts were added from Wikidata/);
});

async function fromEndpoint(faults, count = 1) {
  const values = Array.from({ length: count }, (_, at) => at).join(', ');
  const real = await started(endpointOf(turtle(`dbr:A rdfs:label "Twin" ; dbo:country dbr:B ; dbo:count ${values} .`)));
  return (await openSource({ endpoint: (await started(faultyEndpoint(real, faults))).url })).describe;
}
const withHeader = (name) => ({ tamper: (body, _, response) => response.setHeader(name, '1') && body });

test.each([
  { misbehave: (response, _, query) => query.includes('DISTINCT ?s WHERE') && answer(500, {}, '')(response) },
  { misbehave: (response, _, query) => query.includes('DISTINCT ?p WHERE') && answer(206, {}, '')(response) },
  withHeader('X-SQL-State'),
  withHeader('X-SPARQL-MaxRows'),
])('an entity of which an endpoint gave only a part is not described (%#)', async (faults) => {
  await expect((await fromEndpoint(faults))('dbr:A')).rejects.toThrow('incomplete');
});

test('a partial search does not choose among namesakes', async () => {
  await expect((await fromEndpoint(withHeader('X-SQL-State')))('Twin')).rejects.toThrow('cut its search');
});

test('a bound of our own, or a malformed line, is only a warning', async () => {
  const tamper = (body) => (body.includes('/count>') ? `<a> <b c> .\n${body}` : body);
  const { warnings } = await (await fromEndpoint({ tamper }, MAX_OWN_TRIPLES))('dbr:A');
  expect(warnings.join()).toMatch(/malformed.*cut short/);
});
