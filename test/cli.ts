// Runs the command line as a user would, with a folder for its files.

import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const MAIN = ['work/cli/lib/cli/main.js'];
export const folder = mkdtempSync(join(tmpdir(), 'neural-wikipedian-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function cli(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...MAIN, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
