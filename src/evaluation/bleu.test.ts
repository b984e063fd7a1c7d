// training/tests/test_parity.py checks the same cases against sacreBLEU itself.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../../test/helpers.ts';
import { bleu } from './bleu.ts';

test.each(JSON.parse(readFileSync(fixture('bleu.json'), 'utf8')))(
  '$name scores as in sacreBLEU',
  ({ outputs, references, score }) => {
    expect(bleu(outputs, references).score).toBeCloseTo(score, 6);
  },
);
