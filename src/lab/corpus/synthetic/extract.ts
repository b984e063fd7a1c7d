// Reads triples off a tagged sentence, from left to right, for as long as it is sure what each is about.
// The sentence is cut there, so that it says nothing that its triples do not.

import { countryOf } from '../../../english/demonyms.ts';
import { ITEM } from '../../../networks/tokens.ts';
import { type Chunk, chunksOf } from './chunks.ts';

/** Its subject is always the lead's entity. Both parts are words of the sentence. */
export interface Extracted {
  relation: string;
  object: string;
}

export interface Reading {
  text: string;
  triples: Extracted[];
}

export const IS_A = 'is a';

const MAX_RELATION_WORDS = 4;
const MAX_KIND_WORDS = 4;
const COPULA = /^(is|was|are|were)$/;
const PARTICIPLE = /ed$|^(born|built|known|written|set|held|made|run|starring|featuring|serving)$/;
const AGENT = /(er|or|ist|ian|ress|man|ect|poet|model|coach|critic|diplomat|judge|athlete)$/;
const VALUES = ['NAME', 'DATE', 'NUMBER'];
/** Words that need something that an earlier sentence or a later clause gives. */
const DEPENDENT =
  /^(not|never|no|than|same|such|other|one|both|either|between|this|that|these|it|them|him|then|later|there|since|until|while|when|where|after|before|out|up|approximately|about|over)$/;

/** `isSubject` says whether a sentence's first words refer to the entity. */
export function extract(sentence: string, isSubject: (words: string) => boolean): Reading | undefined {
  const reader = new Reader(chunksOf(sentence));
  if (!reader.subject(isSubject)) return undefined;
  while (reader.kind() || reader.relation());
  const { triples, end } = reader;
  return end ? { text: `${sentence.slice(0, end)}.`, triples } : undefined;
}

class Reader {
  readonly triples: Extracted[] = [];
  /** Where the last whole triple ends. */
  end = 0;
  #at = 0;
  /** What was read last: nothing yet, what the entity is, or a verb or noun with its value. */
  #last: 'subject' | 'kind' | 'value' = 'subject';
  #verb = '';
  /** The noun of "Its population was". */
  #possessed = '';

  constructor(readonly chunks: readonly Chunk[]) {}

  subject(isSubject: (words: string) => boolean): boolean {
    const verb = this.chunks.findIndex(
      ({ tag, text }, at) => at > 0 && (tag === 'AUX' || tag === 'VERB' || text === '('),
    );
    const words = this.chunks.slice(0, Math.max(0, verb)).map(({ text }) => text);
    const [first = '', ...rest] = words;
    if (/^(Its|His|Her)$/.test(first) || words.join(' ') === 'The population') {
      if (!/^\p{Ll}+( \p{Ll}+)?$/u.test(rest.join(' ')) || !COPULA.test(this.#text(verb))) return false;
      this.#possessed = rest.join(' ');
    } else if (!(words.at(-1) === ITEM && /^(The )?<\w+>$/.test(words.join(' '))) && !isSubject(words.join(' ')))
      return false;
    this.#at = verb;
    if (this.#text(verb) !== '(') return true;
    // "(born 1815)", "(died 1852)" or "(1815 – 1852)".
    const close = this.chunks.findIndex(({ text }) => text === ')');
    const dates = this.chunks.slice(verb, close).filter(({ tag }) => tag === 'DATE');
    const relations = this.#text(verb + 1) === 'died' ? ['died'] : ['born', 'died'];
    this.triples.push(...dates.map(({ text }, at) => ({ relation: relations[at] ?? '', object: text })));
    this.#at = close + 1;
    return close > 0;
  }

  /** "is a French actor and singer". */
  kind(): boolean {
    if (
      this.#last !== 'subject' ||
      this.#possessed ||
      !COPULA.test(this.#text(this.#at)) ||
      !/^an?$/.test(this.#text(this.#at + 1))
    )
      return false;
    let at = this.#at + 2;
    const found: Extracted[] = [];
    for (; this.#tag(at) === 'DATE' || countryOf(this.#text(at)); at++)
      found.push({ relation: IS_A, object: this.#text(at) });
    const isNominal = (place: number): boolean =>
      /^(NOUN|ADJ|PROPN)$/.test(this.#tag(place)) &&
      !PARTICIPLE.test(this.#text(place).replace(/^(retired|unincorporated|.*-.*)$/, '')) &&
      !/^(best|most|notable|famous|near|active|responsible)$/.test(this.#text(place));
    const isModifier = (place: number): boolean =>
      /^(retired|unincorporated|animated|\w+ing|.*-.*)$/.test(this.#text(place)) && this.#tag(place + 1) === 'NOUN';
    let end = 0;
    for (;;) {
      const start = at;
      while (isNominal(at) || isModifier(at)) at++;
      // "a member of" and "a part of" are relations, and "a player and coach of" is unclear.
      if (
        at === start ||
        at - start > MAX_KIND_WORDS ||
        this.#tag(at - 1) !== 'NOUN' ||
        this.#text(at) === 'of' ||
        !this.#endsPhrase(at)
      )
        break;
      // In "a jazz and blues singer", jazz is not what the entity is.
      const goesOn = this.#joint(at) > 0 && isNominal(at + this.#joint(at));
      if (goesOn && !AGENT.test(this.#text(at - 1))) break;
      found.push({
        relation: IS_A,
        object: this.chunks
          .slice(start, at)
          .map(({ text }) => text)
          .join(' '),
      });
      const isLast = this.#text(start - 1) === 'and' || !end;
      if (isLast) {
        end = at;
        this.triples.push(...found.splice(0));
      }
      const joint = this.#joint(at);
      if (!joint || this.#text(start - 1) === 'and') break;
      at += joint;
    }
    return end > 0 && this.#advance(end, 'kind');
  }

  /** "was directed by A and B", ", who played for C", "in 1999". */
  relation(): boolean {
    let at = this.#at;
    while (this.#tag(at) && !VALUES.includes(this.#tag(at))) at++;
    const link = this.chunks.slice(this.#at, at);
    const relation = this.#relationOf(link, this.#tag(at));
    const values = relation ? this.#values(at, /\b(in|at|near|from)$/.test(relation)) : undefined;
    if (!relation || !values) return false;
    this.triples.push(...values.objects.map((object) => ({ relation, object })));
    this.#possessed = '';
    return this.#advance(values.end, 'value');
  }

  #relationOf(link: readonly Chunk[], valueTag: string): string | undefined {
    const said = link.map(({ text }) => text).join(' ');
    if (this.#possessed) return /^(is|was|are|were)( the)?$/.test(said) ? this.#possessed : undefined;
    if (!/^(, )?[\p{Ll} -]+$/u.test(said) || link.some(({ text }) => DEPENDENT.test(text))) return undefined;
    const body = link.slice(link.findIndex(({ text }) => !/^(,|and|who|which)$/.test(text)));
    const content = body.filter(
      ({ tag, text }) => !/^(AUX|DET)$/.test(tag) && !/^(also|currently|has|had|his|her|its)$/.test(text),
    );
    if (body.some(({ tag, text }) => /^(CCONJ|SCONJ|NUM)$/.test(tag) || /^(who|which|whose|he|she|they)$/.test(text)))
      return undefined;
    const words = content.map(({ text }) => text).join(' ');
    if (!words || content.length > MAX_RELATION_WORDS || /^an?$/.test(link.at(-1)?.text ?? '')) return undefined;

    if (content.length === 1 && content[0]?.tag === 'ADP' && body[0] === content[0]) {
      if (link[0] !== body[0] || words === 'of') return undefined;
      if (this.#last === 'kind') return valueTag === 'NAME' ? words : undefined;
      // "built by A in 1919", "born on 4 May 1900 in Paris". After a name, "in Paris" could be that name's.
      const isSafe =
        valueTag === 'DATE'
          ? /^(in|on)$/.test(words)
          : valueTag === 'NAME' && (words === 'by' || this.#tag(this.#at - 1) === 'DATE');
      return isSafe && this.#verb ? `${this.#verb} ${words}` : undefined;
    }
    const opener = body.find(({ tag, text }) => tag !== 'ADV' && text !== 'best');
    const isVerbal = opener && (/^(AUX|VERB)$/.test(opener.tag) || PARTICIPLE.test(opener.text));
    const joins = { subject: link[0] === body[0], kind: true, value: /^(, )?and /.test(said) }[this.#last];
    const endsWell = /^(ADP|VERB|PART)$/.test(content.at(-1)?.tag ?? '') || /^(stars|starring)$/.test(words);
    if (!isVerbal || !joins || !endsWell) return undefined;
    this.#verb = content.find(({ text, tag }) => tag === 'VERB' || PARTICIPLE.test(text))?.text ?? '';
    return words;
  }

  /** One value, a list, or a place with its regions. */
  #values(from: number, mayBePlace: boolean): { objects: string[]; end: number } | undefined {
    const objects = [this.#text(from)];
    let [at, isList] = [from + 1, false];
    while (this.#tag(from) === 'NAME' && !isList) {
      const joint = this.#joint(at);
      const next = at + joint + Number(this.#text(at + joint) === 'the');
      if (!joint || this.#tag(next) !== 'NAME') break;
      isList = this.#text(at + joint - 1) === 'and';
      objects.push(this.#text(next));
      at = next + 1;
    }
    const isRange =
      /^(to|–|-|through)$/.test(this.#text(at)) || (this.#text(from - 1) === 'from' && this.#tag(from) !== 'NAME');
    // In "Alice and Clara Streets", the last word belongs to both.
    const isShared = isList && / (Streets|Avenues|Roads|Counties|Rivers|Islands|Townships)$/.test(this.#text(at - 1));
    const isCutName = this.#text(at) === 'of' || isShared || (isList && /^(AUX|VERB)$/.test(this.#tag(at)));
    if (
      !this.#tag(from) ||
      !this.#endsPhrase(at) ||
      isRange ||
      isCutName ||
      (objects.length > 1 && !isList && !mayBePlace)
    )
      return undefined;
    // A relation with a demonym or a bare number would be the start of a longer phrase.
    if (countryOf(this.#text(at - 1)) && this.#text(at) === 'and') return undefined;
    return { objects, end: at };
  }

  /** The length of the ",", "and" or ", and" that stands here. */
  #joint(at: number): number {
    const comma = Number(this.#text(at) === ',');
    return comma + Number(this.#text(at + comma) === 'and');
  }

  /** False where the words before are only a modifier: "the Toronto area". */
  #endsPhrase(at: number): boolean {
    const text = this.#text(at);
    return (
      /^(|,|;|and|who|which|that|best|currently|starring)$/.test(text) ||
      this.#tag(at) === 'ADP' ||
      (PARTICIPLE.test(text) && this.#tag(at + 1) !== 'NOUN')
    );
  }

  #advance(to: number, last: 'kind' | 'value'): true {
    [this.#at, this.#last, this.end] = [to, last, this.chunks[to - 1]?.end ?? 0];
    return true;
  }

  #text(at: number): string {
    return this.chunks[at]?.text ?? '';
  }

  #tag(at: number): string {
    return this.chunks[at]?.tag ?? '';
  }
}
