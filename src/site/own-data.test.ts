import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readConfig } from './config.ts';
import { siteSource } from './own-data.ts';

const SITE = 'http://127.0.0.1/';
const TURTLE =
  '<urn:vase> <http://schema.org/name> "Blue Vase" ; <http://schema.org/material> "porcelain" ; <urn:kiln> "North" .';
const FILES = { '/a.ttl': TURTLE, '/own.json': '{"labels": ["schema:material"]}' };
const sourceOf = (given, entity) => siteSource(readConfig(JSON.stringify(given), SITE), entity);

beforeEach(() => {
  vi.stubGlobal(
    'fetch',
    async ({ pathname }) => new Response(FILES[pathname], { status: FILES[pathname] ? 200 : 404 }),
  );
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  [{ examplesFile: 'a.ttl' }, 'Kyoto', 'a.ttl on 127.0.0.1'],
  [{ examplesFile: 'a.ttl', endpoint: 'sparql' }, 'blue vase', 'a.ttl on 127.0.0.1'],
  [{ examplesFile: 'a.ttl', endpoint: 'sparql' }, 'Kyoto', `${SITE}sparql`],
  [{ examplesFile: 'a.ttl', endpoint: 'sparql', lexicon: 'own.json' }, 'porcelain', 'a.ttl on 127.0.0.1'],
  [{}, 'Kyoto', 'https://dbpedia.org/sparql'],
])('with %j, %s is asked of %s', async (given, entity, name) => {
  const { file, endpoint } = await sourceOf(given, entity);
  expect(file?.name ?? endpoint).toBe(name);
});

test.each([
  [{ endpoint: 'data.example' }, 'no endpoint to ask'],
  [{ examplesFile: 'gone.ttl', endpoint: 'https://dbpedia.org/sparql' }, 'gone.ttl could not be loaded'],
  [{ examplesFile: 'a.ttl', lexicon: 'gone.json' }, 'gone.json could not be loaded'],
])('with %j, nothing else is asked', async (given, message) => {
  await expect(sourceOf(given, 'Blue Vase')).rejects.toThrow(message);
});
