import { expect, test } from 'vitest';
import { CLOSED, OPEN } from '../networks/masks.ts';
import { applied, Never, NoRepeats, OnlyAfter, SayAll, WholeSentences } from './constraints.ts';

const [END, STOP] = [0, 1];
const open = (constraints, prefix) =>
  [...applied(constraints, prefix, new Uint8Array(5)).mask].flatMap((kind, token) => (kind === OPEN ? token : []));

test.each([
  [new SayAll([2, 3], END), [2], [1, 2, 3, 4]],
  [new SayAll([2, 3], END), [3, 2], [0, 1, 2, 3, 4]],
  [new WholeSentences(STOP, END), [], [2, 3, 4]],
  [new WholeSentences(STOP, END), [2, STOP], [0, 2, 3, 4]],
  [new NoRepeats(3), [2, 3, 4, 2, 3], [0, 1, 2, 3]],
  [new NoRepeats(3, (token) => token === 4), [2, 3, 4, 2, 3], [0, 1, 2, 3, 4]],
  [new OnlyAfter('narrow', (prefix) => (prefix.length ? [3] : undefined)), [2], [3]],
])('%o after %j leaves %j', (constraint, prefix, expected) => {
  expect(open([constraint], prefix)).toEqual(expected);
});

test('what one constraint bars, another cannot allow, and the first gives the name', () => {
  const constraints = [new Never('first', [2]), new OnlyAfter('second', () => [2, 3, 4])];
  const { mask, ruleOf } = applied(constraints, [], Uint8Array.of(0, 0, 0, 0, CLOSED));
  expect([mask[2] === OPEN, mask[3], mask[4], ruleOf(2), ruleOf(1)]).toEqual([false, OPEN, CLOSED, 'first', 'second']);
});
