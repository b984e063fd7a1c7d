// What `npm test` does on a machine with no browser. Every program that it could call is a stand-in that only takes notes.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from './cli.ts';

function lookForBrowser(programs, env = {}) {
  const bin = mkdtempSync(join(folder, 'bin-'));
  const log = join(bin, 'calls');
  writeFileSync(log, '');
  for (const name of ['npx', 'apt', 'apt-get', 'sudo', ...programs])
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} "$@" >> "${log}"\nexit 1\n`, { mode: 0o755 });
  const { status, stderr } = spawnSync(process.execPath, ['scripts/browser.mjs'], {
    env: { PATH: bin, PLAYWRIGHT_BROWSERS_PATH: bin, ...env },
    encoding: 'utf8',
  });
  return { status, stderr, calls: readFileSync(log, 'utf8') };
}

test('with no browser, it installs no system package and says which to install', () => {
  expect(lookForBrowser([])).toEqual({
    status: 1,
    stderr: expect.stringContaining('apt-get install chromium'),
    calls: 'npx playwright install chromium --no-shell\n',
  });
});

test('the browser that .ci/run installs is found, and nothing is fetched', () => {
  expect(lookForBrowser(['chromium-headless-shell'])).toEqual({ status: 0, stderr: '', calls: '' });
});

test('a CHROMIUM that names no file is the cause given', () => {
  expect(lookForBrowser(['chromium'], { CHROMIUM: '/no/browser' })).toEqual({
    status: 1,
    stderr: expect.stringContaining('none at /no/browser'),
    calls: '',
  });
});
