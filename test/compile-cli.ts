// Compiles the command line once for all the tests that run it. Through tsx, each run would take twice as long to start.

import { execSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

export default function compile() {
  rmSync('work/cli', { recursive: true, force: true });
  execSync('npx tsc -p tsconfig.lib.json --outDir work/cli/lib --declaration false');
  cpSync('src/runtime/kernels/kernels.wasm', 'work/cli/lib/runtime/kernels/kernels.wasm');
  // Compiled code looks for the models in the built site.
  symlinkSync(resolve('public'), 'work/cli/dist', 'junction');
}
