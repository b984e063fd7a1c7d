// A concept whose noun says too little, as in "a graph database is a database" or "memory is an ability", is defined
// by what else its record holds.

import { isPlural, singular } from '../../english/inflection.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isListed } from '../../lexicon/kinds.ts';
import type { Fact } from '../fact.ts';
import { factsMeaning, nameOf } from '../fact.ts';
import { bareName, commonNoun } from '../naming.ts';
import type { Phrase } from '../phrase.ts';
import { phrase, textOf } from '../phrase.ts';
import type { Evidence } from './evidence.ts';

export const FIELD =
  /^(\S+ )?(\p{Ll}{3,}(ology|onomy|ics|istry)|science|philosophy|algebra|geometry|law|medicine|engineering)$/u;

/** Whether a whole defining phrase, without its article, tells a stranger nothing. */
export function saysNothing(text: string, name: string): boolean {
  return isListed('incomplete', text) || ` ${name.toLowerCase()}`.endsWith(` ${text}`);
}

export function betterNoun(noun: Phrase, { facts, name, names }: Evidence): Phrase {
  const text = textOf(noun);
  const isCircular = !isListed('incomplete', text);
  const piece = (words: string, { index }: Fact): Phrase => [{ text: words, triples: [index] }];
  const filed = factsMeaning(facts, 'category').flatMap((fact) => {
    const words = commonNoun(nameOf(fact), names);
    return parseNounPhrase(words).tail || singular(words) === name.toLowerCase() ? [] : { fact, words };
  });
  const members = filed
    .flatMap(({ fact, words }) => (isPlural(words) ? [piece(singular(words), fact)] : []))
    .filter((one) => {
      const { head } = parseNounPhrase(textOf(one));
      return head === text || isListed('classifying', head);
    });
  const parents = factsMeaning(facts, 'superclass').map((fact) => piece(bareName(fact, names), fact));
  const [better] = [...parents, ...members].filter((one) => !saysNothing(textOf(one), name));
  if (better) return parents.includes(better) ? phrase('type of ', better) : better;
  if (isCircular) return text === name.toLowerCase() ? noun : phrase('type of ', noun);
  const field = filed.find(({ words }) => FIELD.test(words));
  return field ? phrase(text === 'term' ? noun : 'concept', ' in ', piece(field.words, field.fact)) : noun;
}
