// Finds the words of a sentence that point at something outside it. It never says what they point at:
// where there is doubt, the earlier sentences come along and the reader decides.

import { NOUNS } from '../english/dictionary.ts';
import { isFiniteVerb, type Word } from '../english/tagger.ts';
import type { Context } from './context.ts';

/** The most sentences that are searched for the person whom a "he" or a "she" means. */
const REACH = 4;

/** How many of the sentences just before this one its pronouns need. */
export function reachOf(sentence: Context): number {
  const { words, all, index } = sentence;
  const previous = all[index - 1];
  if (!previous) return 0;
  const loose = words.filter((_, at) => pointsOut(sentence, at, previous));
  if (!loose.some(({ text }) => PERSONAL.test(text))) return Math.min(1, loose.length);
  const distance = all
    .slice(Math.max(0, index - REACH), index)
    .reverse()
    .findIndex((other) => peopleIn(other.words).length > 0 || other.words.some(({ text }) => PERSONAL.test(text)));
  return Math.max(1, distance + 1);
}

const PERSONAL = /^(?:[Hh]e|[Ss]he|[Hh]im|[Hh]is|[Hh]ers?)$/;
const isNoun = (word: Word | undefined): boolean => word?.tag === 'NOUN' || word?.tag === 'PROPN';
const isPlural = ({ tag, text, lemma }: Word): boolean =>
  tag === 'NOUN' ? lemma !== text.toLowerCase() || /^(people|police)$/.test(lemma) : tag === 'PROPN' && /s$/.test(text);
const isPersonNoun = (word: Word): boolean =>
  word.tag === 'NOUN' && !isPlural(word) && NOUNS.get(word.lemma) === 'person';

/** The names and nouns that could be a person. A name after "in" or "the" is a place, a time or a body. */
function peopleIn(words: readonly Word[]): string[] {
  let lead = '';
  return words.flatMap((word) => {
    if (word.tag !== 'PROPN') lead = word.lemma;
    const isName = word.tag === 'PROPN' && !/^(in|at|on|near|the)$/.test(lead);
    return isName || isPersonNoun(word) ? [word.lemma] : [];
  });
}

/** How many words before and after a pronoun are read. */
const WINDOW = 80;

function pointsOut({ words }: Context, at: number, previous: Context): boolean {
  const { text } = words[at] as Word;
  const word = text.toLowerCase().replace(/'.*/, '');
  if (!/^(he|she|him|his|hers?|its?|they|them|theirs?|this|these|those|that|such|t?here|the)$/.test(word)) return false;
  if (text === 'IT') return false;
  const before = words.slice(Math.max(0, at - WINDOW), at);
  const after = words.slice(at + 1, at + WINDOW);
  const rest = after.map((other) => other.text.toLowerCase()).join(' ');
  const opens = before.every(({ tag, lemma }) => /^(PUNCT|CCONJ|ADV|SYM)$/.test(tag) || lemma === 'however');

  switch (word) {
    case 'the':
      return opens && isSecondMention(after, previous);
    case 'here':
    case 'there':
      return !/^(?:, )?(?:we|i)\b/.test(rest) && !after.slice(0, 3).some(isExistential) && !hasClause(before);
    case 'such':
      return !/^(?:as|that)\b/.test(rest) && !hasClause(before);
    case 'that':
      return (
        opens ||
        /^(?:[.,;]|(?:same|year|day|night|time|case|reason|point|way|end)\b)/.test(rest) ||
        before.at(-1)?.tag === 'ADP'
      );
    case 'this':
    case 'these':
    case 'those':
      return demonstrativePointsOut(word, before, after, previous);
    case 'it':
      return !EMPTY_IT.test(rest) && !(hasClause(before) && before.some((one) => isNoun(one) && !isPlural(one)));
    case 'they':
    case 'them':
      return !(hasClause(before) && before.some(isPlural));
    case 'its':
      return !subjectPart(before).some((one) => isNoun(one) && !isPlural(one));
    case 'their':
    case 'theirs':
      return !subjectPart(before).some((one) => isPlural(one) || one.lemma === 'and');
    default: {
      // "Lee shot him" is never about Lee. "Lee said he left" is, unless the sentence before has someone else.
      const isObject = word === 'him' || (word === 'her' && !/^(NOUN|PROPN|ADJ|NUM)$/.test(after[0]?.tag ?? ''));
      const own = peopleIn(subjectPart(before));
      if (own.length === 0 || (isObject && !hasClause(before))) return true;
      return peopleIn(previous.words).some((person) => !own.includes(person));
    }
  }
}

const isExistential = ({ lemma }: Word): boolean => /^(be|'s|exist|remain|seem)$/.test(lemma);

/** What follows an "it" that stands for nothing. "It is known to cause cancer" and "It is a drug that kills" do stand for something. */
const EMPTY_IT =
  /^(?:(?:is|was|'s|seems|remains|(?:has|had) been|\w+ be) (?:not |also |still |often |well |very |now |\w+ly )?(?:(?!so |such )\w+ (?:that|whether|how|why)|(?:important|necessary|(?:im)?possible|crucial|natural) to|worth noting)|(?:seems|appears|turns out|turned out|follows) that|(?:possible|impossible|necessary) to)\b/;

/** Whether a whole clause has ended among these words, so that a pronoun after them may mean one of its nouns. */
function hasClause(words: readonly Word[]): boolean {
  const verb = words.findIndex((word, at) => isFiniteVerb(word, words[at - 1]) && words.slice(0, at).some(isNoun));
  const isJoint = ({ tag, lemma }: Word): boolean =>
    tag === 'CCONJ' || /^(;|because|when|while|although|though|until|before|after|since|as|if|where|so)$/.test(lemma);
  const isAfterOpeningClause = words[0]?.tag === 'SCONJ' && words.slice(verb).some(({ text }) => text === ',');
  return verb >= 0 && (isAfterOpeningClause || words.slice(verb).some(isJoint));
}

/** The words without an opening phrase such as "According to Lee,", whose nouns are not what the sentence is about. */
function subjectPart(words: readonly Word[]): readonly Word[] {
  const opensWithPhrase = words[0]?.tag === 'ADP' || words[0]?.text === 'According';
  return opensWithPhrase ? words.slice(words.findIndex(({ text }) => text === ',') + 1) : words;
}

const THE_TEXT = /^(paper|work|study|article|report|chapter|essay|document|guide|page|post|section)$/;
const PRESENTS =
  /^(?:(?:present|propose|describe|introduce|show|examine|explore|investigate|argue|explain|aim|report|provide)s|we|i|,)$/;

function demonstrativePointsOut(word: string, before: Word[], after: Word[], previous: Context): boolean {
  if (word === 'those' && /^(who|that|which|of|in|with)$/.test(after[0]?.lemma ?? '')) return false;
  const place = after.findIndex(({ tag }) => tag !== 'ADJ');
  const head = after[place];
  if (!head) return true;
  if (after.slice(0, place + 2).some(({ text }) => text === ':')) return false;
  if (word === 'this' && before.length > 0 && /^(year|month|week|morning)$/.test(head.lemma)) return false;
  const meansTheText =
    word === 'this' &&
    THE_TEXT.test(head.lemma) &&
    !previous.lemmas.includes(` a ${head.lemma} `) &&
    (PRESENTS.test(after[place + 1]?.text.toLowerCase() ?? '') || before.at(-1)?.lemma === 'of');
  return !meansTheText && !(isNoun(head) && before.some(({ lemma }) => lemma === head.lemma));
}

/** Nouns that stand in for a name. */
const STAND_IN =
  /^(company|firm|group|band|team|club|party|couple|pair|city|town|country|film|book|drug|product|suspect|victim|former|latter)$/;

/** Whether the words after an opening "The" call again on something just named: "The man fled", or "The drug is…" after "a drug". */
function isSecondMention(after: Word[], previous: Context): boolean {
  const introduced = previous.words.filter(
    ({ tag }, at) =>
      /^(NOUN|ADJ)$/.test(tag) && previous.words.slice(Math.max(0, at - 2), at).some(({ text }) => /^an?$/i.test(text)),
  );
  if (introduced.some(({ lemma }) => lemma === after[0]?.lemma)) return true;
  const verb = after.findIndex(({ tag }) => !/^(ADJ|NOUN)$/.test(tag));
  const head = after[verb - 1];
  if (!head || !/^(VERB|AUX|ADV|PART)$/.test(after[verb]?.tag ?? '')) return false;
  return isPersonNoun(head) || STAND_IN.test(head.lemma);
}
