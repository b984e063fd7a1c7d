import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folder, saved } from '../../test/cli.ts';
import { turtle } from '../../test/helpers.ts';
import { fileSource } from '../sources/files.ts';
import { shardOf } from './shard.ts';

const COUNT = 16;

/** The number of the shard that takes each reference. */
async function shardsOf(references, files) {
  const numbers = new Map();
  for (let number = 1; number <= COUNT; number++) {
    const { pages } = await shardOf({ pages: [references] }, { number, count: COUNT }, files);
    for await (const page of pages) for (const one of page) numbers.set(one, [...(numbers.get(one) ?? []), number]);
  }
  return references.flatMap((one) => numbers.get(one));
}

test('the shards of a run join to the whole', async () => {
  const towns = Array.from(
    { length: 30 },
    (_, at) => `<urn:${at}> a <urn:Town> ; <urn:name> "Åby ${at}" ; <urn:size> 3 .`,
  );
  const args = ['summarise', '--all', '--model', 'plain', '--file', saved('towns.ttl', towns.join('\n'))];
  const [whole, ...parts] = await Promise.all(
    [[], ['--shard', '1/2'], ['--shard', '2/2']].map(async (shard, at) => {
      const out = join(folder, `${at}.csv`);
      expect((await cli(...args, ...shard, '--out', out)).code).toBe(0);
      return readFileSync(out, 'utf8').trim().split('\n');
    }),
  );
  expect(whole).toHaveLength(31);
  for (const [header, ...rows] of parts) expect([header, rows.length > 5]).toEqual([whole[0], true]);
  expect(parts.flatMap((rows) => rows.slice(1)).sort()).toEqual(whole.slice(1).sort());
});

test('a reference has one shard, which no later version may change, and even a faulty one has one', async () => {
  expect(await shardsOf(['Kyoto', 'Q42', 'urn:a', 'x'.repeat(600)])).toEqual([1, 16, 13, 8]);
});

test.each([
  [['Émile Zola', 'emile  zola', 'dbr:Émile_Zola', 'https://en.wikipedia.org/wiki/%C3%89mile_Zola']],
  [['Who?', '<http://dbpedia.org/resource/Who%3F>']],
  [['q42', 'wd:Q42', 'https://www.wikidata.org/wiki/Q42']],
])('the spellings %j share a shard', async (spellings) => {
  expect(new Set(await shardsOf(spellings)).size).toBe(1);
});

test('in a file, so do labels and redirects, and a blank node keeps its shard when the file grows', async () => {
  const open = (more) =>
    fileSource([
      turtle(`${more} <urn:1> rdfs:label "Blue Vase" ; dbo:height 3 . dbr:Old dbo:wikiPageRedirects <urn:1> .
        [] rdfs:label "Jug" ; dbo:height 4 .`),
    ]);
  const [before, after] = [await open(''), await open('[] rdfs:label "Cup" ; dbo:height 1 .')];
  expect(new Set(await shardsOf(['urn:1', 'blue vase', 'dbr:Old'], before)).size).toBe(1);
  expect(await shardsOf(['Jug'], after)).toEqual(await shardsOf(['Jug'], before));
});

test.each(['0/2', '3/2', '2'])('--shard %s is refused', async (shard) => {
  expect(await cli('summarise', '--shard', shard)).toMatchObject({ code: 1, stderr: expect.stringContaining('K/N') });
});
