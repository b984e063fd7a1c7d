import { expect, test } from 'vitest';
import { KIND_TREE } from './kinds.ts';
import { LABEL_ENTRIES, NAME_KINDS, OBJECT_KINDS, SUBJECT_KINDS } from './labels.ts';
import { MEANINGS } from './meanings.ts';
import { TOPICS } from './topics.ts';

test('each entry has a meaning that exists or a clause and a topic, and one place for its value', () => {
  const isWhole = ({ meaning, clause, many, topic }) =>
    (meaning ? MEANINGS.has(meaning) : clause && TOPICS.includes(topic)) &&
    [clause, many].every((words) => !words || words.split('_').length === 2);
  expect(LABEL_ENTRIES.filter((entry) => !isWhole(entry))).toEqual([]);
});

test('each kind that is referred to exists', () => {
  const used = [
    ...LABEL_ENTRIES.flatMap((entry) => entry.for?.split(' ') ?? []),
    ...[SUBJECT_KINDS, OBJECT_KINDS, NAME_KINDS].flatMap((table) => [...table.values()]),
  ];
  expect(used.filter((kind) => !KIND_TREE.has(kind) && kind !== 'living' && kind !== 'food')).toEqual([]);
});
