import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk, rdfFile } from '../../test/helpers.ts';
import { withParents } from '../lexicon/kinds.ts';
import { folderOf } from '../runtime/folders.ts';
import { descriptionsOf, richestOf } from '../sources/descriptions.ts';
import { fileSource } from '../sources/files.ts';
import { collectionOf, embedded, findFrom, findIn, othersFor } from './collection.ts';
import { featuresOf } from './features.ts';
import { neighboursOf } from './neighbours.ts';
import { project } from './projection.ts';
import { ENTITY_VECTORS, loadIndex } from './shipped.ts';

const index = await loadIndex(...folderOf(ENTITY_VECTORS));
const nearest = (target, among = index) => neighboursOf(target, othersFor(target, among));
const labels = (found) => found.map(({ label }) => label);
const recordOf = async (name, file) => embedded([featuresOf(await described(name, file))], index.table);
const own = (text) => rdfFile('own.ttl', '@prefix : <https://x.example/> . @prefix s: <http://schema.org/> .\n', text);

async function collected(file) {
  const source = await fileSource([file]);
  const featured = [];
  for await (const one of descriptionsOf(richestOf(source, 1000), source)) if (one) featured.push(featuresOf(one));
  return collectionOf(featured, index.table);
}

test('the folder holds 10,000 entities of both sources, each on the map, in 4 MB', () => {
  const folder = `public/models/${ENTITY_VECTORS}`;
  expect(readdirSync(folder).reduce((sum, file) => sum + statSync(`${folder}/${file}`).size, 0)).toBeLessThan(4e6);
  const tokens = index.entities.map(({ token }) => token);
  expect(new Set(tokens).size).toBeGreaterThanOrEqual(10_000);
  expect(new Set(tokens.map((token) => token.split(':')[0]))).toEqual(new Set(['dbr', 'wd']));
  expect(index.maps.entities.map(({ token }) => token)).toEqual(tokens);
});

test.each([
  ['Wolfgang Pauli', 'person'],
  ['Danube', 'river'],
  ['Radiohead', 'band'],
  ['Q155', 'country'],
  ['Q34433', 'school'],
])('%s is embedded from its record, among others of its kind', async (name, kind) => {
  const [self] = (await recordOf(name, onDisk(EXAMPLES))).entities;
  const near = nearest(self);
  expect(near.filter((other) => withParents(other.class).includes(kind)).length).toBeGreaterThanOrEqual(8);
  expect(labels(near)).not.toContain(self.label);
});

test("an entity is not its own neighbour under the other source's name", () => {
  const berlin = { ...findIn('Berlin', index), token: 'wd:Q64' };
  expect(labels(nearest(berlin))).not.toContain('Berlin');
});

test('an entity in a vocabulary of its own finds its like in the index', async () => {
  const file = own(':ida a s:Person ; s:name "Ida Berg" ; s:jobTitle "physicist" ; s:birthDate "1901-02-03" .');
  const near = nearest((await recordOf('Ida Berg', file)).entities[0]);
  expect(near.filter((other) => other.class === 'scientist').length).toBeGreaterThanOrEqual(8);
});

test.each([
  [['Poland', ' poland ', 'dbr:Poland', 'https://en.wikipedia.org/wiki/Poland'], 'Poland'],
  [['birth place', 'Birthplace', 'birthPlace', 'place of birth', 'dbo:birthPlace', 'P19', 'wdt:P19'], 'birth place'],
  [['dbo:birthDate', 'http://dbpedia.org/ontology/birthDate', 'date of birth', 'P569'], 'birth date'],
  [['Reykjavik'], 'Reykjavík'],
  [['', 'constructor ()', 'https://de.wikipedia.org/wiki/Rom', 'wd:Q999999999'], undefined],
])('%j find %s', (texts, label) => {
  expect(texts.map((text) => findIn(text, index)?.label)).toEqual(texts.map(() => label));
});

test("a record's value is found under another source's id, and a rare one is placed by its use", async () => {
  const brazil = await recordOf('Q155', onDisk(EXAMPLES));
  const renamed = { ...brazil, values: [{ ...brazil.values[0], token: 'wd:Q0', label: 'Poland' }] };
  expect(findFrom('wd:Q0', renamed, index).class).toBe('country');
  const ida = await recordOf('Ida', own(':ida a s:Person ; s:name "Ida" ; s:birthPlace "Qxazz" .'));
  const near = nearest(findFrom('Qxazz', ida, index));
  expect(near.filter((other) => other.class === 'birth place').length).toBeGreaterThanOrEqual(8);
});

test('countries, predicates and values lie by their like', () => {
  const near = (text) => nearest(findIn(text, index));
  expect(near('Poland').filter((other) => other.class === 'country').length).toBeGreaterThanOrEqual(9);
  expect(labels(near('birth place')).slice(0, 3)).toContain('death place');
  expect(labels(near('dbo:birthDate')).slice(0, 3)).toContain('death date');
  expect(labels(near('Nobel Prize in Physics'))).toContain('Nobel Prize in Chemistry');
});

test("in a file, what the table has never seen still brings things together, and the file's terms have vectors", async () => {
  const parts = Array.from(
    { length: 33 },
    (_, n) => `:p${n} a :Sprocket ; s:name "Part ${n}" ; :forgedBy "Qx${'abc'[n % 3]}zz" ; :code "k${n}" .`,
  );
  const file = await collected(own(`${parts.join('\n')} :bare s:name "Only a name" .`));
  const near = nearest(findIn('Part 0', file), file);
  expect(near.map(({ label }) => label.split(' ')[1] % 3)).toEqual(Array(10).fill(0));
  expect(near[0].class).toBe('sprocket');
  expect(labels(nearest(findIn('Qxazz', file), file).slice(0, 2)).sort()).toEqual(['Qxbzz', 'Qxczz']);
  expect(findIn('forged by', file).kind).toBe('predicate');
});

test.each([1, 3, 5, 60])('%i equal vectors get a map, most of them by being placed among the rest', (count) => {
  const same = Array.from({ length: count }, (_, n) => ({ ...index.entities[0], token: `t${n}` }));
  const points = project(same, 20);
  expect(points.map(({ token }) => token)).toEqual(same.map(({ token }) => token));
  expect(points.every(({ x, y }) => x >= 0 && x <= 1 && y >= 0 && y <= 1)).toBe(true);
});
