import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { beamSearch } from '../decoding/beam.ts';
import { TransformerTask } from '../generators/transformer/task.ts';
import { propositionsOf } from '../generators/transformer/terms.ts';
import { openModel } from '../runtime/node.ts';
import { explain } from './explain.ts';
import { verbalise } from './verbalise.ts';

const said = (...lines) => propositionsOf(lines.map((line) => line.split(' | ')));
const BRIDGE = said(
  'Old_Bridge | architect | Ann_Lee',
  'Ann_Lee | birthPlace | Łódź',
  'Old_Bridge | completionDate | 1883',
);
let model;
beforeAll(async () => {
  model = await openModel('transformer');
});

test('every term is said, and each span points at its triples', async () => {
  const { spans, warnings } = await explain(BRIDGE, model, {});
  const facts = Object.fromEntries(
    spans.filter(({ support }) => support === 'fact').map(({ text, facts: own }) => [text, own.toSorted()]),
  );
  expect(facts).toMatchObject({ 'Old Bridge': [0, 2], 'Ann Lee': [0, 1], Łódź: [1], 1883: [2] });
  expect(warnings).toEqual([]);
});

test('an entry gets the same text in a batch as alone', async () => {
  const sets = [
    BRIDGE,
    said('Oslo | country | Norway'),
    [],
    said('Kiwi | genus | Apteryx', 'Kiwi | region | New_Zealand'),
  ];
  const together = await verbalise(sets, model);
  for (const [at, set] of sets.entries()) expect(together[at].text).toBe((await verbalise([set], model))[0].text);
  expect(together[2].text).toBe('');
});

test('more than seven triples are said in passages, and a repeated one once', async () => {
  const members = [...'ABCDEFGHI'].map((letter) => `${letter}ob Smith`);
  const [{ text, passages }] = await verbalise(
    [said(...[...members, members[0]].map((name) => `The_Band | bandMember | ${name}`))],
    model,
  );
  expect(passages).toHaveLength(2);
  for (const name of members) expect(text.split(name)).toHaveLength(2);
});

test('whatever the network prefers, a text ends only when every term is said, or at its limit', async () => {
  const passage = new TransformerTask(BRIDGE, model);
  const { outputs, outputIds } = model.vocabulary;
  const tastes = fc.array(
    fc.constantFrom('<end>', '.', '<1>', '<9>', '<they>', '<short>', '▁the', '<unknown>', '1', 'A'),
    { maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(tastes, async (liked) => {
      const logits = Float32Array.from(outputs, (token) => (/^<[1-4]>$|^<end>$|^\.$/.test(token) ? 5 : 0));
      for (const [rank, token] of liked.entries()) logits[outputIds.get(token)] = 20 - rank;
      const decoding = { advance: async (parents) => parents.map(() => logits) };
      const [{ tokens }] = (await beamSearch(decoding, passage.rules, { width: 1, lengthPenalty: 1 })).finished;
      expect(passage.unsaid(tokens).length === 0 || tokens.length >= 88).toBe(true);
      expect(tokens.filter((token) => /^(<9>|<unknown>|1)$/.test(token))).toEqual([]);
    }),
    { ...SEEDED, numRuns: 25 },
  );
});

test("a word's attention is shared among the triples, and a name draws most to its own", async () => {
  const [{ attention, propositions }] = (await explain(BRIDGE, model, {})).passages;
  for (const { shares } of attention.words) expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 3);
  const { shares } = attention.words.find(({ text }) => text === 'Łódź');
  expect(propositions[shares.indexOf(Math.max(...shares))].predicate).toBe('birth place');
});

test.each([['Anna | hired | Ben'], ['Alice | likes | Pizza'], ['Earth | orbits | Sun', 'Moon | orbits | Earth']])(
  "the Transformer's wrong text for %s stands, with a warning",
  async (...lines) => {
    const [{ text, passages, warnings }] = await verbalise([said(...lines)], model);
    expect(warnings).toEqual([`“${text}” fails the check against its triples. ${passages[0].hypotheses[0].fault}`]);
  },
);

test("the Transformer's terms are as typed, and its namesakes stay apart", async () => {
  const values = ['20 euros (children only)', 'a_b@mail.example', '3.0', '2023-02-31'];
  const [zoo, dune, lopez] = await verbalise(
    [
      said(...['price', 'email', 'version', 'opened'].map((label, at) => `Zoo | ${label} | ${values[at]}`)),
      said('Dune_(film) | basedOn | Dune_(novel)'),
      said('Maria Lopez | spouse | Juan Lopez', 'Maria Lopez | occupation | doctor', 'Juan Lopez | occupation | pilot'),
    ],
    model,
  );
  for (const value of values) expect(zoo.text).toContain(value);
  expect(dune.text).toMatch(/Dune \(film\).*Dune \(novel\)/);
  expect(lopez.text).not.toMatch(/(?<!Maria |Juan )Lopez/);
});

test('a recurrent model is refused by name', async () => {
  await expect(verbalise([BRIDGE], await openModel('gru'))).rejects.toThrow(/“gru” only summarises/);
});
