// The paper's random baseline: another entity's training text, with its placeholders filled from the input.

import type { Example } from '../corpus/example.ts';
import type { Description } from '../graph/types.ts';
import { substitute, toSpans } from '../placeholders/fill.ts';
import { mask } from '../placeholders/mask.ts';
import type { Vocabulary } from '../placeholders/vocabulary.ts';
import { candidates, select } from '../selection/select.ts';

/** What the input cannot fill is left out. */
export function randomSummary(
  { target }: Example,
  description: Description,
  without: number[],
  vocabulary: Vocabulary,
): string {
  const known = candidates(description, new Set(without));
  const masked = mask(select(known, vocabulary.ranks), vocabulary);
  const tokens = target.slice(0, -1).map((id) => vocabulary.outputs[id] ?? '');
  return toSpans(substitute(tokens, masked, known))
    .map(({ text }) => text)
    .join('');
}
