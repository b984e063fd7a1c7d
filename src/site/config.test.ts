import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { DBPEDIA_ENDPOINT, WIKIDATA_API } from '../sources/addresses.ts';
import { DEFAULT_CONFIG, readConfig } from './config.ts';

const SITE = 'https://nw.example/app/';
const read = (given) => readConfig(JSON.stringify(given), SITE);

test('the shipped file holds the defaults, and any field may be left out', () => {
  expect(readConfig(readFileSync('public/config.json', 'utf8'), SITE)).toEqual(DEFAULT_CONFIG);
  expect(read({ models: ['gru'] })).toEqual({ ...DEFAULT_CONFIG, models: ['gru'] });
});

test('an owner who adds a file to the shipped config has not named DBpedia', () => {
  const shipped = JSON.parse(readFileSync('public/config.json', 'utf8'));
  const own = { endpoint: '', examples: [], examplesFile: `${SITE}a.ttl`, problems: [] };
  expect(read({ ...shipped, examplesFile: 'a.ttl' })).toMatchObject(own);
});

test.each([
  [{ examples: ['Kyoto'] }, DBPEDIA_ENDPOINT],
  [{ examplesFile: 'a.ttl', endpoint: 'http://dbpedia.org/sparql' }, DBPEDIA_ENDPOINT],
  [{ endpoint: 'Wikidata' }, WIKIDATA_API],
  [{ endpoint: 'sparql' }, `${SITE}sparql`],
])('%j has the endpoint %s', (given, endpoint) => {
  expect(read(given)).toMatchObject({ endpoint, problems: [] });
});

test.each([
  [{ version: 2 }, '“version” should be 1', DBPEDIA_ENDPOINT],
  [{ modles: ['gru'] }, '“modles” is none of', DBPEDIA_ENDPOINT],
  [{ models: [] }, '“models” should be a list', DBPEDIA_ENDPOINT],
  [{ endpiont: 'http://a.example' }, '“endpiont” is none of', ''],
  [{ Endpoint: 'sparql' }, '“Endpoint” is none of', ''],
  [{ src: 'a.ttl' }, '“src” is none of', ''],
  [{ endpoint: 'a.example' }, '“endpoint” should be an address', ''],
  [{ endpoint: null }, '“endpoint” should be an address', ''],
  [{ examplesFile: ['a.ttl'] }, '“examplesFile” should be', ''],
  [{ examplesFile: 'C:\\data\\a.ttl' }, '“examplesFile” should be', ''],
])('in %j the fault is named, the rest is kept, and DBpedia stands in for no data', (given, message, endpoint) => {
  const problems = [expect.stringContaining(message)];
  expect(read({ ...given, examples: ['A'] })).toEqual({ ...DEFAULT_CONFIG, endpoint, examples: ['A'], problems });
});

test('a bad item costs no other item of its list', () => {
  expect(read({ models: ['../gru', 'lstm'], examples: ['A', 7] })).toMatchObject({
    models: ['lstm'],
    examples: ['A'],
    problems: [expect.stringContaining('“models”'), expect.stringContaining('“examples”')],
  });
});

test('what is no object is refused', () => {
  expect(() => read([])).toThrow('should hold an object');
});

test('whatever the fields hold, the config is usable', () => {
  const names = fc.constantFrom('endpoint', 'models', 'examples', 'examplesFile', 'constructor');
  const property = fc.property(fc.dictionary(names, fc.jsonValue()), (given) => {
    const { endpoint, models } = read(given);
    expect(endpoint === DBPEDIA_ENDPOINT && ('endpoint' in given || 'examplesFile' in given)).toBe(false);
    expect([endpoint === '' || URL.canParse(endpoint), typeof models[0]]).toEqual([true, 'string']);
  });
  fc.assert(property, SEEDED);
});
