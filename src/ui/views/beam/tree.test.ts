import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk } from '../../../../test/helpers.ts';
import { partsOf } from '../../../pipeline/shown.ts';
import { summarise } from '../../../pipeline/summarise.ts';
import { openModel } from '../../../runtime/node.ts';
import { forksOf } from '../../article/forks.ts';
import { treeOf } from './tree.ts';

const pauli = await described('Wolfgang Pauli', onDisk(EXAMPLES));

/** Each leaf, with the text from the root to it. */
const leavesOf = (branches, before = '') =>
  branches.flatMap((branch) => {
    const text = before + branch.words.map((word) => word.text).join('');
    expect(branch.words.length).toBeGreaterThan(0);
    return branch.children.length > 0 ? leavesOf(branch.children, text) : { ...branch, text };
  });

test.each(['writer', 'transformer', 'gru'])(
  'the tree of %s spells each hypothesis in words, and no token',
  async (id) => {
    const summary = await summarise(pauli, await openModel(id), { width: 3, length: 7, onDraft() {} });
    for (const { nodes, hypotheses } of summary.passages ?? [summary]) {
      const options = { hypotheses, steps: nodes.at(-1).step + 1, showsAll: false, isRaw: false };
      const [few, all, raw, early] = [{}, { showsAll: true }, { isRaw: true }, { steps: 4 }].map((change) =>
        leavesOf(treeOf(nodes, { ...options, ...change })),
      );
      const finished = (leaves) =>
        leaves
          .filter(({ rank }) => rank)
          .sort((a, b) => a.rank - b.rank)
          .map(({ text }) => text);
      expect(finished(few)).toEqual(hypotheses.map(({ text }) => text));
      expect(finished(all)).toEqual(finished(few));
      expect(finished(raw)).toEqual(hypotheses.map(({ tokens }) => ` ${tokens.join(' ')} <end>`));
      expect(all.length).toBeGreaterThan(few.length);
      expect([...all, ...early].filter(({ text }) => /▁|<\w+>|__/.test(text))).toEqual([]);
      expect(early.some(({ fate }) => fate === 'kept')).toBe(true);
    }

    // The text offers every other hypothesis once, at a place up to which the two agree.
    const parts = partsOf(summary, 1, 0);
    const forks = forksOf(parts);
    for (const [at, part] of parts.entries()) {
      const own = forks.filter(({ passage }) => passage === at);
      const before = parts
        .slice(0, at)
        .map(({ shown }) => `${shown.text} `)
        .join('');
      expect(own.flatMap(({ alternatives }) => alternatives)).toHaveLength(part.summary.hypotheses.length - 1);
      for (const { offset, alternatives } of own)
        for (const { rank } of alternatives)
          expect((before + part.summary.hypotheses[rank - 1].text).slice(0, offset)).toBe(
            summary.hypotheses[0].text.slice(0, offset),
          );
    }
  },
  60_000,
);
