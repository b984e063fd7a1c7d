// @ts-check
// Installs the dependencies unless they are there and newer than the lock file. It runs before anything
// is installed, so it is plain JavaScript.

import { execSync } from 'node:child_process';
import { statSync, utimesSync } from 'node:fs';

/** npm writes this at the end of every install. */
const INSTALLED = 'node_modules/.package-lock.json';

if ((statSync(INSTALLED, { throwIfNoEntry: false })?.mtimeMs ?? 0) < statSync('package-lock.json').mtimeMs) {
  // Standard output is kept clear for the command line's results.
  execSync('npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
  utimesSync(INSTALLED, new Date(), new Date());
}
