// Which of a search's texts the reader has chosen.

import { joined, placeAmong } from './passages.ts';
import type { Steering } from './steering.ts';
import type { Hypothesis, Summary } from './summarise.ts';

export interface Shown {
  summary: Summary;
  shown: Hypothesis;
}

/** The whole text, and the passage in `focus`, whose hypotheses are chosen among. `steered` has the opening, from 0. */
export function shownOf(
  written: Summary,
  { passage, hypothesis }: Pick<Steering, 'passage' | 'hypothesis'>,
  steered: number | undefined,
): { whole: Shown; part: Shown; focus: number } {
  const { passages = [written] } = written;
  const focus = placeAmong(passages, passage ? passage - 1 : steered);
  const pick = (summary: Summary): Shown => ({
    summary,
    shown: summary.hypotheses[hypothesis - 1] ?? summary.hypotheses[0],
  });
  const part = pick(passages[focus] as Summary);
  return { whole: written.passages ? pick(joined(passages, focus)) : part, part, focus };
}
