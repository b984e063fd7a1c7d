import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folder, jsonLines, saved } from '../../test/cli.ts';
import { dumpOf } from '../../test/dumps.ts';
import { EXAMPLES, endpointOf, onDisk } from '../../test/helpers.ts';
import { splitOf } from '../lab/random.ts';
import { DBO, DBR } from '../rdf/terms.ts';

test('select prints the best triples, the same from a file as from an endpoint', async () => {
  const endpoint = await endpointOf(onDisk(EXAMPLES));
  const [file, served] = await Promise.all([
    cli('select', 'Marie Curie', 'Nobody', '-k', '5', '--json', '--file', EXAMPLES),
    cli('select', 'Marie Curie', '-k', '5', '--explain', '--endpoint', endpoint.url),
  ]).finally(endpoint.close);
  const [{ entity, facts }, missing] = jsonLines(file.stdout);
  expect([entity, facts.length, file.code, missing.error]).toEqual([
    `${DBR}Marie_Curie`,
    5,
    1,
    expect.stringMatching(/not found/),
  ]);
  expect(facts[0].object).toBe(`${DBO}Scientist`);
  expect(facts[1].score).toBeGreaterThan(facts[4].score);
  expect(facts[0].features).toHaveProperty('commonForClass');
  expect(
    served.stdout
      .trim()
      .split('\n')
      .map((line) => line.split(' ')[1]),
  ).toEqual(facts.map(({ predicate }) => `<${predicate}>`));
  expect(served.stdout).toMatch(/ \. # 0\.\d\d: \w+ [+-]0\.\d\d, /);
});

test('a fact can be pinned or dropped, and a wish that fits none is named', async () => {
  const wishes = ['--pin', 'death place', '--drop', 'dbo:birthDate', '--drop', 'class=scientist', '--pin', 'shoeSize'];
  const { stdout, stderr } = await cli('select', 'Marie Curie', '-k', '6', ...wishes, '--file', EXAMPLES);
  expect(stdout.split('\n')[0]).toContain('deathPlace');
  expect(stdout).not.toMatch(/birthDate|Scientist/);
  expect(stderr).toMatch(/has no fact “shoeSize”/);
});

test('abstract prints the chosen sentences, and refuses an empty or overlong text', async () => {
  const text = readFileSync('src/ui/abstract/example.md', 'utf8');
  const [plain, windows, empty, long] = await Promise.all([
    cli('abstract', saved('a.md', text), '--sentences', '2', '--json'),
    cli('abstract', saved('b.txt', `\uFEFF${text.replaceAll('\n', '\r\n')}`), '--sentences', '2'),
    cli('abstract', saved('c.txt', '')),
    cli('abstract', saved('d.txt', 'It rains. '.repeat(200_000))),
  ]);
  const abstract = JSON.parse(plain.stdout);
  expect(abstract.sentences.filter(({ selected }) => selected)).toHaveLength(2);
  expect(abstract.text).toMatch(/^Bread goes stale mainly because/);
  expect(windows.stdout).toBe(`${abstract.text}\n`);
  expect([empty.code, empty.stderr]).toEqual([1, 'error: The text is empty.\n']);
  expect([long.code, long.stderr]).toEqual([1, expect.stringMatching(/over the limit of 1 MB/)]);
});

test("a fold's examples know nothing of its held-out entities", async () => {
  for (const dataset of ['dbpedia', 'lmdb']) {
    const ids = dataset === 'dbpedia' ? { train: 1, valid: 2, test: 3 } : { train: 4, valid: 5, test: 6 };
    for (const [part, id] of Object.entries(ids)) {
      mkdirSync(join(folder, `esbm/${dataset}_data/${id}`), { recursive: true });
      const names = [
        'desc',
        ...[5, 10].flatMap((size) => [0, 1, 2, 3, 4, 5].map((person) => `gold_top${size}_${person}`)),
      ];
      for (const name of names)
        saved(`esbm/${dataset}_data/${id}/${id}_${name}.nt`, `<${DBR}E${id}> <${DBO}${part}Only> "x" .\n`);
      for (const fold of [0, 1, 2, 3, 4]) {
        mkdirSync(join(folder, `esbm/${dataset}_split/Fold${fold}`), { recursive: true });
        saved(`esbm/${dataset}_split/Fold${fold}/${part}.txt`, `${id}\tThing\t${DBR}E${id}\n`);
      }
    }
  }
  const towns = Array.from({ length: 30 }, (_, at) => `Town${at}`).filter((town) => splitOf(1, DBR + town) === 'train');
  const dump = dumpOf(
    Object.fromEntries(
      towns.map((town) => [town, ['Town', `${town} is a town in Sweden.`, 'country Sweden', 'mayor Bo']]),
    ),
  );
  const meanings = saved('meanings.json', '{"themes":["place"],"words":{"country":"9"}}');
  await cli(
    'judgements',
    'facts',
    saved('dump.nt', dump),
    '--esbm',
    join(folder, 'esbm'),
    '--meanings',
    meanings,
    '--out',
    join(folder, 'out'),
  );
  const known = (fold) => JSON.parse(readFileSync(join(folder, 'out', fold, 'vocabulary.json'), 'utf8'));
  const judged = (fold) => Object.keys(known(fold).picks).filter((key) => /^\w+Only$/.test(key));
  expect([judged('fold0'), judged('all')]).toEqual([['trainOnly'], ['trainOnly', 'validOnly', 'testOnly']]);
  const { country, mayor } = known('fold0').mentions;
  expect([country[1] / country[0], mayor[1]]).toEqual([1, 0]);
});

test("the abstractor's examples have GUM's prose and not its headings", async () => {
  const sentence = (block, prominence, text) =>
    `# newpar\n# newpar_block = ${block}\n# s_prominence = ${prominence}\n# text = ${text}\n1\tx\n\n`;
  const gum = saved(
    'a.conllu',
    `# meta::title = Rain\n${sentence('head', 1, 'Rain')}${sentence('p', 2, 'Rain fell.')}${sentence('p', 3, 'We left.')}`,
  );
  const papers = saved('p.jsonl', '{"title":"T","source":["It is hard.","We propose X."],"source_labels":[0,1]}\n');
  await cli('judgements', 'sentences', '--scitldr', papers, '--gum', gum, '--out', join(folder, 'prose'));
  const { corpora, features, sets } = JSON.parse(readFileSync(join(folder, 'prose', 'examples.json'), 'utf8'));
  expect(corpora.gum[0].rows.map(([label]) => label)).toEqual([1, 0]);
  expect(corpora.scitldr[0].rows.map((row) => row[1 + features.indexOf('proposal')])).toEqual([0, 1]);
  expect([sets.five.length, sets.six.length, sets.ten.length, sets.control.length]).toEqual([5, 6, 10, 10]);
});
