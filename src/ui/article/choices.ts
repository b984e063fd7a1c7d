// The changes to the address by which a reader picks a wording, a passage or an opening, and keeps the other choices.

import { choiceOf, type Shown } from '../../pipeline/shown.ts';
import { NEW_SEARCH, type PageState } from '../state/url.ts';

type Change = Partial<PageState>;

/** `passage` counts from 0, here and below. */
export function toWording(parts: readonly Shown[], passage: number, rank: number): Change {
  return { hypothesis: choiceOf(parts, { passage, rank }) };
}

/** An opening stays with its own passage while the views are about another. */
export function toPassage(parts: readonly Shown[], passage: number, { prefix, force }: PageState): Change {
  const name = prefix || force.length > 0 ? 'focus' : 'passage';
  return { ...NEW_SEARCH, hypothesis: choiceOf(parts), [name]: passage + 1 };
}

/** Only the passage that is written again goes back to its best hypothesis, and so does one that loses its opening. */
export function toOpening(
  parts: readonly Shown[],
  passage: number,
  opening: Pick<PageState, 'prefix' | 'force'>,
): Change {
  const kept = parts.map(({ summary, shown }) => ({
    summary,
    shown: summary.opening.length > 0 ? summary.hypotheses[0] : shown,
  }));
  return { ...NEW_SEARCH, ...toWording(kept, passage, 1), passage: passage + 1, ...opening };
}
