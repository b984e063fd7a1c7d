import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { Parser } from 'n3';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { cli, folder, jsonLines, MAIN, saved } from '../../test/cli.ts';
import { answer, endpointOf, faultyEndpoint, onDisk } from '../../test/helpers.ts';
import { RECORDS, recordFormatOf } from '../pipeline/records.ts';
import { everyEntity } from './entities.ts';
import { openResults } from './results-file.ts';
import { openSource } from './source.ts';

const PREFIXES = `PREFIX dbo: <http://dbpedia.org/ontology/> PREFIX : <http://x.example/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>\n`;
const iri = (at) => `http://x.example/t${String(at).padStart(4, '0')}`;
const towns = (count) =>
  Array.from(
    { length: count },
    (_, at) => `<${iri(at)}> a dbo:Town ; rdfs:label "Åby ${at}" ; dbo:country :Sweden .`,
  ).join('\n');
const GRAPH = saved(
  'towns.ttl',
  `${PREFIXES}${towns(20)}
:Sweden rdfs:label "Sweden" . :old dbo:wikiPageRedirects :t0000 .
:z a dbo:Band ; rdfs:label "=SUM(A1, \\"x\\")" ; dbo:hometown :t0000 .`,
);
const QUICK = ['--model', 'transformer', '--beam', '1'];
const endpoint = await endpointOf(onDisk(GRAPH));
afterAll(endpoint.close);

test('every entity of a file comes out as CSV, in which a formula is text', async () => {
  const { code, stdout } = await cli('summarise', '--all', '--format', 'csv', ...QUICK, '--file', GRAPH);
  const rows = parse(stdout, { columns: true });
  expect(code).toBe(0);
  expect(rows.map(({ entity }) => entity)).toEqual([
    ...Array.from({ length: 20 }, (_, at) => iri(at)),
    'http://x.example/z',
  ]);
  expect(rows.at(-1).text).toMatch(/^'=SUM\(A1, "x"\) /);
});

test('a class gives the same N-Triples from a file and from an endpoint', async () => {
  const run = (...source) => cli('summarise', '--format', 'ntriples', ...QUICK, ...source);
  const { stdout } = await run('--class', 'dbo:Town', '--endpoint', endpoint.url);
  expect(new Parser({ format: 'N-Triples' }).parse(stdout).map(({ object }) => object.value)).toEqual(
    Array.from({ length: 20 }, (_, at) => expect.stringContaining(`Åby ${at} `)),
  );
  expect((await run('--class', 'Place', '--file', GRAPH)).stdout).toBe(stdout);
});

test("an endpoint's class is read in pages, to its end", async () => {
  const large = await endpointOf(onDisk(saved('large.ttl', PREFIXES + towns(2100))));
  onTestFinished(large.close);
  const sizes = [];
  for await (const page of (await everyEntity(await openSource({ endpoint: large.url }), 'Town')).pages)
    sizes.push(page.length);
  expect(sizes).toEqual([1000, 1000, 100]);
});

test('a run that is killed keeps what it wrote, and the next asks only for the rest', async () => {
  let isStuck = true;
  const slow = await faultyEndpoint(endpoint, { misbehave: (_, __, query) => isStuck && query.includes('t0010') });
  onTestFinished(slow.close);
  const out = join(folder, 'killed.jsonl');
  const args = ['summarise', '--class', 'Town', '--endpoint', slow.url, '--out', out, ...QUICK];
  const run = spawn(process.execPath, [...MAIN, ...args]);
  onTestFinished(() => run.kill());
  await vi.waitFor(() => expect(jsonLines(readFileSync(out, 'utf8'))).toHaveLength(10), 40_000);
  run.kill('SIGKILL');
  await once(run, 'exit');

  isStuck = false;
  slow.requests.length = 0;
  expect(await cli(...args)).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('holds 10 entities'),
  });
  expect(jsonLines(readFileSync(out, 'utf8')).map(({ entity }) => entity)).toEqual(
    Array.from({ length: 20 }, (_, at) => iri(at)),
  );
  expect(slow.requests.filter(({ query }) => query.includes('t0003'))).toEqual([]);
});

test.each(Object.keys(RECORDS))(
  '%s that is torn at any byte of its last line resumes to the same file',
  async (name) => {
    const [format, path] = [RECORDS[name], join(folder, `torn.${name}`)];
    const quiet = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => quiet.mockRestore());
    const fill = async () => {
      const file = await openResults(path, name);
      for (const entity of ['urn:a,b', 'urn:Å'].filter((one) => !file.done.has(one)))
        file.write(format.line({ entity, text: 'Å "is"\nhere.', model: 'm', spans: [], warnings: [], review: [] }));
      file.close();
      return readFileSync(path);
    };
    const whole = await fill();
    for (let size = whole.lastIndexOf('\n', -2); size <= whole.length; size++) {
      writeFileSync(path, whole.subarray(0, size + 1));
      expect((await fill()).toString().trimEnd()).toBe(whole.toString().trimEnd());
    }
  },
);

test.each([
  ['data.nt', '<urn:a> <urn:b> <urn:c> .\n'],
  ['unended.nt', '<urn:a> <urn:b> <urn:c> .'],
  ['data.csv', 'name,age\nAda,36'],
  ['data.jsonl', '{"entity": "urn:a"}\n'],
])("%s, which is the user's own, is refused and left alone", async (name, content) => {
  const path = saved(name, content);
  await expect(openResults(path, recordFormatOf(name))).rejects.toThrow('not a run to resume');
  expect(statSync(path).size).toBe(content.length);
});

test('entities are asked for no faster than the rate', async () => {
  const watched = await faultyEndpoint(endpoint, {});
  onTestFinished(watched.close);
  const { describe } = await openSource({ endpoint: watched.url, rate: 4 });
  const started = Date.now();
  await Promise.all([0, 1, 2].map((at) => describe(iri(at))));
  expect(watched.requests.find(({ query }) => query.includes('t0002')).at - started).toBeGreaterThanOrEqual(495);
});

test('an endpoint that asks for a long wait is asked nothing more', async () => {
  const busy = await faultyEndpoint(endpoint, { misbehave: answer(429, { 'Retry-After': '3600' }, '') });
  onTestFinished(busy.close);
  const { describe } = await openSource({ endpoint: busy.url });
  for (const at of [0, 1, 2]) await expect(describe(iri(at))).rejects.toThrow('3600 seconds');
  expect(busy.requests).toHaveLength(1);
});

test.each([
  [['--all', '--endpoint', endpoint.url], /--all needs --file/],
  [['--class', 'Planet', '--file', GRAPH], /no entity of the class http:\/\/dbpedia.org\/ontology\/Planet/],
  [['--all', '--out', join(folder, 'out.txt'), '--file', GRAPH], /\.jsonl, \.csv or \.nt/],
])('%j fails with its cause', async (args, message) => {
  expect(await cli('summarise', ...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
});
