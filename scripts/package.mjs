// @ts-check
// Builds all that the package holds: the site in dist/, and the library and the command line in lib/.

import { execSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

rmSync('lib', { recursive: true, force: true });
// `npm pack --json` needs standard output for itself.
execSync('vite build --logLevel warn && tsc -p tsconfig.lib.json', { stdio: ['ignore', 2, 2] });
cpSync('src/runtime/kernels/kernels.wasm', 'lib/runtime/kernels/kernels.wasm');
