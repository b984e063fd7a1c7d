// What biome.json lets each folder import, found by linting one import of every other folder.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';

const foldersIn = (path) =>
  readdirSync(join('src', path), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(path, entry.name) : [],
  );
const FOLDERS = [...foldersIn(''), ...foldersIn('generators'), ...foldersIn('lab')];
const PACKAGES = ['react', '@tensorflow/tfjs', 'node:fs'];
const TARGETS = [...FOLDERS, ...PACKAGES];

function allowedImports() {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  writeFileSync(
    join(root, 'biome.json'),
    JSON.stringify({ ...JSON.parse(readFileSync('biome.json')), vcs: undefined }),
  );
  for (const folder of FOLDERS) {
    const pathTo = (target) => relative(folder, join(target, 'x.ts')).replace(/^(?!\.)/, './');
    const lines = TARGETS.map((target) => `import '${PACKAGES.includes(target) ? target : pathTo(target)}';\n`);
    mkdirSync(join(root, 'src', folder), { recursive: true });
    writeFileSync(join(root, 'src', folder, 'probe.ts'), lines.join(''));
  }
  const lint = ['lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), lint, { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  const isRefused = (folder, at) =>
    new RegExp(`noRestrictedImports,file=\\S*src/${folder}/probe.ts,line=${at + 1},`).test(stdout);
  return new Map(
    FOLDERS.map((folder) => [folder, TARGETS.filter((target, at) => target !== folder && !isRefused(folder, at))]),
  );
}

const allowed = allowedImports();
const importersOf = (target) => FOLDERS.filter((folder) => allowed.get(folder).includes(target));

test('no folder may import one that leads back to it', () => {
  const reached = (folder, seen = new Set()) => {
    for (const next of allowed.get(folder) ?? []) if (!seen.has(next)) reached(next, seen.add(next));
    return seen;
  };
  expect(FOLDERS.filter((folder) => reached(folder).has(folder))).toEqual([]);
});

test('the lowest folders import what the design gives them', () => {
  expect(['rdf', 'networks', 'facts'].map((folder) => allowed.get(folder))).toEqual([
    [],
    [],
    ['english', 'lexicon', 'rdf'],
  ]);
  expect(allowed.get('generators/plain')).not.toContain('sources');
});

test('only the page imports React, only the runtime TensorFlow.js, and only offline code Node', () => {
  expect(PACKAGES.map(importersOf)).toEqual([['ui'], ['runtime'], ['cli', 'lab', 'lab/corpus', 'lab/evaluation']]);
});
