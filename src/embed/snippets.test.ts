import { expect, test } from 'vitest';
import { fileAttributes, iframeSnippet } from './snippets.ts';

const SITE = 'https://nw.example/';

test.each([
  ['urn:a', { entity: 'urn:a' }],
  ['file:///a%20b.ttl#vase', { entity: 'file:///a%20b.ttl#vase', base: 'file:///a%20b.ttl' }],
  ['_:f0_b1', { entity: 'Vase', namesake: '_:f0_b1' }],
  // As references, these would be taken for DBpedia's resource, and refused.
  ['https://en.wikipedia.org/wiki/Vase', { entity: 'Vase', namesake: 'https://en.wikipedia.org/wiki/Vase' }],
  ['https://de.wikipedia.org/wiki/Vase', { entity: 'Vase', namesake: 'https://de.wikipedia.org/wiki/Vase' }],
])('%s is named so that the element finds it', (entity, attributes) => {
  const facts = [{ subject: entity, predicate: 'urn:p', object: 'urn:o' }];
  const description = { entity, facts, nodes: { [entity]: { label: 'Vase' } } };
  expect(fileAttributes(description, 'x.ttl', 'a b.ttl')).toEqual({ ...attributes, src: 'x.ttl' });
});

test("an iframe is told its page's address only for a file that is relative to it", () => {
  const tells = (given) => iframeSnippet(SITE, given, '', '', []).includes('referrerpolicy');
  expect([{ src: 'a.ttl' }, { src: `${SITE}a.ttl` }, { endpoint: SITE }].map(tells)).toEqual([true, false, false]);
  expect(tells({ endpoint: SITE, lexicon: 'own.json' })).toBe(true);
});

test('parameters that a server might refuse go in the fragment', () => {
  expect(iframeSnippet(SITE, { edit: 'x'.repeat(3000) }, '', '', [])).toContain('embed.html#edit=');
});
