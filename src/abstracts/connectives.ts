// The words that join a sentence to the one before. Those that only add or contrast can be dropped, and no others.

import { capitalise } from '../rdf/strings.ts';
import type { Context } from './context.ts';

/** "However" needs its comma, since "However hard he tried" is another word. */
const OPENING =
  /^(?:(?:However|Moreover|Furthermore|Further|Additionally|In addition|Also|Besides|Nevertheless|Nonetheless|Indeed|In fact|Lastly|And yet),|(?:But|And|Yet)(?! (?:for|another|again|yet|to)\b),?) (?=[\p{L}\p{N}])/u;
/** In the first clause, and before any quotation. Further in, a connective joins the sentence's own parts. */
const BETWEEN_COMMAS = /^([^,;:"“‘'(]+), (however|moreover|nevertheless),(?= )/;
const ALSO = /^((?:(?!\b(?:and|but|or|only|who|which|that)\b)[^,;:"“‘'(]){1,80}) (also)(?= (?!known|called))/;

/** The sentence as it reads where the one before it is left out, and the words that it lost. */
export function withoutConnectives({ text: whole, words }: Context): { text: string; dropped: string[] } {
  const dropped: string[] = [];
  let text = whole;
  const opening = OPENING.exec(text)?.[0];
  if (opening) {
    dropped.push(opening.replace(/,? $/, ''));
    text = text.slice(opening.length);
    // "iPhones" and "pH" keep their case.
    if (/^\p{Ll}[\p{Ll}'’-]*[ ,]/u.test(text)) text = capitalise(text);
  }
  // A subject runs on into its verb, but an opening phrase keeps one comma.
  const comma = /^(DET|NOUN|PROPN|PRON|ADJ|NUM)$/.test(words[0]?.tag ?? '') ? '' : ',';
  for (const [pattern, mark] of [
    [BETWEEN_COMMAS, comma],
    [ALSO, ''],
  ] as const) {
    if (pattern === ALSO && /\b(?:if|when|while|although|though|because|since|unless)\b/i.test(text)) continue;
    text = text.replace(pattern, (_, before: string, word: string) => {
      dropped.push(word);
      return before + mark;
    });
  }
  return { text, dropped };
}

/** A cause, a condition, an order in time, an example or an answer: what follows is true only of what came before. */
const BINDING = new RegExp(
  `^ (?:["“‘'(] )?(?:(?:and|but|yet|however) (?:, )?)?(?:${[
    'therefore|thus|hence|consequently|accordingly|as a (?:result|consequence)(?! of)|so(?! far| many| much)|or|nor|otherwise|if (?:so|not)',
    'instead(?! of)|rather(?! than)|alternatively|conversely|(?:in|by) (?:contrast|comparison) ,|on the (?:other hand|contrary)|even so|still ,',
    'similarly|likewise|for (?:example|instance)|in particular|specifically|namely|in other words|in (?:turn|response|return)(?! to| for)',
    'then|next ,|(?:second|third|fourth)(?:ly)? ,|meanwhile|afterwards?|thereafter|subsequently|since then|(?:\\S+ ){0,4}(?:later|earlier)(?! than)',
    'yes|no [,.!]|not (?:so|at all)|both(?! .*\\band\\b)|neither(?! .*\\bnor\\b)|another|others?|the (?:others?|rest)|given that \\w+ ,|the (?:first|second|third|last) (?:is|was|has|\\w+(?:es|ed))',
    '(?:each|all|some|many|most|none|few|one|two|three|several) (?:is|are|was|were|has|have|had|will|can|\\w+ed)',
  ].join('|')}) `,
);
const BINDING_INSIDE =
  /^(?:(?! (?:and|but|if|when|because|[;:]) ).)*? (?:therefore|thus|then|instead(?! of)|consequently|subsequently|in turn|, for (?:example|instance) ,|the (?:former|latter) (?:[,.]|is|was|are|were|has|had)|(?:do|does|did|done|doing) (?:so|the same)) /;

/** Whether a connective that cannot be dropped ties the sentence to the one before. */
export function isBound({ plain }: Context): boolean {
  return BINDING.test(plain) || BINDING_INSIDE.test(plain);
}
