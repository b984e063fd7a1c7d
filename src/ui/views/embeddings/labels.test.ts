import { expect, test } from 'vitest';
import { labelled } from './labels.ts';

test('a name goes above its dot, then below, then nowhere, and stays in the frame', () => {
  const dots = ['First', 'Second', 'Third'].map((label) => ({ label, cx: 0, cy: 50 }));
  const names = labelled(dots, { width: 200, height: 100 }, { size: 10, margin: 2, rises: [-10, 10] }, []);
  expect(names.map(({ text, box }) => [text, box.left, box.top])).toEqual([
    ['First', 2, 35],
    ['Second', 2, 55],
  ]);
});
