import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { rdfFile } from '../../test/helpers.ts';
import { readInput } from './typed-input.ts';
import { readWebNlg } from './webnlg.ts';

const rows = (text) =>
  readInput(text).propositions.map(({ subject, predicate, object }) =>
    [subject.text, predicate, object.text].join('/'),
  );

test.each([
  ['Oslo | isPartOf | Norway', ['Oslo/is part of/Norway']],
  ['\uFEFF# a note\r\n\r\nOslo|motto|"a | b"\r\n', ['Oslo/motto/a | b']],
  ['Star Wars: Andor | genre | Drama', ['Star Wars: Andor/genre/Drama']],
  ['dbr:Cain_\\(band\\) a dbo:RockBand ; dbo:runtime 7920.0 .', ['Cain/type/rock band', 'Cain/runtime/7920.0 seconds']],
  ['<urn:x> rdfs:label "A | B" ; :made "1802-03-04"^^xsd:date .', ['A | B/made/March 4, 1802']],
  [':a :b :c . # a | b | c', ['a/b/c']],
  ["# it's\r\n<urn:x#a> <urn:x#b> :c ;# x | y\r\n :d :e .#|", ['a/b/c', 'a/d/e']],
  ["@prefix s: <urn:s#> . # s | t\ns:a s:b 'x | y' .", ['a/b/x | y']],
  [':a :b """x "1"\n| y # z""" .', ['a/b/x "1" | y # z']],
  ["PREFIX s: <urn:s#>\ns:a s:b '''it's\n| y''' .", ["a/b/it's | y"]],
  ['[ rdfs:label "A" ; :b :c ] . # |', ['A/b/c']],
  ['Re:Zero #1 | author | Tappei', ['Re:Zero #1/author/Tappei']],
  ["'Tis: A Memoir | author | Frank O'Neil", ["'Tis: A Memoir/author/Frank O'Neil"]],
  [':a :v 3.0 ; :on "2023-02-31"^^xsd:date .', ['a/v/3.0', 'a/on/2023-02-31']],
  [':p1 rdfs:label "Ann" ; :knows :p2 . :p2 rdfs:label "Ann" .', ['Ann (p1)/knows/Ann (p2)']],
  ['dbr:Dune_\\(film\\) dbo:basedOn dbr:Dune_\\(novel\\) .', ['Dune (film)/based on/Dune (novel)']],
])('%j is read', (text, expected) => {
  expect([rows(text), readInput(text).mistakes]).toEqual([expected, []]);
});

test.each([
  ['a | b | c\nOslo | Norway', 2, /has 2 parts/],
  ['\n\na |  | c', 3, /no predicate/],
  ['a | b | ""', 1, /no object/],
  ['just words', 1, /has 1 part\b/],
  [':a :b :c .\n:a foo:b :c .', 2, /Undefined prefix "foo:"/],
  [':a :b :c .\n:a :b\n\n', 2, /not valid Turtle/],
  [':a :b :c .\n:a :b # x | y | z', 2, /not valid Turtle/],
  [':a :maker [] .', undefined, /has no name/],
  ['a | b | c\n'.repeat(101), undefined, /101 triples, and the limit is 100/],
  ['x'.repeat(6001), undefined, /at most 6,000 characters/],
])('the mistake in %j is placed', (text, line, message) => {
  expect(readInput(text).mistakes).toEqual([{ ...(line && { line }), message: expect.stringMatching(message) }]);
});

test('the right lines are still read beside a wrong one', () => {
  expect(rows('a | b | c\nwrong')).toEqual(['a/b/c']);
});

const entry = (id, inside) => `<entry eid="${id}" category="City">\n${inside}\n</entry>\n`;
const OSLO = '<modifiedtripleset><mtriple>Oslo | owner | A &amp; B</mtriple></modifiedtripleset>';
const XML = `<?xml version="1.0"?>\n<benchmark><entries>\n<!-- <entry/> -->\n${entry('Id1', `${OSLO}<lex>It is\n owned.</lex>`)}</entries></benchmark>`;

test.each([
  ['plain', rdfFile('a.xml', XML)],
  ['gzipped', rdfFile('a.XML.GZ', gzipSync(XML))],
  ['from Windows', rdfFile('a.xml', `\uFEFF${XML.replaceAll('\n', '\r\n')}`)],
])('WebNLG is read %s', async (_, file) => {
  expect(await readWebNlg(file)).toEqual([
    { id: 'Id1', category: 'City', line: 4, triples: [['Oslo', 'owner', 'A & B']], references: ['It is owned.'] },
  ]);
});

test('each malformed entry keeps its place, and costs no other', async () => {
  const parts = [
    OSLO.replace('&amp;', '&'),
    '<mtriple>a | b</mtriple>',
    '',
    OSLO,
    '<originaltripleset><otriple>a | b | c</otriple></originaltripleset>',
  ];
  const entries = await readWebNlg(
    rdfFile('a.xml', ...parts.map((inside, at) => entry(at, inside)), '<entry eid="5"><mtri'),
  );
  expect(entries.map(({ problem }) => problem?.match(/malformed|2 parts|no triples/)[0])).toEqual([
    'malformed',
    '2 parts',
    'no triples',
    undefined,
    undefined,
    'malformed',
  ]);
  expect(entries.map(({ id, line }) => `${id}:${line}`)).toEqual(['0:1', '1:4', '2:7', '3:10', '4:13', '5:16']);
});

test('a file of another kind is named', async () => {
  await expect(readWebNlg(rdfFile('a.ttl', ':a :b :c .'))).rejects.toThrow('a.ttl is not WebNLG XML');
});
