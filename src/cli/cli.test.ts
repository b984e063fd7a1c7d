import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { cli, jsonLines, MAIN, saved } from '../../test/cli.ts';
import { AWKWARD, EXAMPLES, fixture } from '../../test/helpers.ts';
import { wikidataApi } from '../../test/wikidata.ts';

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
  const { code, stdout } = await cli(
    'summarise',
    '--batch',
    list,
    '--file',
    AWKWARD,
    '--json',
    '--beam',
    '2',
    '--model',
    'gru',
  );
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

test('neighbours offers the entity vectors, among the index or among a file', async () => {
  const near = (...more) => cli('neighbours', ...more, '--model', 'entity-vectors');
  expect((await near('birth place', '-k', '3')).stdout).toContain('dbo:deathPlace\tdeath place');
  expect((await near('Emmy Noether', '-k', '1', '--file', EXAMPLES)).stdout).toMatch(/^0\.\d{3}\tdbr:.*\tscientist\n$/);
  expect((await near('Nobody at All')).stderr).toContain('is not in the index');
});

test('neighbours lists ten, and says what stands for an unknown entity', async () => {
  expect((await cli('neighbours', 'France')).stdout).toMatch(/^(0\.\d{3}\tdbr:.*\n){10}$/);
  expect((await cli('neighbours', 'W. B. Yeats', '--file', AWKWARD)).stderr).toContain('dbo:Writer stands for it');
});

test('summarise takes the Writer for any source, and enriches a file only when asked', async () => {
  const api = await wikidataApi();
  onTestFinished(api.close);
  const run = async (...args) => JSON.parse((await cli('summarise', ...args, '--wikidata', api.url, '--json')).stdout);
  const linked = ['Douglas Adams', '--file', fixture('wikidata/linked.ttl')];
  expect(await run(...linked)).toMatchObject({ model: 'writer', text: expect.not.stringContaining('2001') });
  expect(api.log.requests).toEqual([]);
  expect(await run(...linked, '--enrich')).toMatchObject({ model: 'writer', text: expect.stringContaining('2001') });
  expect(await run('Douglas Adams', '--endpoint', 'wikidata')).toMatchObject({ model: 'writer', warnings: [] });
  expect((await cli('neighbours', 'Q142')).stdout).toMatch(/^0\.\d{3}\twd:Q\d+\t\p{L}/u);
});
