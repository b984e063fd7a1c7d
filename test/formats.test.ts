// What commit 39bd6ca wrote is opened by today's command line. e2e/formats.spec.ts does the same for the page, and
// training/tests/test_formats.py for the trainers.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { Parser } from 'n3';
import { describe, expect, test } from 'vitest';
import { markdownOf } from '../bench/results.ts';
import { quotations } from '../src/lab/evaluation/tables.ts';
import { summarise } from '../src/pipeline/summarise.ts';
import { DBR } from '../src/rdf/terms.ts';
import { openSelector } from '../src/runtime/folders.ts';
import { openModel, readModel } from '../src/runtime/node.ts';
import { cli, folder, jsonLines, saved } from './cli.ts';
import { described, onDisk } from './helpers.ts';
import { lostFields, oldJson, oldPath, oldText } from './version-1.ts';

const GRAPH = oldPath('graph.nt');

async function printed(...args) {
  const { code, stdout, stderr } = await cli(...args);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('a field counts as lost when it is gone or has another type, and not when another joins it', () => {
  const old = { a: [{ b: 1 }, { c: 'x' }], d: { e: true }, f: [] };
  expect(lostFields(old, { a: [{ b: 2, c: 'y' }], d: { e: false, g: 1 }, f: [1] })).toEqual([]);
  expect(lostFields(old, { a: [{ b: '1', c: 'x' }], d: null })).toEqual([
    '.a[].b: number',
    '.d.e: boolean',
    '.f: list',
  ]);
});

describe('model folders', () => {
  const { input, tokens, logits } = oldJson('models/logits.json');

  test.each(Object.keys(logits))('%s gives the logits that it gave, and writes', async (id) => {
    const model = await openModel(oldPath(`models/${id}`));
    const decoding = model.network.encode(input, 1);
    let row;
    for (const token of tokens) [row] = await decoding.advance([0], [token]);
    decoding.dispose();
    expect([...row.slice(0, logits[id].length)]).toEqual(logits[id].map((logit) => expect.closeTo(logit, 3)));

    const summary = await summarise(await described('Kolín', onDisk(GRAPH)), model);
    expect(summary.model).toBe(id);
    expect(summary.hypotheses[0].text).toMatch(/^Kolín /);
  });

  test("a recurrent model's descriptions have a vector for each entity", async () => {
    const { entities, weights } = await (await readModel(oldPath('models/old-gru'))).descriptions();
    expect(entities).toEqual(oldJson('models/old-gru/descriptions.json'));
    expect(weights.get('vectors').shape[0]).toBe(entities.length);
  });

  test('the selector gives the same features the same score, and select prints every field that it did', async () => {
    const [old, path] = [oldJson('printed/select.json'), oldPath('models/selector')];
    const { judge } = await openSelector(path);
    for (const { features, score } of old.facts)
      expect(judge.judge(judge.features.map((name) => features[name])).score).toBeCloseTo(score, 6);
    expect(lostFields(old, await printed('select', 'Kolín', '--file', GRAPH, '--model', path, '--json'))).toEqual([]);
  });

  test('the abstractor gives the same features the same score, and abstract prints every field that it did', async () => {
    const old = oldJson('printed/abstract.json');
    const today = await printed('abstract', oldPath('prose.txt'), '--model', oldPath('models/abstractor'), '--json');
    expect(lostFields(old, today)).toEqual([]);
    const [{ text, features, score }] = old.sentences;
    expect(today.sentences[0]).toMatchObject({ text, features, score: expect.closeTo(score, 6) });
  });
});

test.each([
  ['summarise', ['Kolín', '--file', GRAPH, '--model', 'gru', '--beam', '2']],
  ['verbalise', [oldPath('entry.xml')]],
])('%s prints every field that it did, about the same facts', async (command, args) => {
  const [old, today] = [oldJson(`printed/${command}.json`), await printed(command, ...args, '--json')];
  expect(lostFields(old, today)).toEqual([]);
  expect(today.facts).toMatchObject(old.facts.map(({ selected: _, ...triple }) => triple));
});

test.each([
  ['jsonl', jsonLines],
  ['csv', (text) => parse(text, { columns: true })],
  [
    'nt',
    (text) =>
      new Parser({ format: 'N-Triples' }).parse(text).map(({ subject, predicate, object }) => ({
        entity: subject.value,
        predicate: predicate.value,
        text: object.id,
      })),
  ],
])('a batch in .%s is resumed: its results stay, and only the missing entity is added', async (extension, read) => {
  const before = oldText(`batches/leads.${extension}`);
  const out = saved(`leads.${extension}`, before);
  const { code, stderr } = await cli('summarise', '--all', '--file', GRAPH, '--beam', '2', '--out', out);
  expect(code, stderr).toBe(0);
  expect(read(before)).toHaveLength(3);
  expect(read(readFileSync(out, 'utf8'))).toMatchObject([
    ...read(before),
    { entity: `${DBR}Augsburg`, text: expect.stringContaining('Augsburg is') },
  ]);
});

test('a corpus is evaluated on, and the results have every field that they had', async () => {
  const old = oldJson('results/results.json');
  const today = await printed('evaluate', oldPath('corpus'), '--model', oldPath('models/old-gru'));
  expect(lostFields(old, today)).toEqual([]);
  // Perplexity depends on the corpus's ids and the weights alone, so it must be the same figure.
  const figures = ({ systems }) =>
    systems.map(({ system, entities, perplexity }) => [system, entities, perplexity?.value.toFixed(2)]);
  expect(figures(today)).toEqual(figures(old));
});

test('pairs takes the lines of backtranslate, and builds the same synthetic pairs', async () => {
  const out = join(folder, 'pairs');
  await printed('pairs', oldPath('entry.xml'), oldPath('backtranslated.jsonl'), '--out', out);
  const texts = (lines) => jsonLines(lines).flatMap(({ synthetic, target }) => (synthetic ? target : []));
  expect(texts(readFileSync(join(out, 'train.jsonl'), 'utf8'))).toEqual(texts(oldText('pairs/train.jsonl')));
});

test("results become the docs' tables", () => {
  const results = oldJson('results/results.json');
  const [[, tables]] = quotations(results);
  for (const { system, withSupplement } of results.systems)
    expect(tables).toContain(`| ${system} | ${withSupplement.bleu4.value.toFixed(1)} (`);
  expect(markdownOf(oldJson('results/bench.json'))).toContain('| WASM, ours | 106 | 19.3 (16.8–23.6) |');
});
