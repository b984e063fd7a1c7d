import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { described, EXAMPLES, fixture, onDisk, SEEDED, turtle } from '../../test/helpers.ts';
import { SHIPPED_MODELS } from '../generators/catalogue.ts';
import { DBR } from '../rdf/terms.ts';
import { openModel } from '../runtime/node.ts';
import { fileSource } from '../sources/files.ts';
import { resolve } from '../sources/source.ts';
import { toJson } from './json.ts';
import { summarise } from './summarise.ts';

const model = await openModel('gru');
const entities = readFileSync(new URL('../site/examples.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const source = await fileSource([onDisk(EXAMPLES)]);
const examples = await Promise.all(
  entities
    .filter((entity) => entity.startsWith(DBR))
    .map(async (entity) => (await resolve(entity, source)).description),
);
const ada = await described('Ada Lovelace', onDisk(EXAMPLES));

function expectSound(summary, without = []) {
  for (const { text, spans, substitutions } of summary.hypotheses) {
    expect(text).not.toMatch(/[<>]|__|(db[or]|wd):|(^| )0( |\.$)| {2}| [.,]/);
    expect(text).toContain(summary.input.subject.name);
    expect(spans.map((span) => span.text).join('')).toBe(text);
    for (const { support, facts } of spans) expect(facts.length > 0).toBe(support === 'fact');
    const filled = substitutions.filter(({ token }) => token.includes('__') && !token.startsWith('name'));
    expect(filled.map(({ facts }) => facts.length)).toEqual(filled.map(() => 1));
    expect(new Set(filled.flatMap(({ facts }) => facts)).size).toBe(filled.length);
    for (const { facts } of filled) expect(without).not.toContain(facts[0]);
  }
}

// The Writer puts its check before its scores, and the plain lead has none.
test.each(Object.keys(SHIPPED_MODELS).filter((id) => id !== 'writer' && id !== 'plain'))(
  '%s gives every bundled example sound hypotheses, the best first',
  async (id) => {
    const shipped = await openModel(id);
    for (const description of examples) {
      const summary = await summarise(description, shipped, { width: 3 });
      expectSound(summary);
      const scores = summary.hypotheses.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    }
  },
);

test('they stay sound at any width, whichever facts are switched off', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...examples),
      fc.integer({ min: 1, max: 10 }),
      fc.uniqueArray(fc.integer({ min: 2, max: 14 })),
      async (description, width, without) => {
        expectSound(await summarise(description, model, { width, without }), without);
      },
    ),
    { ...SEEDED, numRuns: 25 },
  );
});

test('a model that wants only what it may not say still gives a sound text', async () => {
  const logits = Float32Array.from(model.vocabulary.outputs, (token) =>
    /^(<rare>|<year>|0)$|__/.test(token) ? 20 : 0,
  );
  const network = { encode: () => ({ advance: async (parents) => parents.map(() => logits), dispose() {} }) };
  const summary = await summarise(ada, { ...model, network }, { width: 2 });
  for (const { text, substitutions } of summary.hypotheses) {
    expect(text).not.toMatch(/<rare>|<year>|__|(^| )0 /);
    for (const { token, facts } of substitutions) if (token.includes('__')) expect(facts).toHaveLength(1);
  }
});

test.each([
  'Ada Lovelace is',
  'Ada Lovelace was a which',
  'Ada Lovelace was born in.',
  'Ada Lovelace was the mother of Ada Lovelace',
])('the model may not write “%s”', async (opening) => {
  expect((await summarise(ada, model, { opening, width: 1 })).warnings).toEqual([expect.stringMatching(/may not say/)]);
});

test('no tensor is left behind, by a finished or a cancelled text', async () => {
  const before = model.operations.alive;
  await summarise(ada, model);
  const controller = new AbortController();
  await expect(
    summarise(ada, model, { signal: controller.signal, onDraft: () => controller.abort() }),
  ).rejects.toThrow();
  expect(model.operations.alive).toBe(before);
});

test('an entity with no readable fact is refused, and not invented', async () => {
  const description = await described('X', turtle('dbr:X <urn:colour> "red" .'));
  await expect(summarise(description, model)).rejects.toThrow(/nothing to say about X/);
});

test('a model that does not suit the facts says so', async () => {
  const adams = await described('Q42', onDisk(fixture('wikidata/Q42.ttl')));
  const own = await summarise(adams, await openModel('gru-wikidata'));
  expectSound(own);
  expect(own.hypotheses[0].text).toMatch(/^Douglas Adams \(.*1952.*2001\) was /);
  expect(own.warnings).toEqual([]);
  expect((await summarise(adams, model)).warnings).toEqual([
    expect.stringMatching(/trained on DBpedia.*“gru-wikidata” suits/),
  ]);
});

test('the JSON has its public fields', async () => {
  const json = toJson(await summarise(ada, model));
  expect(Object.keys(json)).toEqual([
    'entity',
    'model',
    'text',
    'spans',
    'facts',
    'hypotheses',
    'warnings',
    'omitted',
    'review',
  ]);
  expect(json.facts).toContainEqual(
    expect.objectContaining({ subject: ada.entity, object: '1815-12-10', selected: true }),
  );
  expect(json.hypotheses[0]).toMatchObject({
    text: json.text,
    template: expect.stringMatching(/^<item> \( birthDate__obj__/),
  });
  expect(json.hypotheses[0].logProb).toBeLessThan(0);
});
