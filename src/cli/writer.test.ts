import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folder, jsonLines, saved } from '../../test/cli.ts';
import { AWKWARD } from '../../test/helpers.ts';

test('a batch keeps its order round a failure, and reports its rate', async () => {
  const list = saved('names.txt', 'Augustus\nNobody\nŁódź\n');
  const { code, stdout, stderr } = await cli('summarise', '--batch', list, '--file', AWKWARD, '--json');
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { model: 'writer', text: expect.stringMatching(/^Augustus/) },
    { entity: 'Nobody', error: expect.any(String) },
    { text: expect.stringMatching(/^Łódź/) },
  ]);
  expect(stderr).toMatch(/2 entities in .* a second/);
});

test('--format prints a document', async () => {
  const { stdout } = await cli('summarise', 'Augustus', '--format', 'wikitext', '--file', AWKWARD);
  expect(stdout).toMatch(/^'''Augustus''' .*\[\[Rome\]\].*<ref>Facts: .*CC BY-SA/);
});

test('audit prints sentences for a judge, and sums them up once judged', async () => {
  const list = saved('audited.txt', 'Augustus\nŁódź\n');
  const audits = await Promise.all(
    [[], ['--template']].map((more) => cli('audit', '--batch', list, ...more, '--file', AWKWARD)),
  );
  const lines = jsonLines(audits.map(({ stdout }) => stdout).join(''));
  expect(lines[1]).toMatchObject({
    premise: 'The birth place of Augustus is Rome.',
    hypothesis: 'Augustus was born in Rome.',
  });
  const judged = (entailed) =>
    saved('judged.jsonl', lines.map((line) => JSON.stringify({ ...line, entailed: entailed(line) })).join('\n'));
  expect(
    (
      await cli(
        'audit',
        '--judged',
        judged(() => undefined),
      )
    ).stderr,
  ).toMatch(/Not every line has been judged/);
  const { rows } = JSON.parse(
    (
      await cli(
        'audit',
        '--judged',
        judged(({ system }) => system === 'writer'),
      )
    ).stdout,
  );
  expect(rows).toMatchObject([
    { system: 'writer', entailed: 100, summaries: { entities: 2, invented: 0, said: 100, withFallback: 0 } },
    { system: 'template', entailed: 0 },
  ]);
});

test("leads and pairs make the Writer's corpus, without the entities held out", async () => {
  const [dbr, dbo] = ['<http://dbpedia.org/resource/', '<http://dbpedia.org/ontology/'];
  const games = Array.from({ length: 30 }, (_, at) =>
    [
      `${dbo}abstract> "Game${at} is a game developed by Atari."@en`,
      `${dbo}${at ? 'developer' : 'secretKeeper'}> ${dbr}Atari>`,
      `<http://www.w3.org/1999/02/22-rdf-syntax-ns#type> ${dbo}VideoGame>`,
    ].map((rest) => `${dbr}Game${at}> ${rest} .\n`),
  );
  const [leads, out] = [join(folder, 'leads'), join(folder, 'pairs')];
  mkdirSync(leads);
  const held = saved('held.txt', 'http://dbpedia.org/resource/Game0');
  expect((await cli('leads', saved('games.nt', games.flat().join('')), '--hold-out', held, '--out', leads)).code).toBe(
    0,
  );
  const real = saved(
    'real.json',
    JSON.stringify({ data: [{ in: '<head> Oslo <rel> country <tail> Norway', out: 'Oslo is in Norway.' }] }),
  );
  expect((await cli('pairs', real, '--leads', leads, '--out', out)).stderr).toMatch(/judged.jsonl is missing/);

  const judged = jsonLines(readFileSync(join(leads, 'cut.jsonl'), 'utf8')).map((draft, at) => ({
    ...draft,
    entailment: at ? 1 : 0,
  }));
  writeFileSync(join(leads, 'judged.jsonl'), judged.map((draft) => JSON.stringify(draft)).join('\n'));
  expect(JSON.parse((await cli('pairs', real, '--leads', leads, '--out', out)).stdout).dropped).toEqual({
    'not entailed by its facts': 1,
  });
  expect(JSON.parse(readFileSync(join(out, 'vocabulary.json'), 'utf8')).lead.frames.developer).toContain(
    'developed by',
  );
  expect(readFileSync(join(out, 'train.jsonl'), 'utf8')).not.toContain('secret');
});
