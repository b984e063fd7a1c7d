import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cli, folder, MAIN, saved } from '../../test/cli.ts';
import { DBO, DBR, LABEL, TYPE } from '../rdf/terms.ts';
import { readFiles } from '../sources/files.ts';
import { Spool } from './disk/spool.ts';
import { openFiles } from './io.ts';

const HEAP_MEGABYTES = 80;
const TOWNS = 10_000;

/** Each band comes before the town that it points at. */
const DUMP = [
  ...[0, 1, 2].flatMap((at) => [
    `<${DBR}B${at}> <${TYPE}> <${DBO}Band> .`,
    `<${DBR}B${at}> <${LABEL}> "The Åby ${at}s"@en .`,
    `<${DBR}B${at}> <${DBO}hometown> <${DBR}T${TOWNS - 1 - at}> .`,
  ]),
  ...Array.from({ length: TOWNS }, (_, at) => [
    `<${DBR}T${at}> <${TYPE}> <${DBO}Town> .`,
    `<${DBR}T${at}> <${LABEL}> "Tarnwick ${at}"@en .`,
    `<${DBR}T${at}> <${DBO}abstract> "${`Town ${at}. `.padEnd(9000, 'x')}"@en .`,
  ]).flat(),
].join('\n');

test('a dump that is larger than the heap gives the text of the held one, and leaves no file', async () => {
  expect(DUMP.length).toBeGreaterThan(HEAP_MEGABYTES * 2 ** 20);
  const TMPDIR = join(folder, 'tmp');
  mkdirSync(TMPDIR);
  const file = saved('dump.nt.gz', gzipSync(DUMP, { level: 1 }));
  const args = ['summarise', '--class', 'Band', '--model', 'plain', '--json', '--file', file];
  const [held, streamed] = await Promise.all([
    cli(...args),
    promisify(execFile)(process.execPath, [`--max-old-space-size=${HEAP_MEGABYTES}`, ...MAIN, ...args], {
      env: { ...process.env, TMPDIR },
    }),
  ]);
  expect([held.stderr, streamed.stderr].map((text) => text.includes('Indexed 30,009 triples'))).toEqual([false, true]);
  expect(streamed.stdout).toContain('The Åby 2s are a band from Tarnwick 9997');
  expect(streamed.stdout).toBe(held.stdout);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('an index that cannot be written says where, and what to do', () => {
  vi.stubEnv('TMPDIR', join(folder, 'none'));
  onTestFinished(vi.unstubAllEnvs);
  expect(() => new Spool()).toThrow(/cannot be written in .*none.*Set TMPDIR/);
});

test('a file of over 4 GB is not taken for its start', async () => {
  const path = saved('sparse.nt', '<urn:a> <urn:b> <urn:c> .\n');
  truncateSync(path, 2 ** 32 + 26);
  await expect(readFiles(await openFiles([path]))).rejects.toThrow('over the limit of 200 MB');
});
