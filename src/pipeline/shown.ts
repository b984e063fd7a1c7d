// Which of a search's texts the reader has chosen, for each passage.

import { joined, placeAmong } from './passages.ts';
import { ranksOf, type Steering } from './steering.ts';
import type { Hypothesis, Summary } from './summarise.ts';

export interface Shown {
  summary: Summary;
  shown: Hypothesis;
}

/** Each passage with the hypothesis on show. The best stands in for a rank that a passage does not have. */
export function partsOf(written: Summary, hypothesis: Steering['hypothesis'], focus: number): Shown[] {
  const { passages = [written] } = written;
  const ranks = ranksOf(hypothesis, focus);
  return passages.map((summary, at) => ({
    summary,
    shown: summary.hypotheses[(ranks[at] ?? 1) - 1] ?? summary.hypotheses[0],
  }));
}

/** The whole text, and the passage in `focus`, which the views are about. `steered` has the opening, from 0. */
export function shownOf(
  written: Summary,
  { passage, hypothesis }: Pick<Steering, 'passage' | 'hypothesis'>,
  steered: number | undefined,
): { whole: Shown; part: Shown; focus: number } {
  const { passages = [written] } = written;
  const focus = placeAmong(passages, passage ? passage - 1 : steered);
  const parts = partsOf(written, hypothesis, focus);
  const part = parts[focus] as Shown;
  if (!written.passages) return { whole: part, part, focus };
  const summary = joined(
    passages,
    focus,
    parts.map(({ shown }) => shown),
  );
  const shown = summary.hypotheses[part.summary.hypotheses.indexOf(part.shown)] as Hypothesis;
  return { whole: { summary, shown }, part, focus };
}

/** The value of `hypothesis` that keeps what is on show, and with `change` gives one passage another rank. */
export function choiceOf(parts: readonly Shown[], change?: { passage: number; rank: number }): Steering['hypothesis'] {
  const ranks = parts.map(({ summary, shown }, at) =>
    at === change?.passage ? change.rank : summary.hypotheses.indexOf(shown) + 1,
  );
  return ranks.length > 1 && ranks.some((rank) => rank > 1) ? ranks.join('-') : Math.max(1, ...ranks);
}
