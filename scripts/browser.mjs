// @ts-check
// Finds a Chromium for the browser tests. Run as a script, it fetches Playwright's own if there is none, which goes to
// the user's cache. It installs no system package, and says which one would do.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chromium-headless-shell'];

/** @returns {string | undefined} */
export function findBrowser() {
  if (process.env.CHROMIUM) return existsSync(process.env.CHROMIUM) ? process.env.CHROMIUM : undefined;
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!process.env.CHROMIUM && !findBrowser())
    spawnSync('npx playwright install chromium --no-shell', { shell: true, stdio: 'inherit', timeout: 300_000 });
  if (!findBrowser()) {
    const cause = process.env.CHROMIUM ? `there is none at ${process.env.CHROMIUM}` : 'none could be found or fetched';
    console.error(`The browser tests need Chromium or Chrome, and ${cause}.
Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of its program,
and run "npm test" again. "npx vitest run --project unit" runs the tests that need no browser.`);
    process.exit(1);
  }
}
