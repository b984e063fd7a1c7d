import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli, folder, saved } from '../../test/cli.ts';
import { COLLECTION, endpointOf, onDisk } from '../../test/helpers.ts';

test('a draft is written, edited, checked and used, on a file and an endpoint, and never overwritten', async () => {
  const path = join(folder, 'lexicon.json');
  expect(await cli('lexicon', '--file', COLLECTION, '--out', path)).toEqual({ code: 0, stdout: '', stderr: '' });
  const edited = readFileSync(path, 'utf8').replace('its shelf mark is _', 'hangs at _');
  saved('lexicon.json', edited);
  const endpoint = await endpointOf(onDisk(COLLECTION));
  onTestFinished(endpoint.close);
  const summary = ['summarise', 'Harbour at Dusk', '--model', 'plain', '--lexicon', path, '--units', 'imperial'];
  const [again, checked, fromFile, fromEndpoint] = await Promise.all([
    cli('lexicon', '--file', COLLECTION, '--out', path),
    cli('lexicon', '--check', path),
    cli(...summary, '--file', COLLECTION),
    cli(...summary, '--endpoint', endpoint.url),
  ]);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  expect(readFileSync(path, 'utf8')).toBe(edited);
  expect(checked.stdout).toContain('has no mistakes. Entries in force: 1.');
  expect(fromFile.stdout).toMatch(/^(?!.* cm).*hangs at R2\/14/);
  expect(fromEndpoint.stdout).toBe(fromFile.stdout);
});

test('a mistake is named with its line, and stops a batch before it writes', async () => {
  const path = saved('bad.json', '{\n"predicates": {\n"dc:creator": "was made by"}}');
  const out = join(folder, 'leads.csv');
  const stderr = expect.stringMatching(/^error: bad\.json, line 3, at predicates → dc:creator: /);
  expect(await cli('lexicon', '--check', path)).toEqual({ code: 1, stdout: '', stderr });
  expect(await cli('summarise', '--all', '--lexicon', path, '--out', out, '--file', COLLECTION)).toMatchObject({
    code: 1,
    stderr,
  });
  expect(existsSync(out)).toBe(false);
});

test('--schema prints the published one', async () => {
  expect((await cli('lexicon', '--schema')).stdout).toBe(readFileSync('public/lexicon.schema.json', 'utf8'));
});
