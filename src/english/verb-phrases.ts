// A label that is known to be a verb phrase, with the place of its value. Its own words stand, and it gains only what a
// label leaves out: the article of a noun, and "in" before a date.

import { isAdjective } from './adjectives.ts';
import { isPlural } from './inflection.ts';
import { ADVERB, AUXILIARY, hasDeterminer, isLink, isPreposition, type LabelUse, PARTICLE } from './label-words.ts';
import { isCountable } from './noun-phrases.ts';
import { isCountedThing, isPersonNoun } from './nouns.ts';
import { isMostlyVerb, isNeverNoun, verbForm } from './verbs.ts';
import { isMeasure, words as wordSet } from './word-classes.ts';
import { article } from './words.ts';

/** These are counted, though they no solid thing: "shares a border with". */
const COUNTED =
  wordSet(`allergy border boundary birthday branch chapter claim complaint connection crush deal dependency
  grant history link patent preference relationship report reputation review role score seat share speech stake
  talk thesis title tie view vote`);

/** After these a noun that could be counted names an activity or a state: "ceased publication", "left office". */
const BARE_OBJECT = [
  /^(cease[sd]?|resume[sd]?|suspend(s|ed)?|commence[sd]?|beg[iau]ns?|start(s|ed)?|stop(s|ped)?|end(s|ed)?|halt(s|ed)?|enter(s|ed)?) (publication|operation|construction|distribution|medication|formation|session)$/,
  /^(start(s|ed)?|beg[iau]ns?|finish(es|ed)?|enter(s|ed)?|attend(s|ed)?|leaves?|left) (school|college|office|port)$/,
  /^(takes?|took|taken|holds?|held|assume[sd]?) (office|flight|root)$/,
  /^(move[sd]? house|sets? sail)$/,
];

/** "Shares a border with _", "is located in the time zone _". `rest` starts with more verbs after an auxiliary. */
export function withValue(verb: readonly string[], rest: readonly string[], use: LabelUse): string {
  const all = [...verb, ...rest];
  const start = all.findIndex((word, at) => at >= verb.length && !goesOn(word, all.slice(0, at)));
  const [said, others] = start < 0 ? [all, []] : [all.slice(0, start), all.slice(start)];
  const linked = others.findLastIndex(isLink);
  const [middle, named] = [others.slice(0, linked + 1), others.slice(linked + 1)];
  const object = middle.slice(0, middle.findIndex(isLink));
  const words = [...said, ...(needsArticle(object, said.at(-1)) ? [article(object.join(' '))] : []), ...middle];
  const joined = (...more: string[]): string => [...words, ...more].join(' ');

  if (use.isDate) {
    // "Opened on date" says no more than "opened on".
    const kept = /^(date|year)$/.test(named.join(' ')) ? [] : named;
    const end = [...words, ...kept].at(-1) ?? '';
    return joined(...kept, isPreposition(end) && !PARTICLE.test(end) ? '_' : 'in _');
  }
  const last = named.at(-1) ?? '';
  if (use.isCount && isPlural(last)) return joined('_', ...named);
  // "Used to treat" ends in a verb.
  const isInfinitive = words.at(-1) === 'to' && (named[0] === 'be' || (named.length === 1 && isLikelyVerb(last)));
  // "Listens on port 80", "owes Kate £40".
  const isBare = use.isCount || (use.isAmount && /^\p{Lu}\p{Ll}/u.test(last));
  const isNoun =
    last &&
    !isBare &&
    !isInfinitive &&
    !hasDeterminer(named) &&
    !isModifier(last) &&
    !/^(that|whether|how|why|when|if|because)$/.test(last) &&
    !use.hasDeterminer;
  return joined(...(isNoun ? ['the'] : []), ...named, '_');
}

/** Whether a word is more of the verb that `before` starts. */
function goesOn(word: string, before: readonly string[]): boolean {
  if (ADVERB.test(word) || /^(be|been|being|longer)$/.test(word)) return true;
  const last = before.findLast((one) => !ADVERB.test(one) && !/^(no|longer)$/.test(one)) ?? '';
  if (/^(has|have|had)(n't)?$/.test(last))
    return word === 'had' || verbForm(word)?.forms.includes('participle') === true;
  if (/^(is|was|be|been|being)(n't)?$/.test(last)) return isModifier(word);
  return (AUXILIARY.test(last) && !isLink(word)) || (/^help(s|ed)?$/.test(last) && isLikelyVerb(word));
}

function isLikelyVerb(word: string): boolean {
  const verb = verbForm(word);
  return word === 'have' || (verb?.base === word && (isMostlyVerb(word) || isNeverNoun(word)));
}

/** Whether a word is no noun. */
function isModifier(word: string): boolean {
  const forms = verbForm(word)?.forms ?? [];
  return (
    isAdjective(word) ||
    ADVERB.test(word) ||
    forms.includes('participle') ||
    forms.includes('gerund') ||
    /^(more|less|most|least|better|worse|fast|faster|together|apart|ahead|abroad|here|there|daily|weekly|monthly|yearly|early|it|them|him|her|itself|you|me|us)$/.test(
      word,
    )
  );
}

/** Whether the words between a verb and its preposition are one counted thing. */
function needsArticle(object: readonly string[], verb?: string): boolean {
  const head = object.at(-1) ?? '';
  const isOpen = !hasDeterminer(object) && !/^(more|less|most|\d)/.test(object[0] ?? '');
  const isCounted = COUNTED.has(head) || isCountedThing(head) || isPersonNoun(head) || isCountable(head);
  return (
    isOpen &&
    !BARE_OBJECT.some((idiom) => idiom.test(`${verb} ${object.join(' ')}`)) &&
    (isCounted || (verb === 'has' && isMeasure(head))) &&
    !isModifier(head)
  );
}
