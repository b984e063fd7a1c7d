import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { jsonSchemaText, SCHEMA_FILE } from './json-schema.ts';
import { parseLexicon } from './own.ts';
import { shippedFor } from './shipped.ts';

const schema = JSON.parse(jsonSchemaText());
const fits = new Ajv({ strictTuples: false }).compile(schema);
const verdicts = async (file) => [fits(file), await parseLexicon(file).then(Boolean, () => false)];

test('the published schema is current', async () => {
  await expect(jsonSchemaText()).toMatchFileSnapshot(`../../public/${SCHEMA_FILE}`);
});

test('every field has a description', () => {
  const fields = [];
  JSON.stringify(schema, (key, value) => {
    if (key === 'properties') fields.push(...Object.entries(value));
    return value;
  });
  expect(fields.length).toBeGreaterThan(150);
  expect(fields.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});

test("a validator and the reader both take the shipped vocabularies and the manual's examples", async () => {
  const { used, guesses } = await shippedFor();
  const examples = ['docs/lexicon.md', 'docs/collection.md'].flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/```json(?: lexicon\.json)?\n(\{.*?)```/gs)].map(([, json]) =>
      JSON.parse(json),
    ),
  );
  expect(examples.length).toBeGreaterThan(1);
  for (const file of [{}, ...used, guesses, ...examples]) expect(await verdicts(file)).toEqual([true, true]);
});

test.each([
  [[]],
  [{ version: 2 }],
  [{ predicate: {} }],
  [{ labels: 'dc:title' }],
  [{ labels: [[]] }],
  [{ names: { 'dc:a': '' } }],
  [{ note: 1 }],
  [{ style: { units: 'cubits' } }],
  [{ classes: { 'dc:A': 'vase' } }],
  [{ quantities: [{ amount: 'dc:a' }] }],
  [{ contexts: { 'urn:c': 'urn:d' } }],
  [{ spellings: [['a']] }],
  [{ spellings: [['a', 'b', 'c']] }],
  ...[
    true,
    null,
    { claus: 'has _' },
    { most: 0 },
    { most: 1.5 },
    { for: { thing: 10 } },
    { clause: { many: 'has _' } },
  ].map((entry) => [{ predicates: { 'dc:a': entry } }]),
])('both refuse %j', async (file) => {
  expect(await verdicts(file)).toEqual([false, false]);
});
