// training/tests/test_parity.py checks the same cases against sacreBLEU and rouge-score themselves.

import { readFileSync } from 'node:fs';
import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { fixture } from '../../../test/helpers.ts';
import { estimate, mean } from '../statistics.ts';
import { bleu, bleuCounts, ORDERS } from './bleu.ts';
import { rougeL } from './rouge.ts';

test.each(JSON.parse(readFileSync(fixture('scores.json'), 'utf8')))(
  '$name scores as in the reference scorers',
  (expected) => {
    const each = (measure) => expected.outputs.map((text, at) => measure(text, expected.references[at]));
    for (const order of ORDERS) expect(bleu(each(bleuCounts), order)).toBeCloseTo(expected.bleu[order - 1], 6);
    expect(mean(each(rougeL))).toBeCloseTo(expected.rougeL, 6);
  },
);

test("a mean's bootstrap interval is about two standard errors each way", () => {
  const { value, low, high } = estimate(Array.from({ length: 400 }, randomNormal.source(randomLcg(0.1))(10, 20)), mean);
  expect(value - low).toBeCloseTo(1.96, 0);
  expect(high - value).toBeCloseTo(1.96, 0);
});
