// From an entity's facts and the reader's choices to what a model is asked to write.

import { applyEdits, factKey } from '../facts/edits.ts';
import { withoutTwins } from '../facts/twins.ts';
import type { Description } from '../rdf/types.ts';
import { valueText } from './fact-words.ts';
import type { Steering } from './steering.ts';
import type { SummaryOptions } from './summarise.ts';

export type Asked = Pick<
  SummaryOptions,
  'width' | 'lengthPenalty' | 'without' | 'opening' | 'openingText' | 'withdrawn' | 'passage' | 'length' | 'pinned'
>;

/** The choices that call for a new search. Another hypothesis needs none, nor does another passage without an opening. */
export function searchSteering(steering: Steering): Omit<Steering, 'hypothesis'> {
  const { beam, penalty, length, off, pin, edits, prefix, force } = steering;
  const passage = force.length > 0 || prefix ? (steering.passage ?? 1) : undefined;
  return { beam, penalty, length, off, pin, edits, prefix, force, passage };
}

export function requestFor(
  original: Description,
  { beam, penalty, length, off, pin, edits, prefix, force, passage }: ReturnType<typeof searchSteering>,
): Asked & { description: Description } {
  const among = (keys: string[]): number[] =>
    original.facts.flatMap((triple, fact) => (keys.includes(factKey(triple)) ? [fact] : []));
  const gone = [...off, ...edits.map(({ key }) => key)];
  const isRechosen = gone.length + pin.length > 0 || length !== undefined;
  const description = applyEdits(original, edits);
  const wanted = [...pin, ...edits.map(({ key }) => key)].filter((key) => !off.includes(key));
  return {
    description,
    width: beam,
    lengthPenalty: penalty,
    without: among(off),
    pinned: withoutTwins(description, among(wanted)),
    length,
    opening: force.length > 0 ? force : prefix,
    openingText: isRechosen ? prefix : undefined,
    withdrawn: original.facts.flatMap((triple) => (gone.includes(factKey(triple)) ? valueText(triple, original) : [])),
    passage: passage && passage - 1,
  };
}
