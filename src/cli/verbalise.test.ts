import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cli, folder, jsonLines, saved } from '../../test/cli.ts';
import { dumpOf } from '../../test/dumps.ts';

const entry = (category, text, ...triples) =>
  `<entry category="${category}">${triples.map((triple) => `<mtriple>${triple}</mtriple>`).join('')}${text && `<lex>${text}</lex>`}</entry>\n`;

test('verbalise writes a line for each entry, and names a malformed one', async () => {
  const xml =
    entry('City', '', 'Oslo | country | Norway') +
    entry('City', '', 'Oslo | Norway') +
    entry('City', 'Hi.', 'Bergen | leader | Ann_Lee');
  const { code, stdout, stderr } = await cli('verbalize', saved('a.xml.gz', gzipSync(xml)));
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/Oslo.*Norway/),
    '',
    expect.stringContaining('Ann Lee'),
    '',
  ]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/Entry 1 of 3\nerror: Entry 2 \(line 2\): “Oslo \| Norway” has 2 parts/),
  ]);

  const [first, second] = jsonLines((await cli('verbalise', saved('a.xml', xml), '--json', '--beam', '1')).stdout);
  expect(first.spans.map(({ text }) => text).join('')).toBe(first.text);
  expect(second.error).toMatch(/2 parts/);
});

test("an entry's paragraphs share its line, and the Transformer's faults go to standard error", async () => {
  const file = saved(
    'c.xml',
    entry('', '', 'Anna | hired | Ben', 'Ben | likes | Pizza') + entry('', '', 'Anna | hired | Ben'),
  );
  expect((await cli('verbalise', file, '--model', 'plain')).stdout).toBe(
    'Anna hired Ben. Ben likes Pizza.\nAnna hired Ben.\n',
  );
  const { code, stderr } = await cli('verbalise', file, '--model', 'transformer');
  expect([code, stderr]).toEqual([0, expect.stringMatching(/Entry 2 \(line 2\): “.*” fails the check/)]);
});

test.each([
  ['gru', /only summarises an entity/],
  ['selector', /it chooses facts, and here a model that writes text is needed/],
])('verbalise refuses the model %s', async (model, message) => {
  const { code, stdout, stderr } = await cli(
    'verbalise',
    saved('b.xml', entry('City', '', 'a | b | c')),
    '--model',
    model,
  );
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
});

test('backtranslate keeps the nearest leads, leaves out the test set, and feeds pairs', async () => {
  const dump = dumpOf({
    Alby: ['City', 'Alby is a city in Skane.', 'country Sweden', 'leader Bo_Ek'],
    Ann_Lee: ['Scientist', 'Ann Lee is a chemist.', 'field Chemistry', 'award Davy_Medal'],
    Tested: ['City', 'Tested is a city in Skane.', 'country Sweden'],
    Borby: ['City', 'Borby is a city in Secretland.', 'country Sweden'],
  });
  const train = saved(
    'train.xml',
    entry('City', 'Oslo, Norway, is led by Al Bo.', 'Oslo | country | Norway', 'Oslo | leader | Al_Bo') +
      entry('Food', 'Sushi, from Japan, has rice.', 'Sushi | country | Japan', 'Sushi | ingredient | Rice'),
  );
  const out = join(folder, 'synthetic.jsonl');
  const tested = saved('test.xml', entry('City', '', 'Tested_(city) | country | Secretland'));
  const { stdout } = await cli(
    'backtranslate',
    saved('dump.nt', dump),
    '--near',
    train,
    '--exclude',
    tested,
    '--count',
    '1',
    '--out',
    out,
  );
  expect(JSON.parse(stdout).dropped).toEqual({
    'about an excluded entity': 1,
    'names an excluded entity': 1,
    'too far from the training entities': 1,
  });
  expect(jsonLines(readFileSync(out, 'utf8'))).toMatchObject([{ text: 'Alby is a city in Skane.' }]);

  const built = await cli('pairs', train, out, '--aside', 'Food', '--out', join(folder, 'pairs'));
  expect(JSON.parse(built.stdout)).toMatchObject({ kept: { train: 1, synthetic: 1 }, dropped: { 'set aside': 1 } });
  expect(jsonLines(readFileSync(join(folder, 'pairs', 'train.jsonl'), 'utf8'))[1]).toEqual({
    source: '<lead><1> | type |<2> ;<1> | location |<3> ;',
    target: '<1> is a<lower><2> in<3>.',
    synthetic: true,
  });
});
