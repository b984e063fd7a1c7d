import { readFileSync } from 'node:fs';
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
    premise: expect.stringContaining('The birth place of Augustus is Rome.'),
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

test("leads makes the Writer's corpus, without the entities held out or a text that fails the check", async () => {
  const paragraph = (name, verb, said = verb) => ({
    version: 1,
    entity: `urn:x:${name}`,
    brief: {
      reference: 'it',
      clauses: [{ text: 'is <2>', defines: true }, { text: `was ${verb} by <3>` }],
      slots: [name, 'a game', 'Atari'],
    },
    text: `<1> is <2> ${said} by <3>.`,
  });
  const all = [paragraph('Pong', 'developed'), paragraph('Held', 'concealed'), paragraph('Odd', 'made', 'sold')];
  const file = saved('paragraphs.jsonl', all.map((one) => JSON.stringify(one)).join('\r\n'));
  const out = join(folder, 'corpus');
  const { stdout } = await cli('leads', file, '--hold-out', saved('held.txt', 'urn:x:Held'), '--out', out);
  expect(JSON.parse(stdout).dropped).toEqual({ 'held out': 1, 'paragraph fails the check': 1 });
  const train = readFileSync(join(out, 'train.jsonl'), 'utf8');
  expect(jsonLines(train)[0]).toEqual({
    source: ' it : is<2><defines>; was developed by<3>;',
    target: '<1> is<2> developed by<3>.',
    synthetic: false,
  });
  expect(train).not.toMatch(/concealed|sold/);
  expect((await cli('leads', saved('facts.nt', '<a> <b> <c> .'), '--out', out)).stderr).toMatch(
    /Entry 1 of .* is not a paragraph/,
  );
});
