import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { fixture } from '../../test/helpers.ts';
import { SHIPPED_MODELS } from './catalogue.ts';
import { loadModel } from './load.ts';

const WEIGHTS = 'weights-1.safetensors';
const load = (broken, damage) =>
  loadModel('tiny', async (path) => {
    const bytes = await readFile(fixture(`parity/int8/${path}`));
    return path === broken ? damage(bytes) : bytes;
  });

test.each([
  ['a missing file', WEIGHTS, () => Promise.reject(new Error('HTTP 404')), /weights-1.safetensors is missing.*404/],
  ['a cut file', WEIGHTS, (bytes) => bytes.subarray(0, 100), /weights-1.safetensors is missing or damaged/],
  ['one wrong byte', WEIGHTS, (bytes) => bytes.with(-1, bytes.at(-1) ^ 1), /checksum/],
  ['a web page for a manifest', 'manifest.json', () => Buffer.from('<html>'), /manifest.json is missing or damaged/],
  ['a later format', 'manifest.json', () => Buffer.from('{"version":99}'), /format version 99/],
  [
    'a path that leaves the folder',
    'manifest.json',
    (bytes) => Buffer.from(String(bytes).replace(WEIGHTS, '../x')),
    /manifest.json/,
  ],
])('%s is named', async (_, path, damage, message) => {
  await expect(load(path, damage)).rejects.toThrow(message);
});

test.each(Object.keys(SHIPPED_MODELS))('the shipped %s is at most 8 MB, or 40 for the Writer', (id) => {
  const folder = new URL(`../../public/models/${id}/`, import.meta.url);
  expect(readdirSync(folder).reduce((sum, name) => sum + statSync(new URL(name, folder)).size, 0)).toBeLessThanOrEqual(
    id === 'writer' ? 40e6 : 8e6,
  );
});
