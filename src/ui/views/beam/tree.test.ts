import { expect, test } from 'vitest';
import { beamSearch } from '../../../decoding/beam.ts';
import { layOut, NODE_HEIGHT } from './layout.ts';

test('at width 10 and 60 steps no nodes overlap, no edges cross, and the tree fits a screen in height', async () => {
  const logits = (salt) => Float32Array.from({ length: 30 }, (_, token) => Math.sin(salt * 7 + token * token) - 2);
  const decoding = { advance: async (_, tokens) => tokens.map(logits) };
  const weigh = (scores, prefix) => ({
    logProbs: scores.map((score, token) => ((token === 0) === (prefix.length === 59) ? score : -Infinity)),
    penalty: () => 0,
  });
  const rules = { start: 1, end: 0, spell: (token) => 'word'.repeat(token), weigh };
  const { placed, height } = layOut((await beamSearch(decoding, rules, { width: 10, lengthPenalty: 1 })).nodes, 3);

  const columns = Array.from({ length: 60 }, (_, step) => [...placed.values()].filter((node) => node.step === step));
  for (const column of columns) {
    expect(column.filter(({ fate }) => fate !== 'pruned')).toHaveLength(10);
    for (const [row, node] of column.slice(1).entries()) {
      expect(node.y).toBeGreaterThan(column[row].y + NODE_HEIGHT);
      const [above, parent] = [placed.get(column[row].parent), placed.get(node.parent)];
      if (parent) expect([parent.y >= above.y, parent.x + parent.width < node.x]).toEqual([true, true]);
    }
  }
  expect(height).toBeLessThan(400);
});
