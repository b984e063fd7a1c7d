// The hybrid selector: analysers describe each fact, a network scores it, and rules make a choice of the scores.

import type { Wishes } from '../facts/understand.ts';
import type { ReadFile } from '../networks/folder.ts';
import { type Judge, loadJudge, type Verdict } from '../networks/judge.ts';
import { misleadsBare } from '../rdf/qualifiers.ts';
import { UNKNOWN_VALUE } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { type Analysed, analyse } from './analysis.ts';
import { featuresOf } from './features.ts';
import { type Knowledge, knowledgeSchema } from './knowledge.ts';

export const SELECTOR = 'selector';

export interface Selector {
  judge: Judge;
  vocabulary: Knowledge;
}

export interface Judged extends Analysed, Verdict {
  /** Its index among the description's facts. */
  index: number;
  /** In the order of the judge's `features`. */
  features: number[];
}

export function loadSelector(id: string, read: ReadFile): Promise<Selector> {
  return loadJudge(id, read, 'selector', knowledgeSchema);
}

export function judgeFacts(description: Description, { judge, vocabulary }: Selector): Judged[] {
  const facts = analyse(description);
  return featuresOf(description, facts, vocabulary).map((features, index) =>
    Object.assign(facts[index] as Analysed, judge.judge(features), { index, features }),
  );
}

/** Each fact of a predicate counts for this much of the one before it. Chosen on ESBM's validation folds. */
export const VARIETY = 0.8;

/** What the network cannot know: its training entities had no raw infobox fields, and its judges were not writing. */
function worthOf({ score, isRaw, kind, isVague }: Judged): number {
  const isForPrograms = kind === 'link' || kind === 'position';
  return score * (isRaw ? 0.4 : 1) * (isForPrograms ? 0.2 : 1) * (isVague ? 0.5 : 1);
}

/** The order in which `items` would be chosen: the pinned, then the best, with the choice kept varied. */
export function ranked<T extends { index: number }>(
  items: readonly T[],
  judged: readonly Judged[],
  pinned: readonly number[] = [],
  variety = VARIETY,
): T[] {
  const taken = new Map<string, number>();
  return items
    .map((item) => ({ item, own: judged[item.index] }))
    .map(({ item, own }) => ({ item, path: own?.path ?? '', worth: own ? worthOf(own) : 0 }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item, path, worth }) => {
      const before = taken.get(path) ?? 0;
      taken.set(path, before + 1);
      return { item, worth: Number(pinned.includes(item.index)) + worth * variety ** before };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);
}

/** The `count` most important facts, or more if more are pinned: what the thing is, then the best. None repeats another,
 * and none needs its qualifiers to be true. */
export function choose(
  judged: readonly Judged[],
  count: number,
  { pinned = [], without = [] }: Wishes = {},
  variety = VARIETY,
): Judged[] {
  const dropped = new Set(without);
  const open = judged.filter(
    ({ index, repeats, triple }) =>
      !dropped.has(index) &&
      (pinned.includes(index) || (!repeats && !misleadsBare(triple.qualifiers) && triple.object !== UNKNOWN_VALUE)),
  );
  const order = ranked(open, judged, pinned, variety);
  const first = [
    ...order.filter(({ index }) => pinned.includes(index)),
    ...order.filter(({ isOwnClass }) => isOwnClass).slice(0, 1),
  ];
  return [...new Set([...first, ...order])].filter(({ index }, at) => at < count || pinned.includes(index));
}
