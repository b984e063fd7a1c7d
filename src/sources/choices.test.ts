import { afterAll, describe, expect, test } from 'vitest';
import { endpointOf, rdfFile } from '../../test/helpers.ts';
import { namesakesFile } from '../../test/namesakes.ts';
import { article, item, wikidataApi } from '../../test/wikidata.ts';
import { DBR, WD } from '../rdf/terms.ts';
import { fileSource } from './files.ts';
import { sourceAt } from './remote.ts';
import { bearersIn, resolve } from './source.ts';

const endpoint = await endpointOf(namesakesFile);
const about = (value) => ({ descriptions: { en: { language: 'en', value } } });
const api = await wikidataApi({
  Q900001: item('Q900001', 'Białystok', about('city in Poland')),
  Q900002: item('Q900002', 'Białystok', about('Wikimedia template')),
  Q900003: item('Q900003', 'Bialystok'),
  Q900004: item('Q900004', 'Category:Białystok'),
});
afterAll(() => [endpoint, api].map(({ close }) => close()));

const entityOf = async (text, source) => (await resolve(text, source)).description?.entity;

describe.each([
  ['a file', await fileSource([namesakesFile])],
  ['an endpoint', sourceAt(endpoint.url)],
])('in %s', (_, source) => {
  test.each([
    ['bialystok', `${DBR}Białystok`],
    ['BIAŁYSTOK', `${DBR}Białystok`],
    ["soren o'hare weiss", `${WD}Q900001`],
    ['Ida Sjoberg', 'http://example.org/ida'],
    ['Ida Sjöberg'.normalize('NFD'), 'http://example.org/ida'],
    ['αθηνα', 'http://example.org/athens'],
    ['societe generale des eaux minerales de vichy', 'http://example.org/vichy'],
    ['Bó Lind', 'http://example.org/bo'],
  ])('%s is found and suggested, and no category or template', async (text, iri) => {
    expect(await entityOf(text, source)).toBe(iri);
    expect((await source.suggest(text.slice(0, -1))).map((choice) => choice.iri)).toEqual([iri]);
  });

  test('each namesake is described, and no two alike', async () => {
    const { choices } = await resolve('asa ek', source);
    for (const offered of [choices, await source.suggest('asa'), await bearersIn(source, 'Åsa Ek')])
      expect(offered.map(({ label, description }) => `${label}: ${description}`).sort()).toEqual([
        'Åsa Ek: potter',
        'Åsa Ek: weaver, http://example.org/a2',
        'Åsa Ek: weaver, http://example.org/a3',
      ]);
    const meanings = (await resolve('Tarn', source)).choices;
    expect(meanings.map(({ description }) => description).sort()).toEqual(['1971 film', 'river']);
  });

  test.each([
    "https://en.wikipedia.org/wiki/Søren_O'Hare,_Jr._(poet)",
    'en.m.wikipedia.org/wiki/S%C3%B8ren_O%27Hare%2C_Jr._%28poet%29#Life',
    'https://en.wikipedia.org/wiki/S%C3%B8ren_O%27Hare,_Jr._(poet)',
  ])('an item is found by %s', async (address) => {
    expect(await entityOf(address, source)).toBe(`${WD}Q900001`);
  });
});

test("an item in Wikidata's JSON is found by its article", async () => {
  const record = item('Q900001', 'AC/DC', { ...article('AC/DC, Live?'), ...about('album') });
  const source = await fileSource([rdfFile('item.json', JSON.stringify(record))]);
  const [found] = await bearersIn(source, 'https://en.wikipedia.org/wiki/AC/DC,_Live%3F');
  expect(found.iri).toBe(`${WD}Q900001`);
});

test('an item that a file only names can be linked to', async () => {
  expect((await fileSource([namesakesFile])).labelled('Human')).toEqual([{ iri: `${WD}Q5`, label: 'human' }]);
});

test("Wikidata's API is searched by the same rules", async () => {
  const source = sourceAt(api.url);
  for (const offered of [await source.suggest('bialy'), (await resolve('bialystok', source)).choices])
    expect(offered.map(({ description }) => description)).toEqual(['city in Poland', 'wd:Q900003']);
  expect(await source.suggest('Category:Bia')).toEqual([]);
});
