import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { described, endpointOf, faultyEndpoint, rdfFile, turtle } from '../../test/helpers.ts';
import { LABELS } from '../lexicon/vocabularies.ts';
import { fileSource, readFiles } from './files.ts';
import { resolve } from './source.ts';
import { SparqlSource } from './sparql/source.ts';

const A = '<http://x.example/Å> <http://x.example/near> <http://x.example/B>';
const B = '<http://x.example/Å> <http://x.example/size> "3"';
const CLEAN = `${A} .\n${B} .\n`;

const XML = `<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY x "http://x.example/">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://x.example/">
  <rdf:Description rdf:about="&x;Å"><near rdf:resource="&x;B"/><size>3</size></rdf:Description>
</rdf:RDF>`;
const declaring = (encoding) => XML.replace('?>', ` encoding="${encoding}"?>`);
const JSON_LD = JSON.stringify({
  '@context': { '@vocab': 'http://x.example/', '@base': 'http://x.example/' },
  '@id': 'Å',
  near: { '@id': 'B' },
  size: '3',
});

test.each([
  ['N-Quads', rdfFile('a.nq', `${A} <http://x.example/g> .\n${B} .\n`)],
  ['TriG', rdfFile('a.trig', `<http://x.example/g> { ${CLEAN} }`)],
  ['a byte-order mark', rdfFile('a.ttl', '\uFEFF', CLEAN)],
  ['Windows line ends', rdfFile('a.nt', CLEAN.replaceAll('\n', '\r\n'))],
  ['gzip, named in capitals', rdfFile('A.NT.GZ', gzipSync(CLEAN))],
  ['RDF/XML', rdfFile('a.rdf', XML)],
  ['RDF/XML from Windows', rdfFile('A.OWL', '\uFEFF', XML.replaceAll('\n', '\r\n'))],
  ['RDF/XML in ISO-8859-1', rdfFile('a.rdf', Buffer.from(declaring('ISO-8859-1'), 'latin1'))],
  ['RDF/XML in UTF-16', rdfFile('a.rdf', Buffer.from(`\uFEFF${declaring('UTF-16')}`, 'utf16le'))],
  ['RDF/XML in big-endian UTF-16', rdfFile('a.rdf', Buffer.from(`\uFEFF${declaring('UTF-16')}`, 'utf16le').swap16())],
  ['RDF/XML in UTF-16 with no mark', rdfFile('a.rdf.gz', gzipSync(Buffer.from(declaring('UTF-16LE'), 'utf16le')))],
  ['RDF/XML in UTF-8 that declares UTF-16', rdfFile('a.rdf', declaring('utf-16'))],
  ['RDF/XML in UTF-8 that declares ISO-8859-1', rdfFile('a.rdf', declaring('ISO-8859-1'))],
  ['RDF/XML after an empty line', rdfFile('a.rdf', '\n', XML)],
  ['JSON-LD with no extension', rdfFile('a', JSON_LD)],
  ['Turtle that is named .owl', rdfFile('a.owl', CLEAN)],
  ['JSON-LD', rdfFile('a.jsonld', JSON_LD)],
  ['gzipped JSON-LD with a byte-order mark', rdfFile('A.JSON.GZ', gzipSync(`\uFEFF${JSON_LD}`))],
  ['no extension', rdfFile('a', CLEAN)],
  ['another order, and a repeat', rdfFile('a.nt', `${B} .\n${CLEAN}`)],
])('%s gives the clean result', async (_, file) => {
  expect(await described('Å', file)).toEqual(await described('Å', rdfFile('a.nt', CLEAN)));
});

test.each([
  ['a syntax error', rdfFile('a.ttl', `${CLEAN}<http://x.example/C> oops .`), /a\.ttl is not valid RDF.*line 3/],
  ['UTF-16', rdfFile('a.ttl', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')), /not UTF-8/],
  ['Latin-1', rdfFile('a.ttl', Buffer.from(CLEAN, 'latin1')), /not UTF-8/],
  ['an unknown encoding', rdfFile('a.rdf', Buffer.from(declaring('x-mine'), 'latin1')), /not x-mine text/],
  ['an empty file', rdfFile('a.ttl', ''), /holds no triples/],
  ['a cut gzip', rdfFile('a.nt.gz', gzipSync(CLEAN).subarray(0, 30)), /cannot be read as gzip/],
  ['RDF/XML that is cut short', rdfFile('a.rdf', XML.replace('</rdf:RDF>', '')), /RDF\/XML.*unclosed tag/],
  [
    'an XML entity that could fill the memory',
    rdfFile('a.rdf', `<!DOCTYPE a [<!ENTITY x "${'x'.repeat(600)}">]><a/>`),
    /at most 500/,
  ],
  [
    'an external XML entity',
    rdfFile('a.rdf', XML.replace(/"http:\/\/x.example\/">]/, 'SYSTEM "a.txt">]')),
    /undefined entity/,
  ],
  ['a web page', rdfFile('a.ttl', '<!DOCTYPE html><html><p>Sign in</html>'), /is a web page with no JSON-LD/],
  ['malformed JSON', rdfFile('a.jsonld', '{"@id": '), /cannot be read as JSON\./],
  ['JSON that is not JSON-LD', rdfFile('a.json', '{"name": "A"}'), /holds no triples.*does not define: “name”/],
  ['JSON-LD past its limit', { name: 'a.jsonld', content: { size: 16e7 } }, /over the limit of 150 MB/],
  [
    'a gzip that expands past the limit',
    rdfFile('a.json.gz', gzipSync(Buffer.alloc(151e6))),
    /over the limit of 150 MB/,
  ],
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

/** A file that comes in pieces of that many bytes. */
function inPieces(name, text, size) {
  const bytes = Buffer.from(text);
  async function* stream() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return { ...rdfFile(name, text), stream };
}

test.each([
  ['a.ttl', `\uFEFF@prefix : <urn:> .\r\n:Å :p """a\r\n😀"""@en-gb, 1.5e3, true ; :q [ :r ( :a.b 12 ) ] . # end`, []],
  ['a.nt', `${CLEAN}${A}\n${CLEAN}${B}`, ['Skipped 2 malformed lines in a.nt.']],
  ['a.nt', `${CLEAN}<urn:a> <urn:b> "open .\n${CLEAN}`.replaceAll('\n', '\r'), ['Skipped 1 malformed line in a.nt.']],
])('%s is read alike wherever its pieces end', async (name, text, warnings) => {
  const whole = await readFiles([rdfFile(name, text)]);
  expect(whole.warnings).toEqual(warnings);
  for (const size of [1, 2, 7, 64]) expect(await readFiles([inPieces(name, text, size)])).toEqual(whole);
});

test('Turtle that is named .nt is refused for a late fault, and not read in part', async () => {
  const file = inPieces('a.nt', `@prefix : <urn:> .\n${':a :b :c .\n'.repeat(20)}oops`, 16);
  await expect(readFiles([file])).rejects.toThrow(/not valid RDF.*line 22/);
});

test('the blank nodes of two files stay apart', async () => {
  const { triples } = await readFiles([turtle('_:a dbo:p 1 .'), turtle('_:a dbo:p 2 .')]);
  expect(triples[0].subject).not.toBe(triples[1].subject);
});

const card = (name, path) => ({ ...rdfFile('card.ttl', `<#me> <urn:name> "${name}" .`), path });
const subjects = async (...files) => (await readFiles(files)).triples.map(({ subject }) => subject);

test('files of one name stay apart, in whatever order they come', async () => {
  const [alice, bob] = await subjects(card('Alice'), card('Bob'));
  expect(alice).not.toBe(bob);
  expect(await subjects(card('Bob'), card('Alice'))).toEqual([bob, alice]);
});

test("a file's folder is in its base only where it tells files apart", async () => {
  const alice = card('Alice', '/home/alice/card.ttl');
  expect(await subjects(alice)).toEqual(['file:///card.ttl#me']);
  expect(await subjects(alice, card('Bob', '/home/bob b/card.ttl'))).toEqual([
    'file:///alice/card.ttl#me',
    'file:///bob%20b/card.ttl#me',
  ]);
});

test("Europeana's files share their paths, and keep their fragments apart", async () => {
  const record = XML.replace('&x;Å', '/277/x').replace('&x;B', '#19XX');
  const json = '{"@id": "/277/x", "urn:near": {"@id": "#19XX"}}';
  const { triples } = await readFiles([rdfFile('a.xml', record), rdfFile('b.xml', record), rdfFile('c.json', json)]);
  expect(triples.filter(({ datatype }) => !datatype).map(({ subject, object }) => [subject, object])).toEqual(
    ['a.xml', 'b.xml', 'c.json'].map((name) => ['file:///277/x', `file:///${name}#19XX`]),
  );
});

test("a blank node's name in RDF/XML may start with a digit, as Wikidata's do", async () => {
  const { triples } = await readFiles([rdfFile('a.rdf', XML.replace('rdf:resource="&x;B"', 'rdf:nodeID="3de19c"'))]);
  expect(triples[0].object).toBe('_:f0_3de19c');
});

test('the quotation marks of Windows-1252 are kept', async () => {
  const bytes = Buffer.from(declaring('windows-1252').replace('>3<', '>\x93a\x94 \x80<'), 'latin1');
  expect((await readFiles([rdfFile('a.rdf', bytes)])).triples[1].object).toBe('“a” €');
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

test.each(['"URL"', '{"@context": "URL", "name": "A"}', '{"@context": {"@import": "URL"}, "name": "A"}'])(
  'JSON-LD such as %s has nothing fetched',
  async (json) => {
    const server = await faultyEndpoint(
      { url: 'http://127.0.0.1/' },
      { misbehave: (response) => Boolean(response.end('{}')) },
    );
    onTestFinished(server.close);
    await expect(readFiles([rdfFile('a.jsonld', json.replace('URL', server.url))])).rejects.toThrow(
      /is not fetched|neither an object/,
    );
    expect(server.requests).toEqual([]);
  },
);

test("schema.org's context is built in, and a thing needs no id", async () => {
  const json = { '@context': 'https://schema.org', '@type': 'Person', name: 'Ida Berg', birthPlace: { name: 'Oslo' } };
  const { entity, facts, nodes } = await described('ida berg', rdfFile('a.jsonld', JSON.stringify(json)));
  const place = facts.find(({ predicate }) => predicate === 'http://schema.org/birthPlace').object;
  expect([nodes[entity].label, nodes[place].label]).toEqual(['Ida Berg', 'Oslo']);
});

test.each([
  ['a.ttl', '<#Vase> <#near> <Jug> .'],
  ['a.rdf', XML.replace('rdf:about="&x;Å"', 'rdf:ID="Vase"').replace('&x;B', 'Jug')],
  ['a.jsonld', '{"@id": "#Vase", "urn:near": {"@id": "Jug"}}'],
])('the relative IRIs of %s are resolved', async (name, text) => {
  expect((await described('vase', rdfFile(name, text))).facts[0]).toMatchObject({
    subject: `file:///${name}#Vase`,
    object: 'file:///Jug',
  });
});

test.each(LABELS)('%s names things and terms, in a file and at an endpoint', async (label) => {
  const file = turtle(`<urn:1> <${label}> "Blue Vase"@en, "Vase bleu"@fr ; <urn:p7> <urn:2> .
    <urn:2> <${label}> "Ida Berg" . <urn:p7> <${label}> "maker" .`);
  const endpoint = await endpointOf(file);
  onTestFinished(endpoint.close);
  const description = await described('Blue Vase', file);
  expect(Object.values(description.nodes).map((node) => node.label)).toEqual(['Blue Vase', 'Ida Berg']);
  expect(Object.values(description.glossary.terms).map((term) => term.label)).toEqual(['name', 'maker']);
  expect((await resolve('Blue Vase', new SparqlSource(endpoint.url))).description).toEqual(description);
});

test('a value as long as a document is left out, with a warning', async () => {
  const { facts, warnings } = await described('Å', rdfFile('a.nt', CLEAN, B.replace('3', 'x'.repeat(10_001)), ' .'));
  expect(facts).toHaveLength(2);
  expect(warnings).toEqual(['A value of over 10,000 characters was left out.']);
});

const MANY = Array.from({ length: 100_001 }, (_, at) => at);

test.each([
  ['Turtle', turtle(`dbr:A dbo:p ${MANY} .`)],
  ['JSON-LD', rdfFile('a.jsonld', JSON.stringify({ '@id': 'http://dbpedia.org/resource/A', 'urn:p': MANY }))],
])('an entity with too many triples is refused in %s', async (_, file) => {
  await expect(described('A', file)).rejects.toThrow('over the limit of 100,000 triples');
});
