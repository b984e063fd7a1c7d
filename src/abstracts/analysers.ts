// The symbolic analysers. Each says yes or no of a sentence.

import type { Word } from '../english/tagger.ts';
import { type Context, contentOf, shared } from './context.ts';

export interface Analyser {
  meaning: string;
  test(sentence: Context): boolean;
}

/** Whole words or phrases, joined by bars. */
function says(phrases: string, where: 'plain' | 'lemmas' = 'plain'): Analyser['test'] {
  const pattern = new RegExp(` (?:${phrases}) `);
  return (sentence) => pattern.test(sentence[where]);
}

function opensWith(phrases: string): Analyser['test'] {
  const pattern = new RegExp(`^ (?:${phrases}) `);
  return ({ plain }) => pattern.test(plain);
}

const either =
  (...tests: Analyser['test'][]): Analyser['test'] =>
  (sentence) =>
    tests.some((test) => test(sentence));

const isVerb = (word: Word | undefined): boolean => word?.tag === 'VERB' || word?.tag === 'AUX';
const isGerund = (word: Word): boolean => /ing$/i.test(word.text) && word.lemma !== word.text.toLowerCase();
const UNCHANGED_PARTICIPLES = /^(set|put|cut|hit|shut|split|spread|read|run|come|become|hurt|cast)$/;
const isInflected = ({ text, lemma }: Word): boolean => !/(s|ing)$/i.test(text) && text.toLowerCase() !== lemma;
const isParticiple = (word: Word): boolean =>
  /^(VERB|AUX)$/.test(word.tag) &&
  (isInflected(word) || /ed$/.test(word.text) || UNCHANGED_PARTICIPLES.test(word.text));

/** Whether an auxiliary is followed, past any adverbs, by a word that fits. */
function auxiliary(lemma: string, fits: (word: Word) => boolean): Analyser['test'] {
  return ({ words }) =>
    words.some((word, at) => {
      const next =
        word.lemma === lemma
          ? words.slice(at + 1).find(({ tag, lemma: other }) => tag !== 'ADV' && other !== 'not')
          : undefined;
      return next !== undefined && fits(next);
    });
}

/** The first verb that is no infinitive and no gerund. It sets the tense. */
function mainVerb({ words }: Context): Word | undefined {
  return words.find((word, at) => isVerb(word) && !isGerund(word) && words[at - 1]?.lemma !== 'to');
}

function tenseOf(sentence: Context): 'past' | 'present' | 'modal' | undefined {
  const verb = mainVerb(sentence);
  if (!verb) return undefined;
  const text = verb.text.toLowerCase();
  if (/^(will|shall|'ll|wo|would|can|could|may|might|must|should)$/.test(text)) return 'modal';
  return /^(was|had|did)$|ed$/.test(text) || (isInflected(verb) && !/^(are|am|'re|'ve|'m)$/.test(text))
    ? 'past'
    : 'present';
}

function subjectOf(sentence: Context): Word[] {
  const verb = mainVerb(sentence);
  return verb ? sentence.words.slice(0, sentence.words.indexOf(verb)) : sentence.words;
}

const pointsBack = (sentence: Context): boolean =>
  subjectOf(sentence).some(({ text }) => /^(he|she|it|they|his|her|its|their|this|these|those|such)$/i.test(text));
const previous = ({ all, index }: Context): Context | undefined => all[index - 1];
const length = ({ words }: Context): number => words.filter(({ tag }) => tag !== 'PUNCT').length;
const isYear = ({ text }: Word): boolean => /^(1[5-9]|20)\d\ds?$/.test(text);
const proposes = says(
  '(we|i)( \\w+)? (propose|present|introduce|develop|describe|argue|study|investigate|examine|explore)|(this|the present|our) (paper|work|study|article)',
  'lemmas',
);
const NOT_MANNER =
  /^(only|early|recently|currently|previously|finally|additionally|likely|typically|generally|usually|really|approximately|nearly|highly|consequently|similarly|unfortunately|specifically|particularly|especially|relatively|formerly|initially|originally|reportedly)$/;

/** The first ten are those that the paper names, in its order. */
export const ANALYSERS = {
  focusChange: {
    meaning: 'its subject is new: no pronoun, and not in the sentence before',
    test: (sentence) =>
      !pointsBack(sentence) && shared(contentOf(subjectOf(sentence)), previous(sentence)?.content) === 0,
  },
  explanation: {
    meaning: 'gives a cause or a consequence',
    test: says(
      'because|due to|owing to|as a result|therefore|thus|hence|consequently|which means|this means|the reason|that is why|caused by',
    ),
  },
  contrast: {
    meaning: 'sets one thing against another',
    test: says(
      'but|however|although|though|whereas|yet|despite|unlike|instead|nevertheless|nonetheless|in contrast|by contrast|rather than|on the other hand',
    ),
  },
  generalisation: {
    meaning: 'speaks of what is usual, or sums up',
    test: says(
      'generally|in general|usually|typically|often|commonly|always|overall|most|every|tends? to|widely|in (summary|short|conclusion)',
    ),
  },
  title: {
    meaning: 'has two words of the title, or half of a short one',
    test: ({ content, title }) => title.size > 0 && shared(content, title) >= Math.min(2, title.size / 2),
  },
  goal: {
    meaning: 'states an aim',
    test: either(
      says('aim|goal|purpose|objective|intend|seek to|attempt to|in order to|so that|so as to|to this end', 'lemmas'),
      ({ words }) => words[0]?.lemma === 'to' && isVerb(words[1]),
    ),
  },
  time: {
    meaning: 'says when',
    test: either(
      says(
        'yesterday|today|tomorrow|recently|currently|now|ago|earlier|later|during|until|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|august|september|october|november|december|(in|on|\\d+) (march|may)|(last|next|this|recent) (years?|months?|weeks?|decades?)',
      ),
      ({ words }) => words.some(isYear),
    ),
  },
  passive: {
    meaning: 'has a verb in the passive',
    test: auxiliary('be', (word) => isParticiple(word) && word.lemma !== 'be'),
  },
  quantification: {
    meaning: 'says how many or how much',
    test: either(says('many|several|few|some|all|half|dozens|hundreds|thousands|millions|percent|%'), ({ words }) =>
      words.some((word) => word.tag === 'NUM' && !isYear(word)),
    ),
  },
  manner: {
    meaning: 'says how something is done',
    test: either(says('by \\w+ing|by means of|using|via|in an? \\w+ (way|manner|fashion)'), ({ words }) =>
      words.some(({ tag, lemma }) => tag === 'ADV' && /ly$/.test(lemma) && !NOT_MANNER.test(lemma)),
    ),
  },

  past: { meaning: 'is in the past tense', test: (sentence) => tenseOf(sentence) === 'past' },
  present: { meaning: 'is in the present tense', test: (sentence) => tenseOf(sentence) === 'present' },
  future: { meaning: 'speaks of the future', test: says("will|shall|'ll|(is|are|am) going to") },
  modal: { meaning: 'says what can or should be', test: says('can|could|might|must|should|would|may (?!\\d)\\w+') },
  perfect: { meaning: 'has the perfect aspect', test: auxiliary('have', isParticiple) },
  progressive: {
    meaning: 'has the progressive aspect',
    test: auxiliary('be', (word) => isVerb(word) && /ing$/.test(word.text)),
  },
  elaboration: {
    meaning: 'adds to, or gives an example of, what came before',
    test: either(
      says('for (example|instance)|e\\.g\\.?|i\\.e\\.?|such as|in particular|specifically|namely|also'),
      opensWith('moreover|furthermore|further|additionally|in addition|and|besides|second|then|finally'),
    ),
  },
  repetition: {
    meaning: 'repeats two words of the sentence before',
    test: (sentence) => shared(sentence.content, previous(sentence)?.content) >= 2,
  },
  central: {
    meaning: "is in the third that most repeats the text's common words",
    test: ({ centrality }) => centrality < 1 / 3,
  },
  mostCentral: { meaning: 'is in the tenth that most repeats them', test: ({ centrality }) => centrality < 0.1 },
  nearestTitle: { meaning: 'is in the tenth that is nearest to the title', test: ({ titleRank }) => titleRank < 0.1 },
  relativeClause: {
    meaning: 'has a relative clause attached',
    test: ({ words }) =>
      words.some(({ lemma }, at) =>
        /^(which|who|whom|whose)$/.test(lemma)
          ? at > 0
          : lemma === 'that' && /NOUN|PROPN/.test(words[at - 1]?.tag ?? '') && isVerb(words[at + 1]),
      ),
  },
  adverbialClause: {
    meaning: 'has a clause of time, cause or condition attached',
    test: says('if|unless|when|whenever|while|although|because|whereas'),
  },
  reported: {
    meaning: 'quotes or reports speech',
    test: either(says('say|tell|according to', 'lemmas'), ({ text }) => /["“][^"”]{20,}/.test(text)),
  },
  anaphoric: { meaning: 'its subject points back', test: pointsBack },
  firstPerson: { meaning: 'has “we” or “I”', test: says('we|our|i|my') },
  proposal: { meaning: 'says what the authors put forward', test: proposes },
  firstProposal: {
    meaning: 'is the first to do so',
    test: (sentence) => proposes(sentence) && sentence.all.find(proposes) === sentence,
  },
  finding: {
    meaning: 'reports a result',
    test: says(
      '(we|result|experiment|analysis|finding)( \\w+)? (show|find|demonstrate|suggest|indicate|reveal)|outperform|conclude',
      'lemmas',
    ),
  },
  negation: { meaning: 'denies something', test: says('not|no|never|nor|cannot', 'lemmas') },
  named: {
    meaning: 'names someone or something',
    test: ({ words }) => words.some(({ tag }, at) => at > 0 && tag === 'PROPN'),
  },
  aside: { meaning: 'has a bracket', test: ({ text }) => /[([]/.test(text) },
  question: { meaning: 'is a question', test: ({ text }) => /\?\W*$/.test(text) },
  short: { meaning: 'has under 12 words', test: (sentence) => length(sentence) < 12 },
  long: { meaning: 'has over 28 words', test: (sentence) => length(sentence) > 28 },

  first: { meaning: 'is the first sentence', test: ({ index }) => index === 0 },
  second: { meaning: 'is the second sentence', test: ({ index }) => index === 1 },
  last: { meaning: 'is the last sentence', test: ({ index, all }) => index === all.length - 1 },
  early: { meaning: 'is in the first third', test: ({ index, all }) => index < all.length / 3 },
  late: { meaning: 'is in the last third', test: ({ index, all }) => index >= (2 * all.length) / 3 },
  opensParagraph: {
    meaning: 'opens a later paragraph',
    test: (sentence) => sentence.index > 0 && previous(sentence)?.paragraph !== sentence.paragraph,
  },
} satisfies Record<string, Analyser>;

export const POSITIONS = ['first', 'second', 'last', 'early', 'late', 'opensParagraph'];
