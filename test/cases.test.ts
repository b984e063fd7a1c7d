// Awkward inputs that users of such tools have reported, through a file and through an endpoint,
// with the shipped model.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { understand } from '../src/facts/understand.ts';
import { formsOf } from '../src/generators/recurrent/forms.ts';
import { summarise } from '../src/pipeline/summarise.ts';
import { DBR } from '../src/rdf/terms.ts';
import { openModel } from '../src/runtime/node.ts';
import { candidates } from '../src/selection/candidates.ts';
import { fileSource } from '../src/sources/files.ts';
import { NotFoundError, resolve } from '../src/sources/source.ts';
import { SparqlSource } from '../src/sources/sparql/source.ts';
import { AWKWARD, described, endpointOf, onDisk, turtle } from './helpers.ts';

const FILM = "Who's Afraid of Virginia Woolf? (film)";
const endpoint = await endpointOf(onDisk(AWKWARD));
afterAll(endpoint.close);

describe.each([
  ['a file', await fileSource([onDisk(AWKWARD)])],
  ['an endpoint', new SparqlSource(endpoint.url)],
])('from %s', (_, source) => {
  const entityOf = async (text) => (await resolve(text, source)).description.entity;

  test.each([
    'Isaac Newton',
    'isaac newton',
    'ISAAC  NEWTON',
    'dbr:Isaac_Newton',
    '<http://dbpedia.org/resource/Isaac_Newton>',
    'https://dbpedia.org/resource/Isaac_Newton',
    'https://dbpedia.org/page/Isaac_Newton',
    'https://en.m.wikipedia.org/wiki/Isaac_Newton#Life',
    'https://en.wikipedia.org/w/index.php?title=Isaac_Newton&oldid=1',
  ])('%s is Isaac Newton, with spaces round it too', async (text) => {
    expect(await entityOf(text)).toBe(`${DBR}Isaac_Newton`);
    expect(await entityOf(`  ${text} `)).toBe(`${DBR}Isaac_Newton`);
  });

  test('a redirect is followed, and reported', async () => {
    const { description } = await resolve('Sir_Isaac_Newton', source);
    expect(description.entity).toBe(`${DBR}Isaac_Newton`);
    expect(description.warnings).toEqual(['Redirected from Sir Isaac Newton to Isaac Newton.']);
  });

  test('a disambiguation page gives its choices and no description', async () => {
    expect(await resolve('Newton', source)).toEqual({
      kind: 'choices',
      name: 'Newton',
      choices: [
        { iri: `${DBR}Isaac_Newton`, label: 'Isaac Newton', description: 'scientist' },
        { iri: `${DBR}Newton_(unit)`, label: 'Newton (unit)' },
      ],
    });
  });

  const encoded = 'Who%27s_Afraid_of_Virginia_Woolf%3F_%28film%29';
  test.each([FILM, encoded, `https://en.wikipedia.org/wiki/${encoded}`, DBR + FILM.replaceAll(' ', '_')])(
    '%s is found',
    async (text) => {
      expect(await entityOf(text)).toBe(`${DBR}Who's_Afraid_of_Virginia_Woolf%3F_(film)`);
    },
  );

  test.each(['Łódź', 'Łódź'.normalize('NFD'), encodeURIComponent('Łódź'), encodeURIComponent(`${DBR}Łódź`), 'łódź'])(
    '%s is found',
    async (text) => {
      expect(await entityOf(text)).toBe(`${DBR}Łódź`);
    },
  );

  test('a name is found whatever its capitals', async () => {
    expect(await entityOf('paul mccartney')).toBe(`${DBR}Paul_McCartney`);
  });

  test.each(['x> } DROP ALL #', 'http://x.example/a>}', 'a" } #', 'a\\u0022 } #'])(
    '%s is merely not found',
    async (text) => {
      await expect(resolve(text, source)).rejects.toThrow(NotFoundError);
    },
  );

  test('the start of a name suggests it', async () => {
    expect(await source.suggest('isaac n')).toEqual([
      { iri: `${DBR}Isaac_Newton`, label: 'Isaac Newton', description: 'scientist' },
    ]);
  });

  test.each(['Isaac Newton', 'W. B. Yeats', 'Augustus'])('%s has the same description as from a file', async (name) => {
    expect((await resolve(name, source)).description).toEqual(await described(name));
  });
});

describe('the shipped model', () => {
  let model;
  beforeAll(async () => {
    model = await openModel('gru');
  });
  const texts = async (name) =>
    (await summarise(await described(name), model, { width: 10 })).hypotheses.map(({ text }) => text);
  const sayable = async (name, property) =>
    candidates(understand(await described(name)))
      .statements.filter((statement) => statement.property === property)
      .flatMap(({ value }) => formsOf(value).map(({ text }) => text));

  test('makes up no birth year for Newton, and reads his unpadded date', async () => {
    const all = await texts('Isaac Newton');
    expect(all[0]).toMatch(/31 March 1727|March 31, 1727/);
    for (const text of all) expect(text.replace(/31 March 1727|March 31, 1727|1727/, '')).not.toMatch(/\d|January/);
  });

  test('says 63 BC and AD 14', async () => {
    const all = await texts('Augustus');
    expect(all[0]).toMatch(/63 BC.*AD 14/);
    for (const text of all) expect(text).not.toMatch(/1914|-63|0063/);
  });

  test('keeps the name of Yeats whole, and his year a year', async () => {
    const all = await texts('W. B. Yeats');
    expect(all[0]).toMatch(/^W\. B\. Yeats \(born 1865\) was /);
    for (const text of all) expect(text).not.toMatch(/January|__1|220|33,?683|イェイツ/);
  });

  test('can say money, time and area only in their proper units', async () => {
    expect(await sayable(FILM, 'budget')).toEqual(['$7.5 million']);
    expect(await sayable(FILM, 'runtime')).toEqual(['132 minutes']);
    expect(await sayable('Łódź', 'areaTotal')).toEqual(['293.25 km²']);
    for (const text of [...(await texts(FILM)), ...(await texts('Łódź'))])
      expect(text).not.toMatch(/e\+|7,?920|7,?500/);
  });

  test('guesses no pronoun', async () => {
    for (const text of await texts('Paul McCartney')) expect(text).not.toMatch(/\b(he|she|his|her|him)\b/i);
  });
});

describe('the Writer', () => {
  let model;
  beforeAll(async () => {
    model = await openModel('writer');
  });
  const text = async (name, file, options) =>
    (await summarise(await described(name, file), model, options)).hypotheses[0].text;

  test.each([
    ['Isaac Newton', /^Isaac Newton \(died 31 March 1727\) was an English physicist/, /January|\b[Hh](e|is)\b/],
    ['Augustus', /^Augustus \(63 BC – AD 14\) was /, /1914|-63/],
    ['W. B. Yeats', /^W\. B\. Yeats \(born 1865\) was a poet\b/, /January|__1|220|33,?683/],
    [FILM, /\$7\.5 million/, /7,?920/],
    ['Łódź', /293\.25 km²/, /e\+/],
    ['Paul McCartney', /^Paul McCartney \(born 18 June 1942\) is /, /\b(he|she|his|her|him)\b/i],
  ])('formats the values of %s', async (name, right, wrong) => {
    const own = await text(name);
    expect(own).toMatch(right);
    expect(own).not.toMatch(wrong);
  });

  test.each([
    ['dbo:restingPlace', /(was buried in|resting place (is|was)) Kew\.$/],
    ['<https://a.example/landingPlace>', /landing place (of \S+ )?(is|was) Kew\.$/],
  ])('keeps %s a noun', async (predicate, right) => {
    const file = turtle(`dbr:X a dbo:Scientist ; ${predicate} dbr:Kew .`);
    expect(await text('X', file, { pinned: [1] })).toMatch(right);
  });

  test('works outside DBpedia, shows a label as it is, and leaves out what has no name', async () => {
    const file = turtle(`PREFIX ex: <https://shop.example/> ex:v2 a ex:Vase ; rdfs:label "Vase <i>2</i> & lid"@mul ;
      ex:madeOf ex:c ; ex:glazedIn "1802"^^xsd:gYear ; ex:potter [] . ex:c rdfs:label "clay"@en .`);
    const own = await text('https://shop.example/v2', file);
    expect(own).toMatch(/^Vase <i>2<\/i> & lid is a vase\.(?=.* made of clay)(?=.* glazed in 1802)/);
    expect(own).not.toMatch(/potter|_:/);
  });

  test('says all of seven selected facts', async () => {
    const names = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'];
    const file = turtle(
      names.map((name, at) => `dbr:X <https://a.example/${name}Keeper> dbr:Value_${at} .`).join('\n'),
    );
    expect((await text('X', file, { length: 7 })).match(/Value \d/g).sort()).toEqual(
      names.map((_, at) => `Value ${at}`),
    );
  });
});
