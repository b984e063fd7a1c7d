import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cli, folder, jsonLines, saved } from '../../test/cli.ts';
import { Vocabulary } from '../networks/vocabulary.ts';

function town(n, abstract = `Town ${n} is a town in Shire ${n % 50}, France. Its population is ${300 + n}.`) {
  const [entity, dbo] = [`<http://dbpedia.org/resource/Town_${n}>`, 'http://dbpedia.org/ontology/'];
  return `${entity} <${dbo}abstract> "${abstract}"@en .
${entity} <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <${dbo}Town> .
${entity} <${dbo}country> <http://dbpedia.org/resource/France> .
${entity} <${dbo}isPartOf> <http://dbpedia.org/resource/Shire_${n % 50}> .
${entity} <${dbo}populationTotal> "${300 + n}"^^<http://www.w3.org/2001/XMLSchema#integer> .\n`;
}

test('corpus masks, splits and reports, and evaluate scores models on the result', async () => {
  const towns = Array.from({ length: 400 }, (_, n) => town(n)).join('');
  const dumps = [saved('a.nt.gz', gzipSync(towns)), saved('b.nt', `${town(400, 'Cows graze here.')}not a triple\n`)];
  const out = join(folder, 'corpus');
  const held = saved('held.txt', 'http://dbpedia.org/resource/Town_7');
  const report = JSON.parse(
    (await cli('corpus', ...dumps, '--out', out, '--hold-out', held, '--variants', '2')).stdout,
  );
  expect(report).toMatchObject({
    badLines: 1,
    dropped: { 'held out': 1, 'the first sentence never names the entity': 1 },
  });
  expect(report.kept.train / 399).toBeCloseTo(0.85, 1);

  const read = (name) => jsonLines(readFileSync(join(out, name), 'utf8'));
  const entities = ['train', 'valid', 'test'].flatMap((split) => read(`${split}.jsonl`).map(({ entity }) => entity));
  expect([entities.length, new Set(entities).size]).toEqual([399, 399]);
  const [{ words, placeholders }] = read('vocabulary.json');
  expect(
    read('train.jsonl')[0]
      .variants[0].target.map((id) => [...words, ...placeholders][id])
      .join(' '),
  ).toBe(
    '<item> is a dbo:Town#town in isPartOf__obj__Thing , dbr:France#France . its population is populationTotal__obj__number . <end>',
  );

  const { systems } = JSON.parse((await cli('evaluate', out, '--sample', '5', '--model', 'gru', 'lstm')).stdout);
  const [gru, , kneserNey, , random] = systems;
  expect(systems.map(({ system, entities }) => [system, entities])).toEqual([
    ['gru', 5],
    ['lstm', 5],
    ['kneser-ney', 5],
    ['kneser-ney+', 5],
    ['random', 5],
  ]);
  expect(gru.withSupplement.bleu4.value).toBeGreaterThan(5);
  // Every lead here has one pattern, so the baselines, filled in, are right, and the next token is certain.
  expect(random.withSupplement).toMatchObject({ bleu4: { value: 100 }, deviation: 0, summarised: { value: 4 } });
  expect(kneserNey.withSupplement.rougeL.value).toBe(100);
  expect(kneserNey.perplexity.value).toBeCloseTo(1, 1);
  expect(gru.perplexity).toBeUndefined();
});

async function firstTarget(name, dump, ...options) {
  const out = join(folder, name);
  await cli(
    'corpus',
    saved(`${name}.nt`, dump),
    '--out',
    out,
    '--variants',
    '1',
    '--min-tuple-count',
    '50',
    ...options,
  );
  const vocabulary = JSON.parse(readFileSync(join(out, 'vocabulary.json'), 'utf8'));
  const [{ variants }] = jsonLines(readFileSync(join(out, 'train.jsonl'), 'utf8'));
  return {
    vocabulary,
    text: variants[0].target.map((id) => [...vocabulary.words, ...vocabulary.placeholders][id]).join(' '),
  };
}

test('with URIs as targets, an entity is one token, which stands for its commonest surface form', async () => {
  const towns = Array.from({ length: 300 }, (_, n) =>
    town(n, `Town ${n} is a ${n % 3 ? 'French town' : 'town in France'}.`),
  );
  const { vocabulary, text } = await firstTarget('uris', towns.join(''), '--targets', 'uris');
  expect(text).toMatch(/^<item> is a (dbr:France dbo:Town|dbo:Town in dbr:France) \. <end>$/);
  expect(vocabulary.surfaces['dbr:France']).toEqual(['French', 'France']);
  expect(new Vocabulary(vocabulary).surface('dbr:France')).toBe('French');
});

test('a Wikidata dump gives a corpus with labels for its tokens', async () => {
  const wd = (id) => `<http://www.wikidata.org/${id.startsWith('P') ? 'prop/direct' : 'entity'}/${id}>`;
  const label = (id, text) => `${wd(id)} <http://www.w3.org/2000/01/rdf-schema#label> "${text}"@en .\n`;
  const people = Array.from({ length: 100 }, (_, n) => {
    const facts = [
      ['P31', 'Q5'],
      ['P27', 'Q30'],
      ['P106', 'Q49757'],
    ].map(([p, o]) => `${wd(`Q10${n}`)} ${wd(p)} ${wd(o)} .\n`);
    return `${facts.join('')}${label(`Q10${n}`, 'Ann Lee')}${wd(`Q10${n}`)} <http://dbpedia.org/ontology/abstract> "Ann Lee is an American poet."@en .\n`;
  });
  const names = label('Q5', 'human') + label('Q30', 'United States of America') + label('Q49757', 'poet');
  const { vocabulary, text } = await firstTarget('wikidata', people.join('') + names);
  expect(text).toBe('<item> is an wd:Q30#American wd:Q49757#poet . <end>');
  expect(vocabulary).toMatchObject({ graph: 'wikidata', labels: { 'wd:Q49757': 'poet' } });
});
