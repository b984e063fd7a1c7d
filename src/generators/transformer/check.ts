// Checks the Transformer's text against its triples. Slots keep the names right; this is for the relations between
// them. It reads the text as a row of terms with words between them, so it finds kinds of fault and proves nothing.

import { clauseOfLabel } from '../../english/labels.ts';
import { verbForm } from '../../english/verbs.ts';
import { hasTrait } from '../../lexicon/properties.ts';
import { entry, wordsOf } from '../../rdf/strings.ts';
import type { Hypothesis } from '../hypotheses.ts';
import { SLOTS } from './slots.ts';
import { subwordsOf, type TransformerTask } from './task.ts';
import type { Proposition, Term } from './terms.ts';

/** A term where it stands in a sentence. */
interface Mention {
  term: Term;
  /** The lower-case words and marks since the term before it. */
  before: string;
}

interface Sentence {
  mentions: Mention[];
  /** What follows the last term. */
  rest: string;
  /** The terms that its subject could be, where that is only "it" or "the airport". */
  antecedents: Term[];
}

/** Why the text may be wrong, if it may. A model without slots is not checked. */
export function faultIn({ tokens, substitutions }: Hypothesis, task: TransformerTask): string | undefined {
  const { slots, lateness } = subwordsOf(task.model).conventions;
  if (!slots) return undefined;
  const [unsaid] = task.unsaid(tokens);
  if (unsaid) return `It leaves out “${unsaid}”.`;
  const marked = substitutions.map(({ token, text, spaced }) =>
    SLOTS.includes(token) ? ` ${token} ` : token === '.' ? ' . ' : (spaced ? ' ' : '') + text,
  );
  const isLearnt = (predicate: string): boolean => entry(lateness, predicate) !== undefined;
  return faultInText(marked.join(''), task.linearised.terms, task.propositions, isLearnt);
}

/**
 * `text` has `<1>` for the first of `terms`. `isLearnt` says whether the model was trained on a predicate, and so may
 * say it in other words.
 */
export function faultInText(
  text: string,
  terms: readonly Term[],
  propositions: readonly Proposition[],
  isLearnt: (predicate: string) => boolean,
): string | undefined {
  const sentences = sentencesIn(text, terms);
  const first = (test: (proposition: Proposition) => unknown): string | undefined => {
    const found = propositions.find(test);
    return found && `“${[found.subject.text, found.predicate, found.object.text].join(' | ')}”`;
  };
  const reversed = first((one) => isReversed(one, sentences, propositions));
  if (reversed) return `It says ${reversed} the wrong way round.`;
  const misplaced = first((one) => !sentences.some((sentence) => canBeOfSubject(one, sentence, propositions)));
  if (misplaced) return `It does not say ${misplaced} of that subject.`;
  const lost = first((one) => hasLost(one, sentences));
  if (lost) return `It loses the “former” or “not” of ${lost}.`;
  const gained = first((one) => hasGained(one, sentences, propositions));
  if (gained) return `It adds a “former” or “not” to ${gained}.`;
  const unsaid = first((one) => !isLearnt(one.predicate) && !saysLabel(one, text));
  if (unsaid) return `Its words do not say ${unsaid}.`;
  const misused = first((one) => misusesLabel(one, sentences));
  return misused && `It has the wrong part of speech for ${misused}.`;
}

const BE_OR_HAVE = /^(is|was|are|were|has|have|had)$/;

function isPresent(word: string): boolean {
  return verbForm(word)?.forms.includes('present') === true;
}

/** An opening "it" or "he" counts as a mention of the subject before it. */
function sentencesIn(text: string, terms: readonly Term[]): Sentence[] {
  let topic: Term | undefined;
  const named: Term[] = [];
  return text.split(/ \. (?!\s*[,\d])/).map((sentence) => {
    const parts = sentence
      .toLowerCase()
      .replaceAll(',', ' , ')
      .split(/(<\d+>)/);
    const tidy = (words = ''): string => words.replace(/\s+/g, ' ').trim();
    const mentions = parts.flatMap((part, at): Mention[] => {
      const term = terms[SLOTS.indexOf(part)];
      return term ? [{ term, before: tidy(parts[at - 1]) }] : [];
    });
    const [opening] = mentions;
    const pronoun = /^(?:(its|his|her|their)|it|he|she|they)\b ?/.exec(opening?.before ?? '');
    const hasVerb = opening?.before.split(' ').some((word) => BE_OR_HAVE.test(word) || isPresent(word));
    const antecedents = pronoun || hasVerb ? [...named] : [];
    if (opening && topic && pronoun) {
      opening.before = (pronoun[1] ? "'s " : '') + opening.before.slice(pronoun[0].length);
      mentions.unshift({ term: topic, before: '' });
    }
    if (pronoun || !hasVerb) topic = mentions[0]?.term ?? topic;
    named.push(...mentions.map(({ term }) => term));
    return { mentions, rest: tidy(parts.at(-1)), antecedents };
  });
}

const IN_LIST = /^(, )?(and|or|,|as well as)( the| an?)?$/;

/** The place of the first member of the list that a mention is in. */
function listStart(mentions: readonly Mention[], at: number): number {
  const isJoined = (place: number): boolean => place > 0 && IN_LIST.test(mentions[place]?.before ?? '');
  const isList = (place: number): boolean =>
    isJoined(place) && (mentions[place]?.before.match(/and|or|as/) ? true : isList(place + 1));
  return isList(at) ? listStart(mentions, at - 1) : at;
}

/** Each way in which two terms stand in a sentence, with `S` and `O` for them, and no articles or tense. */
function readingsOf({ subject, object }: Proposition, sentences: readonly Sentence[]): string[] {
  const mark = (term: Term): string => (term === subject ? 'S' : term === object ? 'O' : 'X');
  return sentences.flatMap(({ mentions, rest }) =>
    mentions.flatMap(({ term }, at) => {
      const start = listStart(mentions, at);
      const words = mentions[start]?.before ?? '';
      // After "and was", the verb goes with the sentence's subject.
      const isConjoined = /^(, )?and /.test(words);
      const host = mentions[isConjoined ? 0 : start - 1];
      if (!host) return [];
      const ending = at === mentions.length - 1 ? rest : '';
      const reading = ` ${host.before} ${mark(host.term)} ${words.replace(/^(, )?(and|who|which) /, '')} ${mark(term)} ${ending} `;
      return reading
        .replace(/ +/g, ' ')
        .replace(/ (was|are|were|has been)(?= )/g, ' is')
        .replace(/ (the|an?|also)(?= )/g, '');
    }),
  );
}

function stemOf(word: string): string {
  return (verbForm(word)?.base ?? word).replace(/(ies|es|s|e|y)$/, '');
}

/** "Anna was hired by Ben" for `Anna | hired | Ben`, and "A is the parent of B" where B is A's parent. */
function isReversed(proposition: Proposition, sentences: readonly Sentence[], all: readonly Proposition[]): boolean {
  const { subject, predicate, object } = proposition;
  const isMutual = hasTrait(predicate, 'mutualWords') || /^(married|borders?|related|similar|friend)\b/.test(predicate);
  const hasConverse = all.some((other) => other.subject === object && other.object === subject);
  if (isMutual || hasConverse || /^(date|year|number|quantity)$/.test(object.kind)) return false;
  const clause = clauseOfLabel(predicate);
  const noun = /^its (.*) \S+ _$/.exec(clause)?.[1];
  const role = /^is (?:an?|the) (.*) of _$/.exec(clause)?.[1];
  const passive = /^(?:is|was) (\S+) by _$/.exec(clause)?.[1];
  const active = /^(\S+) _$/.exec(clause)?.[1];
  const stemmed = (text: string): string => text.replace(/\p{Ll}{3,}/gu, stemOf);
  const wrong = [
    noun && [`S is ${noun} of O`, `O 's ${noun} is S`, `${noun} of O is S`, `S is O 's ${noun}`],
    role && [`O is ${role} of S`, `S 's ${role} is O`, `${role} of S is O`],
    passive && [`S ${passive} O`, `O is ${passive} by S`],
    active && [`S is ${active} by O`, `O ${active} S`],
    !noun &&
      !role &&
      !passive &&
      !active && [
        clause
          .replace(/^was/, 'is')
          .replace(/ (the|an?)(?= )/g, '')
          .replace(/(.*) _/, 'O $1 S'),
      ],
  ].flatMap((patterns) => patterns || []);
  const readings = readingsOf(proposition, sentences).map(stemmed);
  return wrong.some((pattern) => readings.some((reading) => reading.includes(` ${stemmed(pattern)} `)));
}

/** Whether a sentence holds the object where it could be said of the subject. */
function canBeOfSubject(
  { subject, object, predicate }: Proposition,
  { mentions, antecedents }: Sentence,
  all: readonly Proposition[],
): boolean {
  return mentions.some(({ term }, at) => {
    if (term !== object) return false;
    const start = listStart(mentions, at);
    const words = mentions[start]?.before ?? '';
    const isSubject = ({ term: other }: Mention): boolean => other === subject;
    if (subject === object) return true;
    // In "orbits Earth and Sun", nothing is said of Earth.
    if (mentions.slice(start, at).some(isSubject)) return mentions[at]?.before === ',';
    const listed = mentions[start]?.term;
    const isAlike = all.some((other) => other.subject === subject && other.object === listed);
    if (start < at && !isAlike && start > 0) return false;
    // A list gives all its members one relation, so "likes A and B" cannot say that B is hated.
    const head = start < at ? all.find((other) => other.subject === subject && other.object === listed) : undefined;
    if (head && head.predicate !== predicate && verbForm(head.predicate) && verbForm(predicate)) return false;
    if (head && qualifiersIn(head.predicate).join() !== qualifiersIn(predicate).join()) return false;
    if (mentions.slice(at + 1).some(isSubject) || isSubject(mentions[0] as Mention)) return true;
    if (antecedents.includes(subject)) return true;
    const place = mentions.slice(0, start).findLastIndex(isSubject);
    if (place < 0) return false;
    // "A was born in B and is led by C" says it of A, but "in B, which is in D and is led by C" may say it of B.
    const opensClause = /\b(which|who|whose|where|that)\b|^,|^'s|^(is|was|has|are|were)\b/.test(
      mentions[place + 1]?.before ?? '',
    );
    return opensClause || !/^(, )?and (is|was|has|are|were)\b/.test(words);
  });
}

const QUALIFIERS: [name: string, pattern: RegExp][] = [
  ['former', /\b(former(ly)?|previous(ly)?|ex|used to|no longer|once)\b/],
  ['not', /\b(not|never|no(?! longer| of)|cannot|without)\b|n't\b/],
];

function qualifiersIn(words: string): string[] {
  return QUALIFIERS.flatMap(([name, pattern]) => (pattern.test(words) ? name : []));
}

/** The words that lead to an object, or to the list that it is in. */
function wordsFor({ object }: Proposition, sentences: readonly Sentence[]): string {
  const runs = sentences.flatMap(({ mentions }) =>
    mentions.flatMap(({ term }, at) => {
      if (term !== object) return [];
      const start = listStart(mentions, at);
      const own = mentions[start]?.before ?? '';
      // "The former employer of A is B", and "B is the former employer of A".
      const isCopula = /^(is|was|are|were)( the| an?)?$/.test(own);
      const more = start === 0 ? mentions[at + 1]?.before : isCopula ? mentions[start - 1]?.before : undefined;
      return more ? [own, more] : [own];
    }),
  );
  return runs.join(' ');
}

/** A past tense says "former" too. */
function hasLost(proposition: Proposition, sentences: readonly Sentence[]): boolean {
  const words = wordsFor(proposition, sentences);
  const isPast = /\b(was|were|had|\w+ed (for|at|in|with))\b/.test(words) && !/\b(is|are|has|have)\b/.test(words);
  const said = [...qualifiersIn(words), ...(isPast ? ['former'] : [])];
  return qualifiersIn(proposition.predicate).some((qualifier) => !said.includes(qualifier));
}

function hasGained(proposition: Proposition, sentences: readonly Sentence[], all: readonly Proposition[]): boolean {
  const { object } = proposition;
  const near = all.filter((other) => other.object === object || other.subject === object);
  const licensed = near.flatMap(({ predicate }) => qualifiersIn(predicate));
  return qualifiersIn(wordsFor(proposition, sentences)).some((word) => !licensed.includes(word));
}

const EMPTY_WORDS =
  /^(is|was|are|were|has|have|had|an?|the|of|number|date|year|name|does|did|not|former|no|in|on|at|to|by|for|with|from|as)$/;

function saysLabel({ predicate }: Proposition, text: string): boolean {
  const stems = wordsOf(text).map(stemOf);
  const isSaid = (word: string): boolean => stems.some((stem) => stem.slice(0, 5) === stemOf(word).slice(0, 5));
  return wordsOf(predicate).every((word) => EMPTY_WORDS.test(word) || isSaid(word));
}

/** "Pizza is a likes of Alice", and "Rex allergic to peanuts". */
function misusesLabel(proposition: Proposition, sentences: readonly Sentence[]): boolean {
  const { predicate } = proposition;
  const clause = clauseOfLabel(predicate);
  const readings = readingsOf(proposition, sentences);
  if (/^(its|has the) /.test(clause)) return readings.some((reading) => reading.includes(` S ${predicate} O `));
  const isNoun = [` ${predicate} of `, `'s ${predicate} `, ` has ${predicate} `].some((words) =>
    readings.some((reading) => reading.includes(words) && !clause.includes(words.trim())),
  );
  const lacksVerb = /^(is|was) /.test(clause) && !/^(is|was) /.test(predicate);
  const hasTwoVerbs = verbForm(predicate.split(' ')[0] ?? '')?.forms.includes('present');
  const wrong = lacksVerb ? ` S ${predicate} O ` : hasTwoVerbs ? ` S is ${predicate} ` : undefined;
  return isNoun || (wrong !== undefined && readings.some((reading) => reading.includes(wrong)));
}
