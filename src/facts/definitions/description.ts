// A source's short description, made fit to follow "is".

import { isCommonWord, isNameAdjective } from '../../english/case.ts';
import { countryOf, demonymOf, leadingDemonym } from '../../english/demonyms.ts';
import { isNounPhrase, parseNounPhrase } from '../../english/noun-phrases.ts';
import { kindOfNoun } from '../../lexicon/kinds.ts';
import { capitalise, isCapitalised, searchKey } from '../../rdf/strings.ts';
import type { Fact } from '../fact.ts';
import { bestOf, factsMeaning, nameOf, STANDING } from '../fact.ts';
import { groupOf } from '../kind.ts';
import { linkOf } from '../naming.ts';
import type { Phrase } from '../phrase.ts';
import { phrase } from '../phrase.ts';
import type { Title } from '../title.ts';
import { FAITHS, firstStatement, tidied, withArticles, withoutAsides } from './editing.ts';

/** A description is a label for telling things apart. A longer one is a blurb, as in a shop's graph. */
const MAX_WORDS = 32;
const ABOUT_THE_WIKI =
  /^Wiki(media|pedia|data) (?!language|edition)|disambiguation|^(scholarly|scientific) article|\bID ?=/i;

export interface Described {
  text: string;
  /** What followed a semicolon. For a person it is more occupations, and otherwise an aside. */
  more?: string;
  fact: Fact;
}

export function descriptionIn(
  facts: readonly Fact[],
  { name, isTitleCase }: Title,
  isPast: boolean,
  names: ReadonlySet<string>,
): Described | undefined {
  const candidates = bestOf(factsMeaning(facts, 'description')).map((fact) => {
    const [own = '', more] = withoutAsides(nameOf(fact)).split('; ');
    // In a graph of one's own, several sentences are a blurb, and the first need not define anything.
    const text = tidied(fact.isOpen ? own : firstStatement(own), isPast);
    // Wikidata starts a description in lower case unless it starts with a name, though not every editor does.
    const isSentenceCase = (isTitleCase && fact.standing !== STANDING.added) || Boolean(fact.isOpen);
    const [first = ''] = text.split(/[ ,]/);
    const isOpening =
      isCommonWord(first) || /^(A|An|The|One|Any)$/.test(first) || (isSentenceCase && isPlainWord(first, facts));
    const isName =
      names.has(first) ||
      /^(Romance|\S+ic) languages?\b|^Nobel /.test(text) ||
      (/^\S+ (of )?\p{Lu}|^Games /u.test(text) && !/^(An?|The) /.test(text) && !isPlainOpening(text));
    // "International Organization" has capitals only as a heading has.
    const isHeading =
      text.split(' ').every(isCommonWord) &&
      kindOfNoun(text) !== undefined &&
      /^\S+ \S+$/.test(text) &&
      groupOf(kindOfNoun(text) ?? '') !== 'person';
    const lowered = isOpening && !isName ? text.replace(first, first.toLowerCase()) : text;
    const cased = (isHeading ? text.toLowerCase() : lowered).replace(FAITHS, capitalise);
    // "An individual is an individual person" says its name twice.
    const isEcho =
      cased.startsWith(`${name} `) && !isCapitalised(name) && parseNounPhrase(cased).core.length > name.length;
    return { fact, more, text: withArticles(isEcho ? cased.slice(name.length + 1) : cased, names) };
  });
  return candidates
    .filter(({ text }) => isNounPhrase(text) && text.split(' ').length <= MAX_WORDS && !ABOUT_THE_WIKI.test(text))
    .filter(
      ({ text }) =>
        searchKey(text) !== searchKey(name) &&
        !/(?<!\b\p{Lu}|\b(?:St|Dr|Mt|Jr))[.!?] \p{Lu}\p{Ll}+ \p{Ll}|\bQ\d+\b|https?:| (is|was|are) (an?|the) .*\.$/u.test(
          text,
        ),
    )
    .sort((a, b) => b.text.length - a.text.length)[0];
}

/** "District of Warsaw" and "Former American company" start with a common word, and "New York borough" does not. */
function isPlainOpening(text: string): boolean {
  const [first = '', ...rest] = text.split(' ');
  return rest[0] === 'of'
    ? kindOfNoun(first) !== 'politician' &&
        kindOfNoun(first) !== 'monarch' &&
        !/^(Games|Abbot|Chief|Bishop|Lord|Earl|Count)$/.test(first)
    : Boolean(leadingDemonym(rest.join(' '))) &&
        !leadingDemonym(text) &&
        !/^(North|South|East|West|Central|Latin|Native|New|Holy)$/.test(first);
}

/** A capitalised word that is no demonym or adjective of a name, and that no name in the record holds. */
function isPlainWord(word: string, facts: readonly Fact[]): boolean {
  const isInName = (fact: Fact): boolean => fact.value.kind === 'entity' && nameOf(fact).split(' ').includes(word);
  return (
    /^\p{Lu}\p{Ll}+$/u.test(word) &&
    !/(an|ese|ish|i)$/.test(word) &&
    !isNameAdjective(word) &&
    !countryOf(word) &&
    !demonymOf(word) &&
    !facts.some(isInName)
  );
}

/** The description's words, with each name that is also a fact's value traced to that fact and linked. */
export function traced({ text, fact }: Described, facts: readonly Fact[]): Phrase {
  const named = facts
    .filter(
      (other) =>
        other.value.kind === 'entity' && other.meaning && other.meaning !== 'class' && isCapitalised(nameOf(other)),
    )
    .sort((a, b) => nameOf(b).length - nameOf(a).length);
  const split = (rest: string): Phrase => {
    for (const other of named) {
      const name = nameOf(other);
      const at = rest.indexOf(name);
      const [before, after] = [rest.slice(0, at), rest.slice(at + name.length)];
      // "Oxford" in "University of Oxford" or "Oxford County" is another thing.
      if (
        at < 0 ||
        /(\p{L}|\p{Lu}\S* (of )?)$/u.test(before.replace(/\S+, $/, '')) ||
        /^(\p{L}|-| \p{Lu})/u.test(after)
      )
        continue;
      return phrase(split(before), { text: name, triples: [fact.index, other.index], ...linkOf(other) }, split(after));
    }
    const [, lead = '', words = '', trail = ''] = /^([ ,]*)(.*?)([ ,]*)$/.exec(rest) ?? [];
    return phrase(lead, { text: words, triples: [fact.index] }, trail);
  };
  return split(text);
}
