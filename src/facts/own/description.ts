// The description that defines a thing in a graph of one's own. Most do not: they advertise it, annotate its record or
// tell what it shows. So one is taken only where it plainly says what the thing is.

import { isCommonWord } from '../../english/case.ts';
import { isPlural, isVerb } from '../../english/inflection.ts';
import { articleOf, isNounPhrase, parseNounPhrase } from '../../english/noun-phrases.ts';
import { isCountedThing } from '../../english/nouns.ts';
import { isAnyOf, isListed, withParents } from '../../lexicon/kinds.ts';
import { wordsOf } from '../../rdf/strings.ts';
import type { Described } from '../definitions/description.ts';
import type { Fact } from '../fact.ts';
import { factsMeaning, nameOf } from '../fact.ts';
import { groupOf, kindOfPhrase } from '../kind.ts';
import { isInEnglish, looksEnglish } from './english.ts';
import { nounsIn } from './nouns.ts';

const MAX_WORDS = 30;
const SENTENCE_END = /(?<!\b(?:\p{L}|St|Dr|Mt|Jr|vs|etc|Inc|approx))\.(?= \p{Lu}|$)/u;
const MARKUP = /[<>{}\\$|!?*_#@:;]|&\w|https?|^e\.g|^i\.e|\. (He|She|It|They|The|This) /;
const CLAUSE =
  /^(?:(?! (?:that|which|who|whose|where|when|in which)\b).)* (is|are|was|were|has|have|can|will|may|provides|describes|defines|contains|allows|offers|it|they)\b/;

/** Its text has its article, if it takes one. */
export function ownDescription(facts: readonly Fact[], kinds: readonly string[], name: string): Described | undefined {
  const nouns = nounsIn(facts).flatMap(({ text }) => (text ? parseNounPhrase(text).head : []));
  for (const fact of [...factsMeaning(facts, 'definition'), ...factsMeaning(facts, 'description')]) {
    const [sentence = ''] = nameOf(fact)
      .replace(/,? (as described|see also|see) (at |in )?https?:.*/, '')
      .split(SENTENCE_END);
    const stated = afterName(sentence, name);
    const text = withoutAddress(stated ?? lowered(sentence)).replace(/(?<=\bfrom [\p{L}\d ]*\d) ?[-–] ?/u, ' to ');
    const words = wordsOf(text);
    const isFit =
      words.length <= MAX_WORDS &&
      isNounPhrase(text) &&
      !MARKUP.test(text) &&
      !CLAUSE.test(text) &&
      !words.some((word) => isListed('promotional', word)) &&
      isInEnglish(fact);
    if (!isFit) continue;

    const { core, head } = parseNounPhrase(text);
    const kind = kindOfPhrase(text);
    const agrees =
      nouns.includes(head) ||
      (kind !== undefined && (kinds.includes(kind) || withParents(kind).includes(kinds[0] ?? '')));
    const hasArticle = /^(an?|any|one of) |^the [\p{L} -]+ (of|for|that) /u.test(text);
    const isPerson = kinds.includes('person');
    // What describes a picture or a story is most often its subject, and its makers and its year define it better.
    const isDepiction = kinds.includes('work') && !isAnyOf(kinds, ['software', 'periodical']);
    const isClear = stated !== undefined || fact.meaning === 'definition' || kinds.includes('concept');
    if (
      isPerson
        ? groupOf(kind ?? 'thing') !== 'person'
        : isDepiction && fact.meaning !== 'definition' && !(kinds.includes('game') && nouns.includes(head))
    )
      continue;
    if (
      hasArticle
        ? !(isClear || agrees || !kind || isAnyOf(kinds, ['software', 'other']))
        : !(agrees || (isClear && isCountedThing(head)))
    )
      continue;
    if (
      !hasArticle &&
      (isPlural(head) || /^[\d,]{2}/.test(core) || (isVerb(words[0] ?? '') && /s$/.test(words[0] ?? '')))
    )
      continue;
    // A person's description is a list of roles, which gets its article later.
    return {
      fact,
      text: isPerson ? text.replace(/^an? /, '') : hasArticle ? text : [articleOf(text) ?? [], text].flat().join(' '),
    };
  }
  return undefined;
}

/** What follows "is" in a sentence that opens with the name. */
function afterName(sentence: string, name: string): string | undefined {
  const [, subject = '', rest] =
    /^(?:(?:The|An?) )?(.+?)(?: \([^()]*\))? (?:is|was|are) ((?:an?|the|one of) .+)/i.exec(sentence) ?? [];
  const [said, whole] = [subject, name.replace(/^the /i, '')].map((text) => `${wordsOf(text).join(' ')} `) as [
    string,
    string,
  ];
  return said === whole || (subject.includes(' ') && whole.startsWith(said)) ? rest : undefined;
}

/** Without a last clause that speaks to the reader: "a guessing game where you hear a clip". */
function withoutAddress(text: string): string {
  return text.replace(/,? (where|that|which|in which|to help) (\S+ ){0,2}(you|your|we|our)\b.*/, '');
}

function lowered(sentence: string): string {
  const [first = ''] = sentence.split(' ');
  const isPlain =
    /^(An?|The|Any|One)$/.test(first) ||
    (/^\p{Lu}[\p{Ll}-]+$/u.test(first) &&
      !/^\S+ \p{Lu}\p{Ll}/u.test(sentence) &&
      (isCommonWord(first) || (looksEnglish(first) && !/(an|ese|ish|ch)$/.test(first))));
  return isPlain ? sentence.replace(first, first.toLowerCase()) : sentence;
}
