// Runs the product's queries on the server that DBpedia runs, capped as DBpedia is, and holding
// more about Berlin than that cap. Needs `virtuoso-t` and `isql-vt`.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writer } from 'n3';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { listen } from '../src/cli/listen.ts';
import { summarise } from '../src/pipeline/summarise.ts';
import { toQuad } from '../src/rdf/ntriples.ts';
import { DBO, DBR } from '../src/rdf/terms.ts';
import { openModel } from '../src/runtime/node.ts';
import { readFiles } from '../src/sources/files.ts';
import { get } from '../src/sources/http.ts';
import { NotFoundError, resolve } from '../src/sources/source.ts';
import { textSearchQuery } from '../src/sources/sparql/name-queries.ts';
import { construct } from '../src/sources/sparql/request.ts';
import { SparqlSource } from '../src/sources/sparql/source.ts';
import { AWKWARD, described, fixture, NOTABLE, onDisk, rdfFile } from './helpers.ts';

/** DBpedia's record, cut down. Generated triples stand for the thousands that point at the city. */
const BERLIN = [
  readFileSync(fixture('berlin.nt'), 'utf8'),
  ...Object.entries({ birthPlace: 6000, deathPlace: 4000, location: 500 }).flatMap(([predicate, length]) =>
    Array.from({ length }, (_, at) => `<${DBR}Subject_${at}> <${DBO}${predicate}> <${DBR}Berlin> .\n`),
  ),
].join('');

/** Records whose values lie along paths, behind blank nodes, in lists and on proxies. */
const OWN = {
  'records/painting.json': "Cow's Skull: Red, White, and Blue",
  'records/proxy.ttl': 'Harbour in Winter',
  'records/23807141.ttl': 'http://id.loc.gov/resources/works/23807141',
  'own/company.ttl': 'Li Wei',
};

const folder = mkdtempSync(join(tmpdir(), 'virtuoso-'));
let server;
let source;

async function freePort() {
  const probe = await listen(createServer(), 0, '');
  probe.server.close();
  return new URL(probe.url).port;
}

beforeAll(async () => {
  const [sql, http] = [await freePort(), await freePort()];
  writeFileSync(join(folder, 'berlin.nt'), BERLIN);
  const { triples } = await readFiles([
    onDisk(AWKWARD),
    NOTABLE,
    ...Object.keys(OWN).map((name) => onDisk(fixture(name))),
  ]);
  writeFileSync(join(folder, 'awkward.nt'), new Writer({ format: 'N-Triples' }).quadsToString(triples.map(toQuad)));
  writeFileSync(
    join(folder, 'virtuoso.ini'),
    `[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:${sql}
DisableUnixSocket = 1
DirsAllowed = .
CaseMode = 2
[HTTPServer]
ServerPort = 127.0.0.1:${http}
ServerThreads = 10
[SPARQL]
ResultSetMaxRows = 10000
MaxQueryExecutionTime = 120
`,
  );
  server = spawn('virtuoso-t', ['-f', '-c', 'virtuoso.ini'], { cwd: folder, stdio: 'ignore' });
  await once(server, 'spawn').catch((cause) => {
    throw new Error('This test needs Virtuoso. On Debian: sudo apt-get install virtuoso-opensource-7-bin', { cause });
  });
  source = new SparqlSource(`http://127.0.0.1:${http}/sparql`);
  await vi.waitFor(() => fetch(source.endpoint), { timeout: 150_000, interval: 500 });
  const load = (name) => `DB.DBA.TTLP(file_to_string_output('${name}'), '', 'http://dbpedia.org', 255);`;
  const index = "DB.DBA.RDF_OBJ_FT_RULE_ADD(null, null, 'all'); DB.DBA.VT_INC_INDEX_DB_DBA_RDF_OBJ();";
  const log = execFileSync('isql-vt', [
    `127.0.0.1:${sql}`,
    'dba',
    'dba',
    'errors=stdout',
    `exec=${load('berlin.nt')} ${load('awkward.nt')} ${index}`,
  ]);
  if (String(log).includes('*** Error')) throw new Error(String(log));
});

afterAll(() => {
  server?.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('the server holds more than its cap, and cuts an unbounded query short', async () => {
  const query = `CONSTRUCT { ?s ?p <${DBR}Berlin> } WHERE { ?s ?p <${DBR}Berlin> }`;
  const { triples, badLines } = await construct(get, source.endpoint, query, 60_000);
  expect(triples.length + badLines).toBeCloseTo(10_000, -1);
});

test("Berlin comes whole, with the same text as from the record's own file", async () => {
  const { description } = await resolve('berlin', source);
  const fromFile = await described('Berlin', rdfFile('berlin.nt', BERLIN));
  const links = ({ facts }) => facts.filter(({ datatype }) => !datatype);
  expect(links(description)).toEqual(links(fromFile));
  expect(description.warnings.join()).not.toMatch(/cut short|missing/);

  const model = await openModel('gru');
  const [{ text }] = (await summarise(description, model)).hypotheses;
  expect(text).toMatch(/^Berlin is .*German/);
  expect(text).not.toMatch(/Prussia/);
  expect(text).toBe((await summarise(fromFile, model)).hypotheses[0].text);
});

const plain = async (description) => (await summarise(description, { id: 'plain' })).hypotheses[0].text;

test('Berlin is the capital of Germany, by a triple that points at it', async () => {
  const { description } = await resolve('Berlin', source);
  expect(description.facts).toContainEqual({
    subject: `${DBR}Germany`,
    predicate: `${DBO}capital`,
    object: `${DBR}Berlin`,
  });
  expect(await plain(description)).toMatch(/^Berlin is the capital of Germany\./);
});

test('the most notable works come first, and a term of office comes with its years', async () => {
  const { description } = await resolve('Ivo Marr', source);
  expect(description.warnings).toEqual([]);
  expect(await plain(description)).toMatch(/(?=.*Zephyr, Yonder and Xanadu)(?=.*Mayor of Tarnwick from 1969 to 1976)/);
  expect(await plain(description)).toBe(await plain(await described('Ivo Marr', NOTABLE)));
});

test.each([
  ['Sir Isaac Newton', 'Isaac_Newton'],
  ['Łódź'.normalize('NFD'), 'Łódź'],
  ["Who's Afraid of Virginia Woolf? (film)", "Who's_Afraid_of_Virginia_Woolf%3F_(film)"],
  ['lodz', 'Łódź'],
  ['paul mccartney', 'Paul_McCartney'],
])('%s is found', async (text, name) => {
  expect((await resolve(text, source)).description.entity).toBe(DBR + name);
});

test('a disambiguation page gives its choices', async () => {
  expect((await resolve('Newton', source)).choices).toHaveLength(2);
});

test.each(['x> } DROP ALL #', 'Nobody at all'])('%s is not found', async (text) => {
  await expect(resolve(text, source)).rejects.toThrow(NotFoundError);
});

test('suggestions come from the text index', async () => {
  expect((await construct(get, source.endpoint, textSearchQuery(['berl']), 10_000)).triples).not.toEqual([]);
  expect(await source.suggest('berl')).toContainEqual(
    expect.objectContaining({ iri: `${DBR}Berlin`, label: 'Berlin' }),
  );
  expect(await source.suggest('isaac ne')).toContainEqual({
    iri: `${DBR}Isaac_Newton`,
    label: 'Isaac Newton',
    description: 'scientist',
  });
  expect(await source.suggest('lodz')).toContainEqual(expect.objectContaining({ label: 'Łódź' }));
  expect(await source.suggest('li we')).toEqual([
    expect.objectContaining({ label: 'Li Wei', description: expect.any(String) }),
  ]);
});

test.each(Object.entries(OWN))('%s gives the same text as from its file', async (name, entity) => {
  const { description } = await resolve(entity, source);
  expect(await plain(description)).toBe(await plain(await described(entity, onDisk(fixture(name)))));
});
