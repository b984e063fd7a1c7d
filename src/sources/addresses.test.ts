import { afterEach, expect, test, vi } from 'vitest';
import { DBPEDIA_ENDPOINT, endpointFrom, mixedContent, WIKIDATA_API } from './addresses.ts';
import { LookUp } from './look-up.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['/sparql', 'https://nw.example/sparql'],
  ['ds/query?graph=a.b', 'https://nw.example/app/ds/query?graph=a.b'],
  ['../w/api.php', 'https://nw.example/w/api.php'],
  ['//data.example/sparql', 'https://data.example/sparql'],
  [' HTTP://DBpedia.org:80/sparql/ ', DBPEDIA_ENDPOINT],
  ['http://dbpedia.org/sparql?timeout=5', `${DBPEDIA_ENDPOINT}?timeout=5`],
  ['http://www.wikidata.org/w/api.php', WIKIDATA_API],
  ['http://query.wikidata.org/sparql', 'https://query.wikidata.org/sparql'],
])('the endpoint %j is %s', (text, address) => {
  expect(endpointFrom(text, 'https://nw.example/app/?entity=A')).toBe(address);
});

test.each(['', 'data.example/sparql', 'localhost:8890/sparql', 'two words', 'http://dbpedia.org.example/sparql'])(
  '%j is left as it is',
  (text) => expect(endpointFrom(text, 'https://nw.example/')).toBe(text),
);

test('the commands and the library ask DBpedia over HTTPS too', () => {
  expect(new LookUp({ endpoint: 'http://dbpedia.org/sparql' }).sourceFor('Kyoto').endpoint).toBe(DBPEDIA_ENDPOINT);
});

test.each([
  ['https://nw.example', 'http://data.example/', true],
  ['https://nw.example', 'https://data.example/', false],
  ['https://nw.example', 'http://localhost:8890/', false],
  ['https://nw.example', 'http://127.0.0.1/', false],
  ['http://nw.example', 'http://data.example/', false],
  [undefined, 'http://data.example/', false],
])('from %s, %s is mixed content: %s', (origin, address, isMixed) => {
  vi.stubGlobal('origin', origin);
  expect(mixedContent(new URL(address)) !== undefined).toBe(isMixed);
});
