import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { turtle } from '../../../test/helpers.ts';
import { Ledger } from '../../cli/ledger.ts';
import { factKey } from '../../facts/edits.ts';
import { renamed } from '../../pipeline/blank-nodes.ts';
import { valueText } from '../../pipeline/fact-words.ts';
import { toJson } from '../../pipeline/json.ts';
import { RECORDS } from '../../pipeline/records.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { fileSource } from '../../sources/files.ts';
import { EndpointError } from '../../sources/http.ts';
import { resolve } from '../../sources/source.ts';
import { carriable } from './carry.ts';
import { correctionOf, steeringIn } from './corrections.ts';
import { textsFile } from './export.ts';
import { lineOf } from './lines.ts';
import { listGraph } from './list-graph.ts';
import { refusalsOf } from './refusals.ts';
import { Work } from './work.ts';
import { writeRows } from './write.ts';

vi.stubGlobal('document', { baseURI: 'http://127.0.0.1/site/' });
afterEach(() => vi.restoreAllMocks());

const S = 'PREFIX s: <http://schema.org/>';
const person = (name, more = '') =>
  `[] a s:Person ; s:name "${name}" ; s:jobTitle "potter" ; s:birthPlace [ s:name "Bath" ] ${more} .`;
const PEOPLE = ['Ann Ek', 'Bo Lund', 'Cy Dahl', 'Di Holm'].map((name) => person(name)).join('\n');
const PLAIN = { id: 'plain' };
const { signal } = new AbortController();
let desks = 0;

async function deskOf(text, name = `desk ${desks++}`) {
  const source = await fileSource([turtle(`${S} ${text}`)]);
  const { rows, digest } = await listGraph(source);
  const work = await new Work(name, () => {}).load();
  const writer = {
    work,
    stamp: { model: 'plain', setting: digest },
    resolve: vi.fn(({ node }) => resolve(node, source)),
    summarise: (request) => summarise(request.description, PLAIN, request),
  };
  const lines = () =>
    rows.map((row) => lineOf(row, undefined, work.texts.get(row.id), work.corrections.get(row.id), writer.stamp));
  const write = () => writeRows(rows, writer, signal).then(() => work.save());
  return { source, rows, work, writer, lines, write };
}

test.each(Object.keys(RECORDS))(
  "an export as %s has the command line's lines, with its ids for blank nodes",
  async (format) => {
    const { source, rows, work, lines, write } = await deskOf(PEOPLE);
    await write();
    const ledger = new Ledger(RECORDS[format], (await source.own('')).graph);
    const json = toJson(await summarise((await resolve(rows[1].node, source)).description, PLAIN));
    const line = RECORDS[format].line(renamed(json, ledger.idOf(json.entity)));
    expect(line).toMatch(/_:bo-lund-.*Bo Lund is a potter/);
    expect((await textsFile(lines(), work, format)).split('\n')).toContain(line);
  },
);

test('an incomplete record is not done, a failing service stops the run, and the next run goes on', async () => {
  const { writer, lines, write, work } = await deskOf(`${PEOPLE} ${person('Ed Falk')}`);
  const whole = writer.resolve.getMockImplementation();
  writer.resolve
    .mockImplementationOnce(whole)
    .mockImplementationOnce(async (row) => ({
      kind: 'entity',
      description: { ...(await whole(row)).description, incomplete: ['Cut.'] },
    }))
    .mockRejectedValueOnce(new EndpointError('Down.'))
    .mockRejectedValueOnce(new EndpointError('Down.'));
  await expect(write()).rejects.toThrow(/stopped.*Down/);
  expect(lines().map(({ status }) => status)).toEqual(['current', 'failed', 'failed', 'failed', 'unwritten']);
  expect((await textsFile(lines(), work, 'ntriples')).trim().split('\n')).toHaveLength(1);
  writer.resolve.mockClear();
  await write();
  expect(writer.resolve).toHaveBeenCalledTimes(4);
  expect(new Set(lines().map(({ status }) => status))).toEqual(new Set(['current']));
});

test('corrections outlast a file whose blank nodes have moved, and one whose fact is gone is reported', async () => {
  const first = await deskOf(PEOPLE);
  for (const row of first.rows.slice(0, 2)) {
    const { description } = await first.writer.resolve(row);
    const key = factKey(description.facts.find((triple) => valueText(triple, description) === 'Bath'));
    first.work.correct(row.id, correctionOf(steeringIn({ off: [key] }), description));
  }
  await first.write();

  const mended = PEOPLE.replace(person('Bo Lund'), person('Bo Lund').replace('Bath', 'Wells'));
  const { work, rows, lines, write } = await deskOf(`${person('Zoe Ahl')} ${mended}`, first.work.desk);
  expect(lines()[0]).toMatchObject({ status: 'stale', isCorrected: true });
  const carried = carriable(work.corrections, work.corrections, rows);
  expect(carried.map(([id]) => id)).toEqual([rows[1].id]);
  work.correct(...carried[0]);
  await write();
  const [ann, bo, cy] = lines();
  expect([ann.text, ann.review]).toEqual(['Ann Ek is a potter.', []]);
  expect(bo.review).toEqual([expect.stringMatching(/Bath”, which the record no longer has/)]);
  expect(cy.text).toContain('Bath');
});

test("a typed text is exported as no model's, and is to be reviewed once the model's has changed", async () => {
  const { work, rows, lines, write } = await deskOf(person('Ann Ek'));
  await write();
  work.correct(rows[0].id, { typed: { text: ' She made pots.\n', over: lines()[0].text } });
  const record = JSON.parse(await textsFile(lines(), work, 'jsonl'));
  expect(record).toMatchObject({ text: 'She made pots.', model: 'edited by hand', hypotheses: [], review: [] });
  work.put(rows[0].id, { ...lines()[0].written, text: 'Ann Ek is a painter.' });
  expect(lines()[0]).toMatchObject({ text: 'She made pots.', review: [expect.stringContaining('has changed')] });
});

test('a record of which nothing can be said still reports what was refused', async () => {
  const { lines, write } = await deskOf('<urn:x> s:name "Thing One" ; s:dateCreated "soon" .');
  await write();
  expect(lines()[0].status).toBe('failed');
  expect(refusalsOf(lines())).toMatchObject([{ reason: 'It cannot be read as a date.', items: [{ value: 'soon' }] }]);
});

test('two tabs that change one row keep both changes', async () => {
  const [one, other] = await Promise.all([0, 1].map(() => new Work('shared', () => {}).load()));
  one.correct('a', { checked: 'Text.' });
  other.correct('a', { typed: { text: 'Mine.', over: '' } });
  await Promise.all([one.save(), other.save()]);
  const { corrections } = await new Work('shared', () => {}).load();
  expect(Object.keys(corrections.get('a')).sort()).toEqual(['checked', 'typed']);
});

test('storage that is full loses nothing in the tab, still takes corrections, and takes the rest when there is room', async () => {
  const { work, rows, lines, write } = await deskOf(PEOPLE);
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === 'records') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, values);
  });
  await write();
  work.correct(rows[0].id, { checked: 'Text.' });
  await work.save();
  const kept = async () => {
    const { texts, corrections } = await new Work(work.desk, () => {}).load();
    return [texts.size, corrections.size];
  };
  expect([work.problem, await kept()]).toEqual(["The browser's storage is full", [0, 1]]);
  expect((await textsFile(lines(), work, 'jsonl')).trim().split('\n')).toHaveLength(4);
  full.mockRestore();
  await work.save();
  expect([work.problem, await kept()]).toEqual([undefined, [4, 1]]);
  await work.clear();
  expect(await kept()).toEqual([0, 0]);
});
