// Any triples in plain sentences, one for each, with each predicate used as the noun, verb or adjective that it is.

import { clauseOfLabel } from '../../english/labels.ts';
import type { Phrase } from '../../facts/phrase.ts';
import { phrase, spaced, textOf } from '../../facts/phrase.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import { filled } from '../../planning/clause.ts';
import type { Hypothesis } from '../hypotheses.ts';
import { plainText } from './generator.ts';

export interface Said {
  subject: string;
  /** In lower-case words. */
  predicate: string;
  object: string;
  isDate: boolean;
  /** The index of the triple. */
  fact: number;
}

export function plainTriple({ subject, predicate, object, isDate, fact }: Said): Hypothesis {
  const [name, value] = [subject, object].map((text): Phrase => [{ text, triples: [fact] }]) as [Phrase, Phrase];
  const clause = hasTrait(predicate, 'saysKind') ? 'is a _' : clauseOfLabel(predicate, { isDate });
  const noun = /^its (.*) is _$/.exec(clause)?.[1];
  const words = noun ? phrase(`The ${noun} of `, name, ' is ', value) : spaced(name, filled(clause, value));
  return plainText(phrase(words, !/[.!?]$/.test(textOf(words)) && '.'));
}
