import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { cli, folder, MAIN, saved } from '../../test/cli.ts';
import { AWKWARD, answer, endpointOf, faultyEndpoint, onDisk } from '../../test/helpers.ts';

const summarise = (...args) => cli('summarise', '--model', 'plain', ...args);
const column = (path, name) => parse(readFileSync(path), { columns: true }).map((row) => row[name]);
const staff = (file, ...names) =>
  saved(
    file,
    JSON.stringify(
      names.map((name) => ({ '@context': 'https://schema.org', '@type': 'Person', name, jobTitle: 'Baker' })),
    ),
  );

test('people without IRIs are written once each, under whichever labels an earlier run knew them', async () => {
  const out = saved(
    'staff.csv',
    'entity,text,model,fallback,unsupported,warnings\n_:f0_b0,Cy Moe is a cook.,plain,false,,',
  );
  await summarise('--all', '--out', out, '--file', staff('v1.jsonld', 'Bo Lund', 'Cy Moe'));
  const { code } = await summarise('--all', '--out', out, '--file', staff('v2.jsonld', 'Al Berg', 'Bo Lund', 'Cy Moe'));
  expect(column(out, 'text')).toEqual(['Cy Moe is a cook.', 'Bo Lund is a baker.', 'Al Berg is a baker.']);
  expect([code, existsSync(`${out}.lock`)]).toEqual([0, false]);
});

test('an incomplete record fails and is tried again, and its spellings and redirects give one row', async () => {
  let isFailing = true;
  const real = await endpointOf(onDisk(AWKWARD));
  const endpoint = await faultyEndpoint(real, {
    misbehave: (response, _, query) =>
      isFailing && /DISTINCT \?s WHERE.*Newton/.test(query) && answer(500, {}, 'too costly')(response),
  });
  onTestFinished(real.close);
  onTestFinished(endpoint.close);
  const out = join(folder, 'spellings.csv');
  const list = saved('spellings.txt', 'isaac newton\nAugustus\nSir_Isaac_Newton\ndbr:Augustus\ndbr:Isaac_Newton');
  const run = () => summarise('--batch', list, '--out', out, '--endpoint', endpoint.url);
  const names = () => column(out, 'entity').map((iri) => iri.split('/').at(-1));

  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringMatching(/incomplete.*too costly/) });
  expect(names()).toEqual(['Augustus']);
  expect(await summarise('Isaac Newton', '--endpoint', endpoint.url)).toEqual({
    code: 0,
    stdout: expect.stringContaining('Newton'),
    stderr: expect.stringContaining('Labels and types are missing'),
  });
  isFailing = false;
  expect((await run()).code).toBe(0);
  expect(names()).toEqual(['Augustus', 'Isaac_Newton']);
});

// A limit on the size of a file stands for a full disk: at 0 nothing can be written, and at 1 only a part of a line.
test.each([
  [0, ['--help']],
  [1, ['summarise', 'Augustus', '--json', '--model', 'plain', '--file', AWKWARD]],
])('standard output that fails after %i blocks is reported', async (blocks, args) => {
  const script = `ulimit -f ${blocks}; exec "$@" > "$0"`;
  const command = ['-c', script, join(folder, 'full.txt'), process.execPath, ...MAIN, ...args];
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  const result = await new Promise((resolve) => {
    execFile('sh', command, { env }, (error, _, stderr) => resolve({ code: error?.code, stderr }));
  });
  expect(result).toEqual({ code: 1, stderr: expect.stringContaining('Standard output cannot be written') });
});
