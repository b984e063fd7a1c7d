import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { sortedBest } from '../../test/kernels.ts';
import { OPEN, WATCHED } from '../networks/masks.ts';
import { beamSearch } from './beam.ts';
import { constrained } from './rules.ts';

const TOKENS = [...Array(16).keys()];
const LISTED = 4;
const noise = (prefix, salt) => Math.abs(Math.sin(prefix.reduce((sum, token) => (sum * 31 + token + 1) % 9973, salt)));
const logitsAfter = (prefix) => Float32Array.from(TOKENS, (token) => 3 * noise([...prefix, token], 1));

/** The end token is 0, and `opened` gives those that may follow a prefix. */
function rulesOf(opened, cost = () => 0) {
  const maskOf = (open) => Uint8Array.from(TOKENS, (token) => (open.includes(token) ? OPEN : WATCHED));
  return {
    start: -1,
    end: 0,
    spell: String,
    ...constrained((prefix) => ({ mask: maskOf(opened(prefix)), cost, ruleOf: () => 'barred' })),
  };
}

function stepwise() {
  let fed = [[]];
  return {
    async advance(parents, tokens) {
      fed = parents.map((parent, row) => [...fed[parent], tokens[row]]);
      return fed.map(logitsAfter);
    },
  };
}

function inTrees() {
  const [fed, trips] = [[], []];
  const shortlistTree = async (parents, tokens, masks) => {
    trips.push(tokens.length);
    for (const [row, parent] of parents.entries()) fed.push([...(parent < 0 ? [] : fed[parent]), tokens[row]]);
    const logits = fed.slice(-tokens.length).map(logitsAfter);
    const rows = logits.map((own, row) => {
      const list = sortedBest(own, masks[row], 2 + LISTED);
      const pairs = list.flatMap((token, at) => (at % 2 || token < 0 ? [] : [[token, list[at + 1]]]));
      const isCut = masks[row].filter((kind) => kind === OPEN).length > LISTED;
      return { logProbs: new Map(pairs), rest: isCut ? list.at(-1) : -Infinity };
    });
    return { rows, logits: async () => logits };
  };
  return { shortlist: () => expect.unreachable(), shortlistTree, trips };
}

test('forced tokens take no trip of their own, and keep their probabilities', async () => {
  const rules = rulesOf((prefix) => [[4, 9, 2, 7, 0][prefix.length]]);
  const [decoding, options] = [inTrees(), { width: 2, lengthPenalty: 0 }];
  const found = await beamSearch(decoding, rules, options);
  expect(decoding.trips).toEqual([5]);
  expect(found).toEqual(await beamSearch(stepwise(), rules, options));
  expect(found.finished[0].logProb).toBeLessThan(-5);
});

test('whatever the rules force, leave open or charge, looking ahead keeps the same hypotheses', async () => {
  const kept = ({ nodes }) => nodes.filter(({ fate }) => fate !== 'pruned').map(({ id, parent, ...node }) => node);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 10 }), fc.nat(1000), async (width, salt) => {
      const count = (prefix) => [1, 1, 2, 6, 15][Math.floor(5 * noise(prefix, salt))];
      const shuffled = (prefix) => TOKENS.toSorted((a, b) => noise([...prefix, a], salt) - noise([...prefix, b], salt));
      const rules = rulesOf(
        (prefix) => (prefix.length > 8 ? [0] : shuffled(prefix).slice(0, count(prefix))),
        (token) => (token % 3 ? 2 : 0),
      );
      const options = { width, lengthPenalty: 1 };
      const ahead = await beamSearch(inTrees(), rules, options);
      expect(kept(ahead)).toEqual(kept(await beamSearch(stepwise(), rules, options)));
    }),
    SEEDED,
  );
});
