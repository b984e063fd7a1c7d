// Whether a value of a graph of one's own is in English. Few graphs tag their texts, so the words must show it.

import { isCommonWord } from '../../english/case.ts';
import { leadingDemonym } from '../../english/demonyms.ts';
import { ADJECTIVES, NOUNS } from '../../english/dictionary.ts';
import { singular } from '../../english/inflection.ts';
import { isPreposition } from '../../english/label-words.ts';
import { isCountedThing, isPersonNoun } from '../../english/nouns.ts';
import { verbForm } from '../../english/verbs.ts';
import { isListed, kindOfNoun } from '../../lexicon/kinds.ts';
import { capitalise, wordsOf } from '../../rdf/strings.ts';
import type { Description } from '../../rdf/types.ts';
import type { Fact } from '../fact.ts';
import { nameOf } from '../fact.ts';

const FOREIGN_LINK =
  /^(de|des|du|le|la|les|et|sur|und|der|das|von|mit|auf|het|een|van|op|en|el|los|y|del|di|della|su|och|på|og)$/;

function isKnown(word: string): boolean {
  return [word, singular(word)].some(
    (form) =>
      isCommonWord(form) ||
      NOUNS.has(form) ||
      ADJECTIVES.has(form) ||
      isCountedThing(form) ||
      isPersonNoun(form) ||
      isListed('catalogueWords', form) ||
      Boolean(verbForm(form) ?? kindOfNoun(form) ?? leadingDemonym(capitalise(form))),
  );
}

/** "Shipowner" is in no list, and its halves are. */
function isKnownOrCompound(word: string): boolean {
  const cuts = Array.from({ length: Math.max(word.length - 7, 0) }, (_, at) => at + 4);
  return isKnown(word) || cuts.some((at) => isKnown(word.slice(0, at)) && isKnown(word.slice(at)));
}

/** "Maintainer" is in no list, and its verb is. */
function isAgent(word: string): boolean {
  return /[eo]rs?$/.test(word) && ['', 'e'].some((ending) => verbForm(word.replace(/[eo]rs?$/, ending)));
}

export function isEnglishWord(word: string): boolean {
  return (
    isPreposition(word) || /^(an?|the|and|is|was|has|had|not?)$/.test(word) || isKnownOrCompound(word) || isAgent(word)
  );
}

function looksForeign(text: string): boolean {
  const words = wordsOf(text);
  return (
    /[^\p{Script=Latin}\P{L}]/u.test(text) || words.filter((word) => FOREIGN_LINK.test(word)).length > words.length / 8
  );
}

export function looksEnglish(text: string): boolean {
  const long = wordsOf(text).filter((word) => word.length > 2 && !/\d/.test(word));
  return !looksForeign(text) && long.filter(isKnownOrCompound).length > long.length / 2;
}

/** Whether nothing in a record shows another language, so that a rare word in it is an English one. */
export function isEnglishRecord({ facts, nodes }: Description): boolean {
  const tags = [...facts, ...Object.values(nodes)].flatMap(({ language }) => language ?? []);
  const texts = facts.flatMap(({ object, datatype }) =>
    datatype && !object.includes('://') && /\p{L}{3} \p{L}/u.test(object) ? object : [],
  );
  const hasAccents = facts.some(({ object, datatype }) => datatype && /(?<!\p{L})\p{Ll}*[^\P{L}a-zA-Z]/u.test(object));
  return (
    tags.every((tag) => /^(en|mul)\b/.test(tag)) &&
    !hasAccents &&
    !texts.some((text) => looksForeign(text) || (wordsOf(text).length > 11 && !looksEnglish(text)))
  );
}

/** By its tag, if it has one. */
export function isForeign({ language }: Fact): boolean {
  return language !== undefined && !/^(en|mul)\b/.test(language);
}

export function isInEnglish(fact: Fact): boolean {
  if (fact.value.kind === 'entity' && fact.value.classes.length > 0) return true;
  return fact.language ? !isForeign(fact) : looksEnglish(nameOf(fact).replace(/ ?--.*| \(.*/, ''));
}
