import { createReadStream, readFileSync } from 'node:fs';
import { Parser, Store, StreamParser } from 'n3';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { cli } from '../../test/cli.ts';
import { AWKWARD, answer, endpointOf, faultyEndpoint, onDisk } from '../../test/helpers.ts';
import { abstract, select, summarise, verbalise } from './node.ts';

const quads = new Parser().parse(readFileSync(AWKWARD, 'utf8'));
const endpoint = await endpointOf(onDisk(AWKWARD));
afterAll(endpoint.close);

test('an array, a store, a stream and an endpoint give what the command line does', async () => {
  const printed = JSON.parse((await cli('summarise', 'Augustus', '--json', '--file', AWKWARD)).stdout);
  const stream = createReadStream(AWKWARD).pipe(new StreamParser());
  for (const source of [{ quads }, { quads: new Store(quads) }, { quads: stream }, { endpoint: endpoint.url }])
    expect(await summarise('Augustus', source)).toMatchObject({ text: printed.text, spans: printed.spans });
});

test('progress goes from the facts and the model to a growing draft', async () => {
  const seen = [];
  const { text } = await summarise('Augustus', { quads, model: 'lstm', onProgress: (one) => seen.push(one) });
  expect([...new Set(seen.map(({ stage }) => stage))]).toEqual(['facts', 'model', 'writing']);
  const { loaded, total } = seen.findLast(({ stage }) => stage === 'model');
  expect(loaded).toBe(total);
  expect(seen.at(-1).draft.slice(0, 8)).toBe(text.slice(0, 8));
});

test('a signal stops a call before it starts, while it waits and while it writes', async () => {
  const hanging = await faultyEndpoint(endpoint, { misbehave: () => true });
  onTestFinished(hanging.close);
  await expect(abstract('A text.', { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  await expect(select('Augustus', { endpoint: hanging.url, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage === 'writing' && controller.abort();
  await expect(summarise('Augustus', { quads, signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect((await summarise('Augustus', { quads })).text).toContain('63 BC');
});

test('a retry does not wait for a hidden tab to be shown', async () => {
  const busy = await faultyEndpoint(endpoint, {
    misbehave: (response, count) => count === 1 && answer(503, {}, '')(response),
  });
  vi.stubGlobal('document', { visibilityState: 'hidden' });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    busy.close();
  });
  expect((await summarise('Augustus', { endpoint: busy.url, model: 'plain' })).text).toContain('63 BC');
});

test('verbalise takes lines or quads, and traces each phrase', async () => {
  const typed = await verbalise('# A comment\nIda Berg | birthPlace | Oslo');
  expect(typed.spans.find(({ text }) => text === 'Oslo').facts).toEqual([0]);
  const named = '<urn:1> <http://schema.org/name> "Ida Berg" ; <urn:x:birthPlace> <urn:x:Oslo> .';
  expect(await verbalise(new Parser().parse(named))).toEqual(typed);
});

test('select and abstract give as many as are asked for', async () => {
  expect((await select('Augustus', { quads, count: 2 })).facts).toHaveLength(2);
  const { sentences } = await abstract(readFileSync('src/ui/abstract/example.md', 'utf8'), { sentences: 2 });
  expect(sentences.filter(({ selected }) => selected)).toHaveLength(2);
});

test.each([
  [() => summarise('Augustus', { quads, beam: 0 }), '“beam” should be a whole number from 1 to 10'],
  [() => summarise('Augustus', { quads, model: 'none' }), 'There is no model “none”'],
  [() => summarise('Augustus', { quads, endpoint: endpoint.url }), 'not both'],
  [() => summarise('Augustus', { quads: '<a> <b> <c> .' }), 'Give RDF/JS quads'],
  [() => summarise('Newton', { quads }), 'is ambiguous'],
  [() => verbalise('A | b | C\nA | b'), 'Line 2'],
  [() => verbalise(''), 'no triple'],
])('%s is refused with its cause', async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});

test('“plain” writes and says triples here as on the command line, and loads no model', async () => {
  const stages = [];
  const summary = await summarise('Augustus', { quads, model: 'plain', onProgress: ({ stage }) => stages.push(stage) });
  expect(summary).toMatchObject({
    model: 'plain',
    text: expect.stringMatching(/^Augustus \(63 BC – AD 14\) was /),
    review: [],
  });
  expect((await cli('summarise', 'Augustus', '--model', 'plain', '--file', AWKWARD)).stdout).toBe(`${summary.text}\n`);
  expect(stages).not.toContain('model');
  expect((await verbalise('Ida Berg | birthPlace | Oslo', { model: 'plain' })).text).toBe('Ida Berg was born in Oslo.');
});
