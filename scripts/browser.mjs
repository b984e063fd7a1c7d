// @ts-check
// Finds a Chromium for the browser tests. Run as a script, it installs one or says how to.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {string | undefined} */
export function findBrowser() {
  if (process.env.CHROMIUM) return existsSync(process.env.CHROMIUM) ? process.env.CHROMIUM : undefined;
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const attempts = ['npx playwright install chromium --no-shell'];
  // Root on Debian, as in a container, can also have the system's build, with its libraries.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version'))
    attempts.unshift('apt-get update && apt-get install -y chromium');
  for (const command of process.env.CHROMIUM ? [] : attempts) {
    if (!findBrowser()) spawnSync(command, { shell: true, stdio: 'inherit', timeout: 300_000 });
  }
  if (!findBrowser()) {
    console.error(`The browser tests need Chromium or Chrome, and none could be found or installed.
Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of its program,
and run "npm test" again. "npx vitest run --project unit" runs the tests that need no browser.`);
    process.exit(1);
  }
}
