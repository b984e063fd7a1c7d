import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { described, rdfFile, turtle } from '../../test/helpers.ts';
import { fileSource, readFiles } from './files.ts';
import { resolve } from './source.ts';

const A = '<http://x.example/Å> <http://x.example/near> <http://x.example/B>';
const B = '<http://x.example/Å> <http://x.example/size> "3"';
const CLEAN = `${A} .\n${B} .\n`;

test.each([
  ['N-Quads', rdfFile('a.nq', `${A} <http://x.example/g> .\n${B} .\n`)],
  ['TriG', rdfFile('a.trig', `<http://x.example/g> { ${CLEAN} }`)],
  ['a byte-order mark', rdfFile('a.ttl', '\uFEFF', CLEAN)],
  ['Windows line ends', rdfFile('a.nt', CLEAN.replaceAll('\n', '\r\n'))],
  ['gzip, named in capitals', rdfFile('A.NT.GZ', gzipSync(CLEAN))],
  ['no extension', rdfFile('a', CLEAN)],
  ['another order, and a repeat', rdfFile('a.nt', `${B} .\n${CLEAN}`)],
])('%s gives the clean result', async (_, file) => {
  expect(await described('Å', file)).toEqual(await described('Å', rdfFile('a.nt', CLEAN)));
});

test.each([
  ['a syntax error', rdfFile('a.ttl', `${CLEAN}<http://x.example/C> oops .`), /a\.ttl is not valid RDF.*line 3/],
  ['UTF-16', rdfFile('a.ttl', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')), /not UTF-8/],
  ['Latin-1', rdfFile('a.ttl', Buffer.from(CLEAN, 'latin1')), /not UTF-8/],
  ['an empty file', rdfFile('a.ttl', ''), /holds no triples/],
  ['a cut gzip', rdfFile('a.nt.gz', gzipSync(CLEAN).subarray(0, 30)), /cannot be read as gzip/],
  ['RDF/XML', rdfFile('a.rdf', '<?xml version="1.0"?>'), /save it as Turtle/],
  ['a file past the limit', { name: 'a.nt', content: { size: 3e8 } }, /over the limit of 200 MB/],
])('%s is refused with its cause', async (_, file, message) => {
  await expect(readFiles([file])).rejects.toThrow(message);
});

test('a bad line in N-Triples costs only itself, and is counted', async () => {
  const untagged =
    '<http://x.example/Å> <http://x.example/p> "x"^^<http://www.w3.org/1999/02/22-rdf-syntax-ns#langString> .\n';
  const { facts, warnings } = await described('Å', rdfFile('a.nt', untagged, CLEAN));
  expect(facts).toHaveLength(2);
  expect(warnings).toEqual(['Skipped 1 malformed line in a.nt.']);
});

test('the blank nodes of two files stay apart', async () => {
  const { triples } = await readFiles([turtle('_:a dbo:p 1 .'), turtle('_:a dbo:p 2 .')]);
  expect(triples[0].subject).not.toBe(triples[1].subject);
});

test('two entities with one label are offered as choices', async () => {
  const source = await fileSource([
    turtle('<urn:a> rdfs:label "Twin" ; dbo:p 1 . <urn:b> rdfs:label "Twin" ; dbo:p 2 .'),
  ]);
  expect((await resolve('Twin', source)).choices.map(({ iri }) => iri)).toEqual(['urn:a', 'urn:b']);
});

test('redirects that go round in a circle end in an error', async () => {
  const file = turtle('dbr:A dbo:wikiPageRedirects dbr:B . dbr:B dbo:wikiPageRedirects dbr:A .');
  await expect(described('A', file)).rejects.toThrow(/circle/);
});
