// Which other sentences a sentence needs beside it, if it is to mean in an abstract what it meant in its text.

import { isBound } from './connectives.ts';
import type { Context } from './context.ts';
import { reachOf } from './pronouns.ts';
import { QUOTATION } from './split.ts';

/** A sentence that sets up the next as a supposition, or as someone else's view. */
const FRAMES_NEXT =
  /^ (?:suppose|imagine|assume|let 's say|what if) | (?:as follows|the following|(?:like|goes|claims?|says?|said) this) \. $/;
/** A sentence that takes back the one before, or says whose words it was. */
const TAKES_BACK =
  /^ (?:(?:but|yet|however ,) )?(?:(?:this|that|it|none of (?:this|that)|(?:the|this|that) (?:claim|story|rumou?r|report|belief|idea))(?: \S+){0,5} (?:false|untrue|wrong|not (?:true|so|the case)|n't true|myth|lie|hoax|nonsense|mistaken|disproved|debunked|retracted)|none of (?:this|that|it) (?:is|was) true|or so|so (?:says?|said|claims?|claimed|goes)|(?:at least ,? ?)?that(?: , at least ,)? (?:is|was|'s) what|not (?:so|true)|wrong \W) ?/;

/** Their indexes. Each of them may need others in its turn. */
export function needsOf(sentence: Context): number[] {
  const { all, index, leadIn, endsInQuotation } = sentence;
  const previous = all[index - 1];
  const next = all[index + 1];
  const needs = leadIn === undefined ? [] : [leadIn];
  if (previous) {
    const goesOn =
      previous.endsInQuotation || isBound(sentence) || isBareQuotation(sentence) || FRAMES_NEXT.test(previous.plain);
    const reach = Math.max(reachOf(sentence), goesOn ? 1 : 0);
    for (let back = 1; back <= reach; back++) needs.push(index - back);
  }
  if (next && (endsInQuotation || TAKES_BACK.test(next.plain))) needs.push(index + 1);
  return needs;
}

/** It opens a quotation and names no speaker, there or where the quotation ends. */
function isBareQuotation({ all, index, text }: Context): boolean {
  if (!/^["“‘'«]/.test(text)) return false;
  let passage = text;
  for (let at = index; all[at]?.endsInQuotation; at++) passage += ` ${all[at + 1]?.text}`;
  return !/\p{L}/u.test(passage.replace(QUOTATION, ''));
}
