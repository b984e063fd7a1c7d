import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, SEEDED } from '../../test/helpers.ts';
import { SHIPPED_MODELS } from '../generators/catalogue.ts';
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

test.each(Object.keys(SHIPPED_MODELS).filter((id) => id !== 'plain'))(
  'the shipped %s is at most 8 MB, or 20 for the Writer',
  (id) => {
    const folder = new URL(`../../public/models/${id}/`, import.meta.url);
    expect(
      readdirSync(folder).reduce((sum, name) => sum + statSync(new URL(name, folder)).size, 0),
    ).toBeLessThanOrEqual(id === 'writer' ? 20e6 : 8e6);
  },
);

test('a manifest with any field changed is loaded as it stands, or refused in words', async () => {
  const field = fc.constantFrom('version', 'family', 'parameters', 'vocabulary', 'weights', 'descriptions');
  const property = fc.asyncProperty(field, fc.jsonValue({ maxDepth: 2 }), (name, value) =>
    load('manifest.json', (bytes) => Buffer.from(JSON.stringify({ ...JSON.parse(bytes), [name]: value }))).then(
      ({ manifest }) => manifest[name] === value,
      ({ message }) => /^The model “tiny” cannot be loaded: [^[]*$/.test(message),
    ),
  );
  await fc.assert(property, { ...SEEDED, numRuns: 200, examples: [['family', 'constructor']] });
});
