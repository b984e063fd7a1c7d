// A user's lexicon: that each mistake is named with its place, and that each field does what the manual says.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Parser } from 'n3';
import { afterAll, describe, expect, test } from 'vitest';
import { saved } from '../../test/cli.ts';
import { COLLECTION, EXAMPLES, endpointOf, onDisk, rdfFile } from '../../test/helpers.ts';
import { summarise } from '../library/node.ts';
import { parseLexicon, readLexicon } from './own.ts';

describe('a mistake', () => {
  const entry = (given) => ({ predicates: { 'dc:a': given } });
  test.each([
    [[], ': It should be an object in { }.'],
    [{ version: 2 }, 'it is of version 2'],
    [{ version: '1' }, 'at version: It should be 1.'],
    [{ leaveout: [] }, 'at leaveout: There is no such field. Is it “leaveOut”?'],
    [{ labels: 'dc:title' }, 'at labels: It should be a list in [ ].'],
    [{ labels: ['dc:title', []] }, 'at labels → item 2: It is empty.'],
    [{ labels: [['dc:title', 'x:y']] }, 'at labels → item 1 → item 2: The prefix “x” is not declared'],
    [{ prefixes: { 'm:': 'urn:m:' } }, 'at prefixes → m:: A prefix is one word'],
    [{ prefixes: { m: '<https://m.example/>' } }, 'at prefixes → m: It should be an IRI'],
    [{ paths: { $a: 'dc:a' } }, 'without its $'],
    [{ style: { dates: 'ymd' } }, 'at style → dates: It should be "dmy" or "mdy".'],
    [{ types: ['[dc:a]'] }, 'at types → item 1: The path is only a condition'],
    [{ predicates: { 'dc:*': false } }, 'only under “leaveOut”'],
    [entry(true), 'at predicates → dc:a: It should be a text in quotes, false or an object in { }.'],
    [entry('was made by'), 'A clause needs _ for its value.'],
    [entry('makr'), 'There is no meaning “makr”. Is it “maker”?'],
    [entry('gave _ to _'), 'A clause has one _'],
    [entry('It was made by _'), 'starts with its verb'],
    [entry('was made by _.'), 'no full stop'],
    [entry('was made\nby _'), 'on one line'],
    [entry({ claus: 'has _' }), 'at predicates → dc:a → claus: There is no such field. Is it “clause”?'],
    [entry({ clause: { clause: 'has _', mny: 'have _' } }), 'clause → mny: There is no such field. Is it “many”?'],
    [entry({ clause: { clause: 'has _', many: 'have' } }), 'clause → many: A clause has one _'],
    [entry({ yes: 'is _' }), 'yes: It has no _'],
    [entry({ no: '' }), 'no: It starts with its verb'],
    [entry({ most: 1.5 }), 'most: It should be a whole number.'],
    [entry({ for: { thing: 10 } }), 'for → thing: Too big'],
    [entry({ for: { persn: 5 } }), 'for → persn: There is no kind “persn”. Is it “person”?'],
    [entry({ topic: 'x' }), 'topic: It should be "status", "origin"'],
    [entry({ refuse: '(' }), 'refuse: This is not a regular expression.'],
    [entry({ byValue: { '(': 'has _' } }), 'byValue → (: This is not a regular expression.'],
    [entry({ yieldsTo: ['makr'] }), 'yieldsTo → item 1: There is no meaning'],
    [entry({ after: { made: 'by' } }), 'after → made: A clause has one _'],
    [entry({ early: { before: 1, for: ['x'], clause: 'has _' } }), 'early → for → item 1: There is no kind'],
    [entry({ start: 'x:y' }), 'start: The prefix “x”'],
    [{ meanings: { makr: { most: 1 } } }, 'A new meaning needs a clause. Is it “maker”?'],
    [{ meanings: { made_by: { clause: 'is by _' } } }, "A meaning's name has no _"],
    [{ classes: { Vase: {} } }, 'at classes → Vase: “Vase” is neither'],
    [{ classes: { 'dc:A': { kind: 'vase' } } }, 'kind: There is no kind “vase”'],
    [{ leaveOut: ['x:*'] }, 'at leaveOut → item 1: The prefix “x”'],
    [{ leaveOut: ['shelfMark'] }, 'There is no meaning “shelfMark”'],
    [{ order: ['dc:*'] }, 'only under “leaveOut”'],
    [{ units: { cubit: 'cb' } }, 'There is no unit “cubit”'],
  ])('in %j is named', async (given, message) => {
    await expect(parseLexicon(given)).rejects.toThrow(message);
    await expect(parseLexicon(JSON.stringify(given, null, 1), 'a.json')).rejects.toThrow(/^a\.json, line \d+/);
  });

  test.each(['\n', '\r\n', '\r'])('has its line, in a file whose lines end in %j', async (end) => {
    const faultOf = (...lines) =>
      readLexicon(rdfFile('a.json', '\uFEFF', lines.join(end))).catch(({ message }) => message);
    expect(await faultOf('{', '"order": [],', '}')).toMatch(/^a\.json, line 3: this is not JSON/);
    expect(await faultOf('{', '“order”: []}')).toMatch(/^a\.json, line 2: this is not JSON/);
    expect(await faultOf('{"order": [],', '"types": [],', '"order": [', '"nothing"]}')).toMatch(
      /^a\.json, line 3, at order: It is given twice/,
    );
    expect(await faultOf('{"labels": [', '"dc:a",', '"x:a"],', '"order": ["y:a"]}')).toMatch(
      /^a\.json, line 3, at labels → item 2: .*\na\.json, line 4, at order → item 1: .*$/,
    );
  });

  test('past the tenth is only counted', async () => {
    await expect(parseLexicon({ labels: Array(13).fill('x:y') })).rejects.toThrow(/item 10: .*\nThere are 3 more\.$/);
  });
});

const quadsOf = (path) => new Parser().parse(readFileSync(path, 'utf8'));
const prefixes = { m: 'https://museum.example/terms/', id: 'https://museum.example/id/' };
const endpoint = await endpointOf(onDisk(COLLECTION), onDisk(EXAMPLES));
afterAll(endpoint.close);
const [own, known] = [COLLECTION, EXAMPLES].map(quadsOf);
const textOf = async (entity, lexicon, options) =>
  (await summarise(entity, { model: 'plain', lexicon: { prefixes, ...lexicon }, ...options })).text;
const HARBOUR = 'Harbour at Dusk';
const say = (predicates, more) => ({ predicates, ...more });

describe.each([
  ['a file', own, known],
  ['an endpoint', undefined, undefined],
])('from %s', (_, ownQuads, knownQuads) => {
  const from = (quads) => (quads ? { quads } : { endpoint: endpoint.url });
  test.each([
    [{ labels: ['m:shelfMark', 'm:name'] }, 'R2/14', /^R2\/14 is /],
    [{ labels: [['m:title', 'm:shelfMark']] }, `${prefixes.id}1`, /^Harbour at Dusk R2\/14 is /],
    [{ names: { 'id:p1': 'I. Halvorsen' } }, HARBOUR, /by I\. Halvorsen/],
    [{ classes: { 'm:Obj3D': { noun: 'figurehead', kind: 'artwork' } } }, 'Lady of the North', /an oak figurehead/],
    [{ types: ['m:acquisition/m:method'] }, 'Lady of the North', /^Lady of the North is an? (\w+ )?gift/],
    [{ nouns: { '[m:material = "oak"]': 'carving' } }, 'Lady of the North', /^Lady of the North is an? (\w+ )?carving/],
    [say({ 'm:acquisition[m:method = "gift"]/m:party': 'was given by _' }), HARBOUR, /given by Lars Berg/],
    [say({ 'm:acquisition[m:method = "gift"]/m:party': 'was given by _' }), 'Drying the Nets', /^(?!.*given)/],
    [say({ $got: 'arrived in _' }, { paths: { got: 'm:acquisition/m:date' } }), HARBOUR, /arrived on 14 May 1923/],
    [say({ '^m:creator': 'paints _' }), 'Ingrid Halvorsen', /painted Drying the Nets and Harbour at Dusk/],
    [say({ 'm:completed': 'made' }), HARBOUR, /is an 1887 painting/],
    [say({ 'm:shelfMark': { label: 'position' } }), HARBOUR, /ts position is R2\/14/],
    [say({ 'm:onDisplay': { yes: 'is on show', no: 'is in store' } }), 'Drying the Nets', /is in store/],
    [say({ 'm:onDisplay': { yes: 'is on show' } }), HARBOUR, /is on show/],
    [say({ 'm:onDisplay': { yes: 'is on show' } }), 'Drying the Nets', /^(?!.*(show|display))/],
    [say({ 'm:onDisplay': 'shown' }, { meanings: { shown: { yes: 'is on show' } } }), HARBOUR, /is on show/],
    [{ meanings: { maker: { clause: 'is the work of _' } } }, HARBOUR, /is the work of Ingrid Halvorsen/],
    [say({ 'm:shelfMark': false }), HARBOUR, /^(?!.*R2).*73 cm/],
    [{ leaveOut: ['maker', 'm:size'] }, HARBOUR, /^(?!.*(Ingrid|73)).*R2/],
    [
      say({ 'm:size': 'is _ high' }, { leaveOut: ['m:*'] }),
      HARBOUR,
      /^Harbour at Dusk is a painting\. It is 73 cm high\.$/,
    ],
    [{ order: ['m:size', 'm:shelfMark', 'm:completed'] }, HARBOUR, /73 cm.*R2.*1887/],
    [{ style: { units: 'imperial' } }, HARBOUR, /^(?!.*cm).*(inches|feet|ft|in\b)/],
    [{ style: { dates: 'mdy' } }, 'Ingrid Halvorsen', /\(February 9, 1851 – November 3, 1922\)/],
  ])('%j words %s', async (lexicon, entity, text) => {
    expect(await textOf(entity, lexicon, from(ownQuads))).toMatch(text);
  });

  test.each([
    [say({ 'dbo:birthPlace': 'hails from _' }), 'Ada Lovelace', /^(?!.*born in).*hailed from London/],
    [{ leaveOut: ['birthPlace', 'deathDate'] }, 'Ada Lovelace', /^(?!.*(born in|1852))/],
    [{ names: { 'dbr:London': 'Londinium' } }, 'Ada Lovelace', /born in Londinium/],
    [say({ 'dbo:viafId': 'has the VIAF number _' }), 'Alan Turing', /had the VIAF number 41887917/],
    [{ meanings: { education: { clause: 'was educated at _' } } }, 'Alan Turing', /was educated at King's College/],
    [
      say({ 'dbo:deathPlace': 'died in _', 'dbo:birthPlace': 'was born in _' }, { order: ['dbo:deathPlace'] }),
      'Ada Lovelace',
      /died in London.*born in/,
    ],
  ])("%j words DBpedia's %s", async (lexicon, entity, text) => {
    expect(await textOf(entity, lexicon, from(knownQuads))).toMatch(text);
  });
});

test("a lexicon words Wikidata's items too", async () => {
  const text = await textOf('Q8413', say({ 'wdt:P19': 'hails from _' }, { leaveOut: ['wdt:P22'] }), { quads: known });
  expect(text).toMatch(/^(?!.*Constantius).*hailed from Niš/);
});

test("the manual's example gives the text that it shows", async () => {
  const [, lexicon, text] = /```json\n(.*?)```\n\n> (.*?)\n/s.exec(readFileSync('docs/lexicon.md', 'utf8'));
  expect((await summarise(HARBOUR, { quads: own, model: 'plain', lexicon })).text).toBe(text);
});

test('a value has the years, and the standing, that its entry gives it', async () => {
  const quads = new Parser().parse(`PREFIX m: <${prefixes.m}>
    m:bo a m:Person ; m:name "Bo Lund" ; m:post [ m:at "Nordlys" ; m:from "1990" ; m:to "1995" ] .
    m:dusk a m:Painting ; m:name "Dusk" ; m:hand m:bo .`);
  const lexicon = say({
    'm:post/m:at': { meaning: 'worksFor', start: 'm:from', end: 'm:to' },
    'm:hand': { meaning: 'maker', is: 'attributed' },
  });
  expect(await textOf('Bo Lund', lexicon, { quads })).toContain('worked for Nordlys from 1990 to 1995');
  expect(await textOf('Dusk', lexicon, { quads })).toContain('attributed to Bo Lund');
});

test('a noun for a class leaves it of its kind', async () => {
  const quads = new Parser().parse(
    'PREFIX s: <http://schema.org/> <urn:a> a s:Painting; s:name "Dusk"; s:creator "Bo Lund".',
  );
  const text = await textOf('Dusk', { classes: { 'schema:Painting': { noun: 'nocturne' } } }, { quads });
  expect(text).toBe('Dusk is a nocturne by Bo Lund.');
});

describe.each(['plain', 'writer'])('“%s”', (model) => {
  test.each([
    'came from _ [sic] for $& and $1 <b>&amp;</b>',
    'was “bought” (in 1920) from _, "the elder"',
    'came via <2> from _ — {x} `y` \\n',
    'was lent by _; 50% off 😀',
    'has a donor (_) in 東京',
    'is _-funded',
    "came from _'s estate",
    'was l’achat de “_”',
  ])('says “%s” as it is typed', async (clause) => {
    const lexicon = say({ 'm:acquisition/m:party': clause }, { leaveOut: ['m:*'] });
    expect(await textOf(HARBOUR, lexicon, { quads: own, model })).toContain(clause.split('_').join('Lars Berg'));
  });

  test('keeps the order', async () => {
    const predicates = { 'm:creator': 'was painted by _', 'm:onDisplay': { yes: 'is on show' }, 'm:size': 'is _ high' };
    const text = await textOf(HARBOUR, say(predicates, { order: ['m:onDisplay', 'm:size'] }), { quads: own, model });
    expect(text).toMatch(/on show.*73 cm high.*ainted by/);
  });
});

test("the library takes a lexicon's text, path or URL, and its options go before the lexicon's style", async () => {
  const json = JSON.stringify({ names: { [`${prefixes.id}p1`]: 'I. Halvorsen' }, style: { dates: 'mdy' } });
  const path = saved('own.json', json);
  const written = (options) => summarise(`${prefixes.id}p1`, { quads: own, model: 'plain', ...options });
  for (const lexicon of [json, path, pathToFileURL(path)])
    expect((await written({ lexicon })).text).toMatch(/^I\. Halvorsen \(February 9, 1851/);
  expect((await written({ lexicon: json, dates: 'dmy' })).text).toMatch(/^I\. Halvorsen \(9 February 1851/);
  await expect(written({ lexicon: 'gone.json' })).rejects.toThrow('There is no file gone.json.');
  await expect(written({ units: 'cubits' })).rejects.toThrow('“units” should be metric or imperial');
});
