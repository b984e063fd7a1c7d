import fc from 'fast-check';
import { Store } from 'oxigraph';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  AWKWARD,
  answer,
  described,
  endpointOf,
  faultyEndpoint,
  NOTABLE,
  onDisk,
  SEEDED,
  turtle,
} from '../../../test/helpers.ts';
import { parseReference } from '../../rdf/reference.ts';
import { createQueryClient } from '../client.ts';
import { resolve } from '../source.ts';
import { findQuery, MAX_OWN_TRIPLES } from './queries.ts';
import { SparqlSource } from './source.ts';

const many = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
const real = await endpointOf(
  onDisk(AWKWARD),
  NOTABLE,
  turtle(
    many(
      400,
      (at) =>
        `dbr:Hub dbo:twin dbr:T${at} . dbr:T${at} a dbo:City ; rdfs:label "Town ${at}"@en . dbr:P${at} <urn:p${at % 20}> dbr:Hub .`,
    ),
  ),
  turtle(many(MAX_OWN_TRIPLES + 1, (at) => `dbr:Huge dbo:count ${at} .`)),
);
afterAll(real.close);

async function ask(faults, entity = 'Isaac Newton', timeoutMs = 10_000) {
  const endpoint = await faultyEndpoint(real, faults);
  onTestFinished(endpoint.close);
  const source = new SparqlSource(endpoint.url, timeoutMs);
  const result = await createQueryClient()
    .fetchQuery({ queryKey: [entity], queryFn: ({ signal }) => resolve(entity, source, signal) })
    .catch((error) => ({ error: error.message }));
  return { ...result, requests: endpoint.requests };
}

test('400 neighbours are named in a few short, bounded requests', async () => {
  const { description, requests } = await ask({}, 'Hub');
  expect(description.nodes['http://dbpedia.org/resource/T399']).toEqual({ label: 'Town 399', classes: ['City'] });
  expect(description.facts).toHaveLength(400 + 20 * 3);
  expect(requests.length).toBeLessThanOrEqual(8);
  for (const { query, length } of requests) {
    expect(query).toContain('LIMIT');
    expect(length).toBeLessThan(8000);
  }
});

test('the most notable incoming triples and the fields of helper nodes come as they do from a file', async () => {
  const { description, requests } = await ask({}, 'Ivo Marr');
  const books = description.facts.filter(({ predicate }) => predicate.endsWith('author'));
  expect(books.slice(0, 3).map(({ subject }) => subject.split('/').at(-1))).toEqual(['Zephyr', 'Yonder', 'Xanadu']);
  expect(books).toHaveLength(12);
  expect(description).toEqual(await described('Ivo Marr', NOTABLE));
  expect(requests.length).toBeLessThanOrEqual(6);
});

test('reaching a bound is noticed', async () => {
  expect((await ask({}, 'Huge')).description.warnings[0]).toMatch(/cut short at 3000 triples/);
});

test("Virtuoso's admission of a partial result is noticed", async () => {
  const tamper = (body, _, response) => response.setHeader('X-SQL-State', 'S1TAT') && body;
  expect((await ask({ tamper })).description.warnings[0]).toMatch(/cut short/);
});

test('one malformed line costs only itself, and leaves a warning', async () => {
  const { description } = await ask({ tamper: (body) => (body.includes('deathDate') ? `<a> <b c> .\n${body}` : body) });
  expect(description.facts).toEqual((await ask({})).description.facts);
  expect(description.warnings).toEqual([expect.stringMatching(/Skipped 1 malformed line/)]);
});

test('the comment that stands for an empty graph means not found', async () => {
  expect((await ask({ misbehave: answer(200, {}, '# Empty NT\n') })).error).toMatch(/was not found/);
});

test.each([
  ['429', answer(429, {}, ''), /limiting requests \(HTTP 429/, 3],
  ['429 with a long wait', answer(429, { 'Retry-After': '120' }, ''), /wait of 120 seconds/, 1],
  ['503', answer(503, { 'Content-Type': 'text/html' }, '<html>Down</html>'), /unavailable \(HTTP 503\)\.$/, 3],
  ['400', answer(400, {}, 'Virtuoso 37000 Error\nmore'), /HTTP 400\): Virtuoso 37000 Error$/, 1],
  ['HTML', answer(200, {}, '<!DOCTYPE html><p>Maintenance'), /an HTML page/, 1],
  ['JSON', answer(200, { 'Content-Type': 'application/json' }, '{}'), /did not answer in N-Triples/, 1],
  ['a dropped connection', (response) => Boolean(response.destroy()), /could not be reached/, 3],
])('%s is named, and asked again only where that may help', async (_, misbehave, message, tries) => {
  const { error, requests } = await ask({ misbehave });
  expect(error).toMatch(message);
  expect(requests).toHaveLength(tries);
});

test('an endpoint that hangs times out', async () => {
  expect((await ask({ misbehave: () => true }, 'Isaac Newton', 300)).error).toMatch(/timed out/);
});

test('Retry-After is honoured', async () => {
  const misbehave = (response, count) => count === 1 && answer(429, { 'Retry-After': '2' }, '')(response);
  const { description, requests } = await ask({ misbehave });
  expect(description.facts.length).toBeGreaterThan(3);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(1950);
});

test("a refused query for labels leaves the entity's own facts, with a warning", async () => {
  const misbehave = (response, _, query) =>
    query.includes('DISTINCT ?s WHERE') && answer(500, {}, 'too costly')(response);
  expect((await ask({ misbehave })).description.warnings).toEqual([
    expect.stringMatching(/Labels and types are missing.*too costly/),
  ]);
});

test('cancelling ends a request that hangs', async () => {
  const controller = new AbortController();
  const endpoint = await faultyEndpoint(real, { misbehave: () => !controller.abort() });
  onTestFinished(endpoint.close);
  await expect(resolve('Hub', new SparqlSource(endpoint.url), controller.signal)).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('only http and https are endpoints', () => {
  expect(() => new SparqlSource('javascript:alert(1)')).toThrow(/should start with http/);
});

test('whatever name is typed, the query keeps its shape and is valid', () => {
  const shape = (query) => query.replace(/<[^<>\s]*>|"(?:[^"\\]|\\.)*"/g, 'TERM');
  const nasty = fc.string({ unit: fc.constantFrom(...'x>} <{"\'#\\\n%^`|[?é', '\\u0022', 'DROP ALL'), minLength: 1 });
  fc.assert(
    fc.property(nasty, (text) => {
      const { iris, names } = parseReference(`a${text}`);
      const query = findQuery(iris.slice(0, 1), names.slice(0, 1));
      expect(shape(query)).toBe(shape(findQuery(['urn:a'], ['a'])));
      expect(new Store().query(query)).toEqual([]);
    }),
    SEEDED,
  );
});
