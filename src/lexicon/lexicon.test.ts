// The shipped data: that it fits the schema, and that every name in it refers to something.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MEANINGS } from './meanings.ts';
import { parseLexicon } from './own.ts';
import { kindsSchema, lexiconSchema, networksSchema } from './schema.ts';
import { shippedFor } from './shipped.ts';
import { entryOf, needsEntry, WANTED_INCOMING } from './vocabularies.ts';

const DATA = new URL('data/', import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, DATA), 'utf8'));
const names = readdirSync(DATA, { recursive: true }).filter((name) =>
  /^(?!vocabularies).*(?<!networks|ontology|labels|references)\.json$/.test(name),
);
const files = names.map(read);
const all = (section) => files.flatMap((file) => Object.entries(file[section] ?? {}));
const unknown = (used, known) => [...new Set(used.flat(2))].filter((id) => id !== undefined && !known.has(id));

test.each(names)('%s fits the schema', (name) => {
  const schema = name === 'kinds.json' ? kindsSchema : lexiconSchema;
  expect(schema.safeParse(read(name)).error?.issues).toBeUndefined();
});

test.each(readdirSync(new URL('vocabularies', DATA)))("%s passes every check of a user's lexicon", async (name) => {
  const text = readFileSync(new URL(`vocabularies/${name}`, DATA), 'utf8');
  expect(await parseLexicon(text, name)).toEqual(JSON.parse(text));
});

test('a vocabulary is loaded only for a graph that uses it', async () => {
  const prefixesFor = async (...terms) =>
    (await shippedFor(terms)).used.flatMap(({ prefixes = {} }) => Object.keys(prefixes));
  expect(await prefixesFor('https://museum.example/title')).not.toContain('crm');
  expect(await prefixesFor('http://erlangen-crm.org/current/P2_has_type')).toContain('crm');
});

test("the networks' names fit theirs", () => {
  expect(networksSchema.safeParse(read('networks.json')).error?.issues).toBeUndefined();
});

test('the schema refuses a misspelt field and a broken pattern', () => {
  const meaning = { value: 'name', for: {}, clause: 'has _' };
  const fits = (more) => lexiconSchema.safeParse({ version: 1, meanings: { x: { ...meaning, ...more } } }).success;
  expect([fits({}), fits({ wieght: 3 }), fits({ refuse: '(' })]).toEqual([true, false, false]);
});

test('no meaning is defined twice, and each that is referred to exists', () => {
  const ids = all('meanings').map(([id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
  const used = [
    all('predicates').map(([, entry]) => (typeof entry === 'string' ? entry : entry.meaning)),
    all('categories').map(([, { meaning }]) => meaning),
    ...[...MEANINGS.values()].map(({ after = {}, atMost, atLeast, agrees, needs, yieldsTo, asOf }) => [
      Object.keys(after),
      ...[atMost, atLeast, agrees, needs, yieldsTo, asOf],
    ]),
  ];
  expect(unknown(used, MEANINGS)).toEqual([]);
});

test('each kind that is referred to exists', () => {
  const used = [
    all('kinds').map(([, { parent }]) => parent),
    all('classes').map(([, { kind }]) => kind),
    ...[...MEANINGS.values()].map((meaning) => [
      ...[meaning.for, meaning.byKind, meaning.bounds].map((table) => Object.keys(table ?? {})),
      ...[meaning.opens, meaning.never, meaning.implies, meaning.ends],
    ]),
  ];
  expect(unknown(used, new Map(all('kinds')))).toEqual([]);
});

test('every clause has one place for its value', () => {
  const clauses = [...MEANINGS.values()]
    .flatMap(({ clause, byKind = {}, byValue = {}, after = {}, attributed = [] }) =>
      [clause, attributed, ...[byKind, byValue, after].map(Object.values)].flat(),
    )
    .flatMap((wording) => (typeof wording === 'string' ? wording : Object.values({ ...wording, others: '_' })));
  expect(clauses.length).toBeGreaterThan(200);
  expect(clauses.filter((clause) => clause.split('_').length !== 2)).toEqual([]);
});

test('two vocabularies give one meaning, and a predicate read backwards gives another', () => {
  const [dbo, wdt] = ['http://dbpedia.org/ontology/', 'http://www.wikidata.org/prop/direct/'];
  expect(entryOf(`${dbo}director`)).toEqual(entryOf(`${wdt}P57`));
  expect(entryOf(`${dbo}director`, true)).toEqual({ meaning: 'directed' });
  expect(WANTED_INCOMING).toContain(`${dbo}capital`);
  expect(['http://dbpedia.org/resource/X', 'urn:x'].map((entity) => needsEntry(`${dbo}odd`, entity))).toEqual([
    true,
    false,
  ]);
});
