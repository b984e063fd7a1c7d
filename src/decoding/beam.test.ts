import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { beamSearch } from './beam.ts';
import { branchTo } from './trace.ts';

const TOKENS = ['.', 'a', 'b', 'c'];

/** Searches a toy language, in which `next` gives the probabilities of TOKENS after a prefix. */
function search(next, options, penalty = () => 0) {
  let rows = [''];
  const decoding = {
    async advance(parents, tokens) {
      rows = parents.map((parent, row) => rows[parent] + (TOKENS[tokens[row]] ?? ''));
      return rows.map((prefix) => Float32Array.from(next(prefix), Math.log));
    },
  };
  const rules = { start: -1, end: 0, spell: (token) => TOKENS[token], weigh: (logProbs) => ({ logProbs, penalty }) };
  return beamSearch(decoding, rules, { lengthPenalty: 0, ...options });
}
const table = (rows) => (prefix) => rows[prefix] ?? [1, 0, 0, 0];
const texts = ({ finished }) => finished.map(({ tokens }) => tokens.join(''));

const TRAP = table({ '': [0, 0.6, 0.4, 0], a: [0.4, 0.3, 0.3, 0] });

test('a wider beam finds the text that greedy search misses', async () => {
  expect(texts(await search(TRAP, { width: 1 }))).toEqual(['a']);
  expect(texts(await search(TRAP, { width: 2 }))).toEqual(['b', 'a']);
});

test('the best hypothesis wins, and not the first to finish', async () => {
  expect(texts(await search(table({ '': [0.3, 0.7, 0, 0], a: [0, 0, 1, 0] }), { width: 2 }))).toEqual(['ab', '']);
});

test('the length penalty can prefer the longer text', async () => {
  const language = table({ '': [0, 0.55, 0.45, 0], b: [0, 0, 0, 1] });
  expect(texts(await search(language, { width: 2 }))[0]).toBe('a');
  expect(texts(await search(language, { width: 2, lengthPenalty: 1 }))[0]).toBe('bc');
});

test('a penalty changes the choice, and not the probability', async () => {
  const { finished } = await search(TRAP, { width: 1 }, (token) => (token === 1 ? 5 : 0));
  expect(finished[0].tokens).toEqual(['b']);
  expect(finished[0].logProb).toBeCloseTo(Math.log(0.4));
});

test('an aborted search stops at the next step', async () => {
  const controller = new AbortController();
  let steps = 0;
  const onStep = () => controller.abort(new Error(`stopped after ${++steps}`));
  await expect(search(TRAP, { width: 2, signal: controller.signal, onStep })).rejects.toThrow('stopped after 1');
});

test('in any language the trace is whole, streamed, and agrees with the hypotheses', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 10 }), fc.nat(1000), async (width, salt) => {
      const next = (prefix) =>
        prefix.length > 4
          ? [1, 0, 0, 0]
          : TOKENS.map((_, at) => 0.13 + 0.12 * Math.sin(salt + at * 7 + parseInt(`1${prefix}`, 16)));
      const streamed = [];
      const { nodes, finished } = await search(next, { width, onStep: (added) => void streamed.push(...added) });
      expect(streamed).toEqual(nodes);
      expect(finished).toHaveLength(width);
      for (const { node, tokens, logProb } of finished) {
        expect(branchTo(nodes, node).map(({ token }) => token)).toEqual([...tokens, '.']);
        const direct = [...tokens, '.'].map((token, at) =>
          Math.log(next(tokens.slice(0, at).join(''))[TOKENS.indexOf(token)]),
        );
        expect(logProb).toBeCloseTo(
          direct.reduce((a, b) => a + b),
          4,
        );
      }
      for (const pruned of nodes.filter(({ fate }) => fate === 'pruned')) {
        const rivals = nodes.filter(({ step, fate }) => step === pruned.step && fate !== 'pruned');
        expect(Math.min(...rivals.map(({ logProb }) => logProb))).toBeGreaterThanOrEqual(pruned.logProb);
      }
    }),
    SEEDED,
  );
});

test('of two hypotheses with one text the worse is pruned', async () => {
  const textOf = (tokens) => tokens.join('').replace('bc', 'a');
  const language = table({ '': [0, 0.3, 0.7, 0], b: [0, 0, 0, 1] });
  const found = await search(language, { width: 2, textOf });
  expect(texts(found)).toEqual(['bc']);
  expect(found.nodes.filter(({ rule }) => rule)).toMatchObject([{ step: 1, fate: 'pruned', rule: 'same text' }]);
});
