import jsonld from 'jsonld';
import { expect, test } from 'vitest';
import { rdfFile } from '../../test/helpers.ts';
import { LINKED_ART_CONTEXT } from '../rdf/linked-art.ts';
import { toTriple } from '../rdf/ntriples.ts';
import { localName, XSD } from '../rdf/terms.ts';
import { readFiles } from './read-files.ts';

const json = (name, document) => rdfFile(name, JSON.stringify(document));
const read = (document, options) => readFiles([json('a.jsonld', document)], options);
const schema = (fields) => ({ '@context': 'https://schema.org', ...fields });
/** IRIs and blank nodes are in angle brackets. */
const values = ({ triples }, name) =>
  triples.filter((t) => localName(t.predicate) === name).map((t) => (t.datatype ? t.object : `<${t.object}>`));

const LINKED_ART = 'https://linked.art/ns/v1/linked-art.json';
const VASE = {
  '@context': LINKED_ART,
  id: 'urn:vase',
  type: 'HumanMadeObject',
  _label: 'Vase',
  part: [{ type: 'HumanMadeObject', _label: 'Lid' }],
  identified_by: [{ type: 'Name', content: 'Blue Vase', part: [{ type: 'Name', content: 'Blue' }] }],
  attributed_by: [{ type: 'AttributeAssignment', assigned_property: 'part_of' }],
  produced_by: { type: 'Production', part: [{ type: 'Production', carried_out_by: ['urn:ida'] }] },
};

const FEATURES = {
  '@context': [
    { '@vocab': 'urn:x:', '@language': 'en', gone: 'urn:x:gone' },
    {
      gone: null,
      steps: { '@container': '@list' },
      title: { '@container': '@language' },
      madeBy: { '@reverse': 'urn:x:made' },
      day: { '@type': `${XSD}date` },
      inner: { '@context': { '@vocab': 'urn:y:' } },
      Box: { '@context': { size: 'urn:z:size' } },
    },
  ],
  '@graph': [
    { '@id': '_:a', '@type': ['Box', '_:kind'], size: 3, inner: { size: true }, other: { size: 'big' }, gone: 1 },
    { '@id': '#b', title: { fr: 'Boîte', de: 'Kiste' }, madeBy: [{ '@id': '_:a' }, { day: '2001-02-03' }] },
    { '@id': 'urn:g', '@graph': { '@id': 'c', size: 1 }, '@included': { '@id': '/d', size: 2 } },
    { '@id': 'urn:list', steps: ['one', { '@id': '#b' }], none: { '@list': [] } },
  ],
};

test.each([
  ['Linked Art', VASE],
  ['several records', [VASE, { ...VASE, id: 'urn:jug' }]],
  ['the features of JSON-LD', FEATURES],
])("%s gives the triples and the blank nodes' numbers that jsonld.js gives", async (_, document) => {
  const documentLoader = async (documentUrl) => ({ documentUrl, document: LINKED_ART_CONTEXT });
  const quads = await jsonld.toRDF(document, { base: 'file:///a.jsonld', documentLoader });
  const lines = (triples) => triples.map((triple) => JSON.stringify(triple).replaceAll('_:f0_', '_:')).sort();
  const { triples, warnings } = await read(document);
  expect(lines(triples)).toEqual(lines(quads.map(toTriple)));
  expect(warnings).toEqual([]);
});

test("the Getty's address for Linked Art is built in, and so are the terms of its drafts", async () => {
  const { _label, ...draft } = { ...VASE, type: 'ManMadeObject', label: 'Vase' };
  const getty = 'https://static.getty.edu/contexts/linked.art/ns/v1.1.0/linked-art.json';
  const expected = new Set((await read(VASE)).triples);
  expect(new Set((await read({ ...draft, '@context': getty })).triples)).toEqual(expected);
});

test.each([
  'http://schema.org/',
  'https://www.schema.org',
  'schema.org',
  'https://schema.org/docs/jsonldcontext.json',
  { '@vocab': 'https://schema.org' },
  ['http://www.schema.org/', { more: 'urn:more' }],
])("%j is schema.org's context", async (context) => {
  const fields = { '@type': 'https://schema.org/Book', author: 'Ann Lee', url: 'https://x.example/' };
  expect(
    (await read({ '@context': context, ...fields })).triples.map((t) => [t.predicate, t.object, t.datatype]),
  ).toEqual([
    [expect.stringMatching(/#type$/), 'http://schema.org/Book', undefined],
    ['http://schema.org/author', 'Ann Lee', `${XSD}string`],
    ['http://schema.org/url', 'https://x.example/', undefined],
  ]);
});

test.each([
  ['license', ['MIT', 'https://x.example/mit'], ['MIT', '<https://x.example/mit>']],
  ['image', ['/a.jpg', 'A blue vase', ''], ['<file:///a.jpg>', 'A blue vase', '']],
  ['sameAs', '@ann', ['@ann']],
  ['availability', 'https://schema.org/InStock', ['<http://schema.org/InStock>']],
  ['actor', ['Zoe', 'Ann', { '@id': 'urn:mo' }, 'Bo'], ['Zoe', 'Ann', '<urn:mo>', 'Bo']],
  ['ratingValue', [4.5, 1.004, 0, false], ['4.5', '1.004', '0', 'false']],
  ['dct:title', 'Vase', ['Vase']],
])("schema.org's %s of %j is read as it was meant", async (key, value, expected) => {
  expect(values(await read(schema({ [key]: value })), localName(key))).toEqual(expected);
});

test('a long integer keeps its digits', async () => {
  const file = rdfFile('a.json', '{"urn:n": [12345678901234567891, 0.12345678901234567, "a, 12345678901234567891]"]}');
  expect(values(await readFiles([file]), 'n')).toEqual([
    '12345678901234567891',
    '0.12345678901234566',
    'a, 12345678901234567891]',
  ]);
});

test.each([[{ '@id': '' }], [{ id: 1 }], [{ '@id': null, '@type': '' }]])('two things with %j stay two', async (id) => {
  const { triples } = await read([schema({ ...id, name: 'A' }), schema({ ...id, name: 'B' })]);
  expect(new Set(triples.map(({ subject }) => subject)).size).toBe(2);
});

test('a node whose id holds a space is kept', async () => {
  const { triples } = await read(
    ['ida berg', 'https://x.example/bo lund'].map((id) => schema({ '@id': id, name: 'A' })),
  );
  expect(triples.map(({ subject }) => subject)).toEqual(['file:///ida%20berg', 'https://x.example/bo%20lund']);
});

test('what is left out is named', async () => {
  const { warnings } = await read([schema({ name: 'A', 'date of birth': 1, '@Type': 'Person' }), 'stray', { age: 3 }]);
  expect(warnings).toEqual([
    'Left out of a.jsonld, as keys that its @context does not define: “@Type”, “date of birth”, “age”.',
    'Left out of a.jsonld, as values that JSON-LD has no place for: “stray”.',
  ]);
});

test('a long graph is read whole, and its blank nodes meet across it', async () => {
  const graph = Array.from({ length: 450 }, (_, at) => ({ '@id': `urn:${at}`, maker: { '@id': '_:ida' } }));
  expect(values(await read(schema({ '@graph': graph })), 'maker')).toEqual(Array(450).fill('<_:f0_b0>'));
});

test('each of JSON lines is a document, and a bad line costs only itself', async () => {
  const line = (name) => `${JSON.stringify(schema({ '@id': '_:b0', name }))}\r\n`;
  const { triples, warnings } = await readFiles([rdfFile('a.ndjson', line('A'), '{"oops\n\n', line('B'))]);
  expect(triples.map(({ subject, object }) => subject + object)).toEqual(['_:f0_b0A', '_:f0_b1B']);
  expect(warnings).toEqual(['Skipped 1 malformed line in a.ndjson.']);
});

test('an array of JSON-LD that is cut short says so', async () => {
  const { warnings } = await readFiles([rdfFile('a.json', '[\n{"urn:p": 1},\n')]);
  expect(warnings).toEqual(['a.json is cut short: its array has no end.']);
});

const ONE = 'https://one.example/terms/context.json';
const TWO = 'https://two.example/context.json';
const data = (context, name = 'a.json') => json(name, { '@context': context, name: 'A' });
const contextFile = (name, vocabulary, more) => json(name, { '@context': { '@vocab': vocabulary }, ...more });
const outcome = async (files, options) => {
  const { triples, warnings } = await readFiles(files, options);
  return [...triples.map(({ predicate }) => predicate), ...warnings];
};

test.each([
  ['by its name', [data(ONE), contextFile('Context.jsonld', 'urn:1:')], ['urn:1:name']],
  ['by a relative address', [contextFile('terms.json', 'urn:1:'), data('./terms.json')], ['urn:1:name']],
  [
    'as the only one, with a warning',
    [data(ONE), contextFile('mine.json', 'urn:1:')],
    ['urn:1:name', `mine.json was taken for the context ${ONE}.`],
  ],
  [
    'by the address that it states',
    [
      data(ONE),
      data(TWO, 'b.json'),
      contextFile('x.json', 'urn:2:', { '@id': TWO }),
      contextFile('y.json', 'urn:1:', { '@id': ONE }),
    ],
    ['urn:1:name', 'urn:2:name'],
  ],
  [
    'never in place of a built-in one',
    [data('https://schema.org'), contextFile('mine.json', 'urn:1:')],
    ['http://schema.org/name', 'mine.json is a JSON-LD context that no file needed.'],
  ],
])('a context file is matched %s', async (_, files, expected) => {
  expect(await outcome(files)).toEqual(expected);
});

test.each([
  ['none', [data(ONE)], /Save that context as context\.jsonld and open it together with the data/],
  [
    'one for two addresses',
    [data([ONE, TWO]), contextFile('context.json', 'urn:1:')],
    /could be the context .*one.* or .*two/,
  ],
  [
    'two for one address',
    [data(ONE), contextFile('context.json', 'urn:1:'), contextFile('context.jsonld', 'urn:2:')],
    /could be context\.json or/,
  ],
  [
    'two of other names',
    [data(ONE), contextFile('x.json', 'urn:1:'), contextFile('y.json', 'urn:2:')],
    /is not fetched/,
  ],
  ['no data', [contextFile('x.json', 'urn:1:')], /x\.json is a JSON-LD context/],
])('context files are not guessed at: %s', async (_, files, message) => {
  await expect(readFiles(files)).rejects.toThrow(message);
});

test('contexts are given by address, and one call leaves nothing for the next', async () => {
  const files = [data({ '@import': ONE })];
  expect(await outcome(files, { contexts: { [ONE]: { '@context': { name: 'urn:1' } } } })).toEqual(['urn:1']);
  expect(await outcome(files, { contexts: { [ONE.replace('https', 'http')]: { name: 'urn:2' } } })).toEqual(['urn:2']);
});

test("a relative vocabulary is each file's own", async () => {
  expect(await outcome(['a.json', 'b.json'].map((name) => data({ '@vocab': '#' }, name)))).toEqual([
    'file:///a.json#name',
    'file:///b.json#name',
  ]);
});

const script = (text) => `<script type="application/ld+json">${text}</script>`;
const page = (...parts) => rdfFile('a.html', '<!doctype html>\n<title>A page</title>\n', ...parts);
const CAFE = JSON.stringify(schema({ name: 'Café "Salt & Pepper"; // 1,]', url: 'https://x.example/?a=1&copy=2' }));

test.each([
  ['among other scripts', page('<script>let a = "<b>";</script>', script(''), script(CAFE))],
  ['beside one in a comment', page(`<!-- ${script('{"urn:p": 1}')} -->`, script(CAFE))],
  ['with its tag in capitals', page(`<SCRIPT id=a TYPE='Application/LD+JSON; charset=utf-8'>${CAFE}</SCRIPT>`)],
  ['in CDATA', page(script(`//<![CDATA[\n${CAFE}\n//]]>`))],
  ['in CDATA between comments', page(script(`/*<![CDATA[*/${CAFE}/*]]>*/`))],
  ['in an HTML comment', page(script(`<!-- ${CAFE} -->`))],
  [
    'with comments, a last comma and a semicolon',
    page(script(`<!-- Ours -->// "Ours\n${CAFE.replace(/}$/, ', /* end */ };')}`)),
  ],
  ['with a line break in a string', page(script(CAFE.replace('Salt ', 'Salt\r\n')))],
  ['with entities', page(script(CAFE.replace('é', '&#233;').replace(' & ', ' &amp; ').replaceAll('\\"', '&quot;')))],
  ['escaped whole', page(script(CAFE.replaceAll('&', '&amp;').replaceAll('"', '&quot;')))],
  ['in Latin-1', page('<meta charset="iso-8859-1">', Buffer.from(script(CAFE), 'latin1'))],
  ['in a fragment', rdfFile('A.HTM', script(CAFE))],
  ['in a page with no extension', rdfFile('a', `<!-- saved -->\n<html lang="en">${script(CAFE)}`)],
])('a script %s gives the triples of its JSON-LD', async (_, file) => {
  expect(await readFiles([file])).toEqual(await readFiles([rdfFile('a.jsonld', CAFE)]));
});

test("a page's scripts share its base, and a broken one is a warning", async () => {
  const result = await readFiles([
    page(
      script(JSON.stringify(schema({ '@graph': [{ name: 'A', author: { '@id': '#ann' } }] }))),
      `<base href="https://x.example/books/">\n${script('{"name": "B" "url"')}\n`,
      script(JSON.stringify(schema({ name: 'C', image: 'c.jpg' }))),
    ),
  ]);
  expect(['name', 'author', 'image'].flatMap((name) => values(result, name))).toEqual([
    'A',
    'C',
    '<https://x.example/books/#ann>',
    '<https://x.example/books/c.jpg>',
  ]);
  expect(result.warnings).toEqual([expect.stringMatching(/^The script on line 4 of a\.html cannot be read/)]);
});

test.each([
  [page('<p itemscope>A</p>'), /a\.html is a web page with no JSON-LD/],
  [page(script('{"name": ')), /The script on line 3 of a\.html cannot be read as JSON-LD/],
])('a page with nothing to read is refused (%#)', async (file, message) => {
  await expect(readFiles([file])).rejects.toThrow(message);
});
