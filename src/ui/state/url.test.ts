import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../test/helpers.ts';
import { readUrl, writeUrl } from './url.ts';

test('any state survives the URL', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).map((value) => `x${value}x`);
  const key = fc.nat().map((n) => n.toString(36));
  const states = fc.record({
    entity: text,
    endpoint: text,
    token: text,
    prefix: text,
    why: text,
    force: fc.array(fc.constantFrom('<item>', '.', '&', '+', 'dbr:A#b')),
    enrich: fc.constantFrom(undefined, true, false),
    isolate: fc.boolean(),
    node: fc.option(fc.nat(500), { nil: undefined }),
    penalty: fc.nat(12).map((quarters) => quarters / 4),
    x: fc.nat(10_000).map((n) => n / 10_000),
    metric: fc.constantFrom('bleu4', 'rougeL'),
    beam: fc.integer({ min: 1, max: 10 }),
    backend: fc.constantFrom(undefined, 'webgpu', 'webgl', 'wasm'),
    off: fc.array(key),
    pin: fc.array(key),
    page: fc.constantFrom('article', 'playground', 'abstract'),
    triples: fc.option(fc.string({ unit: 'grapheme' }), { nil: undefined }),
    length: fc.option(fc.integer({ min: 1, max: 24 }), { nil: undefined }),
    edits: fc.array(fc.record({ key, predicate: fc.constant('dbo:p'), value: text })),
  });
  fc.assert(
    fc.property(states, (changes) => {
      const state = { ...readUrl('').state, ...changes };
      expect(readUrl(writeUrl(state))).toEqual({ state, problems: [] });
    }),
    SEEDED,
  );
});

test('a value that is not allowed is named, and its default used', () => {
  const { state, problems } = readUrl('?beam=99&backend=cuda');
  expect(state).toMatchObject({ beam: 5, backend: undefined });
  expect(problems).toEqual([expect.stringContaining('beam=99'), expect.stringContaining('backend=cuda')]);
});

test("any address gives a state that can be written and read again, whatever the site's endpoint", () => {
  const name = fc.constantFrom('beam', 'penalty', 'view', 'page', 'x', 'off', 'force', 'endpoint', 'enrich', 'length');
  const value = fc.oneof(fc.string(), fc.nat(30).map(String), fc.constantFrom('wikidata', '.5', 'constructor'));
  const own = 'https://own.example/sparql';
  const property = fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
    const { state } = readUrl(`?${new URLSearchParams(pairs)}`, own);
    expect(readUrl(writeUrl(state, own), own)).toEqual({ state, problems: [] });
  });
  fc.assert(property, SEEDED);
});
