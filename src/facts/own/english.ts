// Whether a value of a graph of one's own is in English. Few graphs tag their texts, so the words must show it.

import { isCommonWord } from '../../english/case.ts';
import { leadingDemonym } from '../../english/demonyms.ts';
import { ADJECTIVES, NOUNS } from '../../english/dictionary.ts';
import { singular } from '../../english/inflection.ts';
import { isCountedThing } from '../../english/nouns.ts';
import { verbForm } from '../../english/verbs.ts';
import { isListed, kindOfNoun } from '../../lexicon/kinds.ts';
import { capitalise, wordsOf } from '../../rdf/strings.ts';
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
      isListed('catalogueWords', form) ||
      Boolean(verbForm(form) ?? kindOfNoun(form) ?? leadingDemonym(capitalise(form))),
  );
}

export function looksEnglish(text: string): boolean {
  if (/[^\p{Script=Latin}\P{L}]/u.test(text)) return false;
  const words = wordsOf(text).filter((word) => !/\d/.test(word));
  if (words.filter((word) => FOREIGN_LINK.test(word)).length > words.length / 8) return false;
  const long = words.filter(({ length }) => length > 2);
  return long.filter(isKnown).length > long.length / 2;
}

/** By its tag, if it has one. */
export function isForeign({ language }: Fact): boolean {
  return language !== undefined && !/^(en|mul)\b/.test(language);
}

export function isInEnglish(fact: Fact): boolean {
  if (fact.value.kind === 'entity' && fact.value.classes.length > 0) return true;
  return fact.language ? !isForeign(fact) : looksEnglish(nameOf(fact).replace(/ ?--.*| \(.*/, ''));
}
