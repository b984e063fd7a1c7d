import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { cli, folder, saved } from '../../../test/cli.ts';

const towns = Array.from({ length: 70 }, (_, at) => `Åby ${at}`);
const GRAPH = saved(
  'towns.ttl',
  `PREFIX dbo: <http://dbpedia.org/ontology/> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
  ${towns.map((name, at) => `[] a dbo:Town ; rdfs:label "${name}" ; dbo:populationTotal ${7 ** (at % 8)} .`).join('\n')}`,
);

/** Without the last line of messages, which is the rate. */
async function withJobs(jobs, ...args) {
  const run = await cli(...args, '--jobs', jobs);
  return { ...run, stderr: run.stderr.replace(/^.* a second\b.*\n/gm, '') };
}

test("threads give one job's lines, messages and status, and the Writer's scores to the last digit", async () => {
  const list = saved('some.txt', ['Nowhere', ...towns.slice(0, 11), 'Nobody', towns[0]].join('\n'));
  const args = ['summarise', '--batch', list, '--json', '--beam', '2', '--pin', 'mayor', '--file', GRAPH];
  const [one, two] = await Promise.all([withJobs('1', ...args), withJobs('2', ...args)]);
  expect([one.code, one.stdout.trim().split('\n').length]).toEqual([1, 14]);
  expect(one.stderr).toMatch(/Nowhere.*has no fact “mayor”.*Nobody/s);
  expect(two).toEqual(one);
});

test('threads resume a torn file to the bytes that one job writes, with each entity once', async () => {
  const list = saved('twice.txt', [...towns, ...towns].join('\n'));
  const fill = (jobs, out) =>
    withJobs(jobs, 'summarise', '--batch', list, '--model', 'plain', '--out', out, '--file', GRAPH);
  await fill('1', join(folder, 'one.csv'));
  const whole = readFileSync(join(folder, 'one.csv'), 'utf8');
  expect(whole.trim().split('\n')).toHaveLength(71);
  const torn = saved('three.csv', whole.slice(0, whole.indexOf('Åby 5 ')));
  expect(await fill('3', torn)).toMatchObject({ code: 0, stderr: expect.not.stringContaining('thread') });
  expect(readFileSync(torn, 'utf8')).toBe(whole);
});

test('`verbalise` gives the same in threads', async () => {
  const entry = (name, at) =>
    `<entry eid="Id${at}"><modifiedtripleset><mtriple>${at === 9 ? name : `${name} | country | Sweden`}</mtriple></modifiedtripleset></entry>`;
  const file = saved('towns.xml', `<benchmark><entries>${towns.map(entry).join('')}</entries></benchmark>`);
  const [one, two] = await Promise.all(['1', '2'].map((jobs) => withJobs(jobs, 'verbalise', file, '--model', 'plain')));
  expect([one.code, one.stdout.split('\n')[69]]).toEqual([1, expect.stringContaining('Åby 69')]);
  expect(two).toEqual(one);
});

test('in a checkout, where the code is TypeScript, the threads give the same', async () => {
  const args = [
    'summarise',
    'Berlin',
    'Kyoto',
    '--model',
    'plain',
    '--file',
    'public/examples/examples.ttl',
    '--jobs',
    '2',
  ];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'src/cli/main.ts',
    ...args,
  ]);
  expect(stderr).not.toMatch(/thread/i);
  expect(stdout).toMatch(/^Berlin .*\nKyoto /);
  expect(stdout).toBe((await cli(...args)).stdout);
});
