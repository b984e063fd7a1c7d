import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../test/helpers.ts';
import { MAX_QUERY_LENGTH, readAddress, writeAddress } from './address.ts';

const base = 'https://nw.example/app/';
const OWN = `${base}sparql`;
const SITES = [OWN, ''].flatMap((endpoint) => [true, false].map((hasOwnFile) => ({ base, endpoint, hasOwnFile })));

test.each([
  ['?entity=A', 'examples'],
  ['?entity=A&source=endpoint', 'endpoint'],
  ['?entity=A&endpoint=sparql', 'endpoint'],
  ['?entity=A&endpoint=wikidata', 'endpoint'],
])('on a site with a file and an endpoint, %s asks its %s', (address, source) => {
  const site = { base, endpoint: OWN, hasOwnFile: true };
  const { state } = readAddress(address, site);
  expect([state.source, readAddress(writeAddress(state, site), site).state]).toEqual([source, state]);
});

test('however much the state holds, the query is short and nothing is lost', () => {
  const text = fc.tuple(fc.string({ unit: 'grapheme' }), fc.nat(300)).map(([part, times]) => `#${part.repeat(times)}&`);
  const key = fc.nat().map((n) => n.toString(36));
  const changes = fc.record({
    source: fc.constantFrom('examples', 'file'),
    triples: text,
    why: text,
    prefix: text,
    off: fc.array(key, { maxLength: 600, size: 'max' }),
    edits: fc.array(fc.record({ key, predicate: fc.constant('dbo:p'), value: text })),
  });
  const property = fc.property(fc.constantFrom(...SITES), changes, (site, change) => {
    const state = { ...readAddress('?entity=A', site).state, ...change };
    const { search, hash } = new URL(writeAddress(state, site), base);
    expect(search.length).toBeLessThanOrEqual(MAX_QUERY_LENGTH + 1);
    expect(readAddress(search + hash, site)).toEqual({ state, problems: [] });
  });
  fc.assert(property, SEEDED);
});

test('a long text in the query is read, and only it moves to the fragment', () => {
  const triples = 'x'.repeat(5000);
  const { state } = readAddress(`?page=playground&triples=${triples}`, SITES[0]);
  expect(writeAddress(state, SITES[0])).toBe(`?page=playground#triples=${triples}`);
});
