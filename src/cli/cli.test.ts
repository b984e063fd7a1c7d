import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { AWKWARD } from '../../test/helpers.ts';

const MAIN = ['--import', 'tsx', 'src/cli/main.ts'];
const folder = mkdtempSync(join(tmpdir(), 'neural-wikipedian-'));
afterAll(() => rmSync(folder, { recursive: true }));

function cli(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...MAIN, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('endpoint serves a file on loopback, and summarise writes the same lines from both', async () => {
  const server = spawn(process.execPath, [...MAIN, 'endpoint', AWKWARD, '--port', '0']);
  onTestFinished(() => server.kill());
  const url = String(await once(server.stdout, 'data')).trim();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/sparql$/);
  const post = (query) => fetch(url, { method: 'POST', body: new URLSearchParams({ query }) });
  expect((await (await post('ASK { ?s ?p ?o }')).json()).boolean).toBe(true);
  expect((await post('DROP ALL')).status).toBe(400);

  const fetched = await cli('summarize', 'Augustus', 'Łódź', '--endpoint', url);
  expect(fetched).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Augustus .*\nŁódź .*\n$/) });
  expect((await cli('summarise', 'Augustus', 'Łódź', '--file', AWKWARD)).stdout).toBe(fetched.stdout);
});

test('in a batch, an entity that fails leaves an error and the rest go on', async () => {
  const list = saved('list.txt', '\uFEFFNewton\r\n\r\nNobody\r\nAugustus\r\n');
  const { code, stdout } = await cli('summarise', '--batch', list, '--file', AWKWARD, '--json', '--beam', '2');
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toEqual([
    { entity: 'Newton', error: expect.stringMatching(/ambiguous.*Newton_\(unit\)/) },
    { entity: 'Nobody', error: expect.stringMatching(/not found/) },
    expect.objectContaining({ model: 'gru', hypotheses: [expect.anything(), expect.anything()] }),
  ]);
});

test.each([
  [['summarise', 'Augustus', '--file', AWKWARD, '--beam', '11'], /from 1 to 10/],
  [['summarise', 'Augustus', '--file', AWKWARD, '--model', 'none'], /no model “none”.*gru/],
  [['summarise', 'Augustus', '--file', 'absent.ttl'], /no such file.*absent\.ttl/],
  [['neighbours', 'Augustus the Unheard Of'], /outside the model's vocabulary/],
])('%j fails with its cause', async (args, message) => {
  expect(await cli(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('neighbours lists ten, and says what stands for an unknown entity', async () => {
  expect((await cli('neighbours', 'France')).stdout).toMatch(/^(0\.\d{3}\tdbr:.*\n){10}$/);
  expect((await cli('neighbours', 'W. B. Yeats', '--file', AWKWARD)).stderr).toContain('dbo:Writer stands for it');
});

function town(n, abstract = `Town ${n} is a town in Shire ${n % 50}, France. Its population is ${3000 + n}.`) {
  const [entity, dbo] = [`<http://dbpedia.org/resource/Town_${n}>`, 'http://dbpedia.org/ontology/'];
  return `${entity} <${dbo}abstract> "${abstract}"@en .
${entity} <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <${dbo}Town> .
${entity} <${dbo}country> <http://dbpedia.org/resource/France> .
${entity} <${dbo}isPartOf> <http://dbpedia.org/resource/Shire_${n % 50}> .
${entity} <${dbo}populationTotal> "${3000 + n}"^^<http://www.w3.org/2001/XMLSchema#integer> .\n`;
}

test('corpus masks, splits and reports, and evaluate scores a model on the result', async () => {
  const towns = Array.from({ length: 400 }, (_, n) => town(n)).join('');
  const dumps = [saved('a.nt.gz', gzipSync(towns)), saved('b.nt', `${town(400, 'Cows graze here.')}not a triple\n`)];
  const out = join(folder, 'corpus');
  const held = saved('held.txt', 'http://dbpedia.org/resource/Town_7');
  const report = JSON.parse(
    (await cli('corpus', ...dumps, '--out', out, '--hold-out', held, '--variants', '2')).stdout,
  );
  expect(report).toMatchObject({
    badLines: 1,
    dropped: { 'held out': 1, 'the first sentence never names the entity': 1 },
  });
  expect(report.kept.train / 399).toBeCloseTo(0.85, 1);

  const read = (name) => jsonLines(readFileSync(join(out, name), 'utf8'));
  const entities = ['train', 'valid', 'test'].flatMap((split) => read(`${split}.jsonl`).map(({ entity }) => entity));
  expect([entities.length, new Set(entities).size]).toEqual([399, 399]);
  const [{ words, placeholders }] = read('vocabulary.json');
  expect(
    read('train.jsonl')[0]
      .variants[0].target.map((id) => [...words, ...placeholders][id])
      .join(' '),
  ).toBe(
    '<item> is a dbo:Town#town in isPartOf__obj__Thing , dbr:France#France . its population is populationTotal__obj__number . <end>',
  );

  const { sample, withSupplement } = JSON.parse((await cli('evaluate', out, '--sample', '5')).stdout);
  expect(sample).toBe(5);
  expect(withSupplement.bleu.score).toBeGreaterThan(5);
  // Every lead here has one pattern, so another town's lead, filled in, is this town's.
  expect(withSupplement.randomBaseline.mean).toBeGreaterThan(70);
});
