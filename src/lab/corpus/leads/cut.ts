// Cuts a sentence of a real lead down to the clauses that its entity's facts support.

import type { Fact } from '../../../facts/fact.ts';
import { FUNCTION_WORDS } from '../../../generators/transformer/wording.ts';
import { hasTrait } from '../../../lexicon/properties.ts';
import { ITEM, SURNAME, THEY } from '../../../networks/tokens.ts';
import { wordsOf } from '../../../rdf/strings.ts';
import { saysWhat } from '../../../selection/narrow.ts';
import type { Piece } from '../align.ts';

/** A word, or a fact's value. The entity is `ITEM`. */
export type Kept = string | { fact: Fact; isDemonym?: boolean };

export interface Cut {
  kept: Kept[];
  /** Whether the sentence says "was", where it has a copula of its own. */
  isPast?: boolean;
}

const PARTICIPLE = /^(\p{Ll}{3,}(ed|ing)|born|known|written|built|sold|held|made|run|won|set|spoken|found)$/u;
const VERB = /^(plays|stars|serves|lies|runs|flows|competes|operates|broadcasts|belongs|wrote|began|died)$/;
const PREPOSITIONS = /^(in|on|at|by|for|from|with|of|near|to|into|within|as|during|between|until|since)$/;
/** These say more than any fact does, and a sentence stands without them. */
const ADVERB = /^(\p{Ll}+ly|also|best|now|most|then|later|still|first|currently)$/u;

const isKind = (fact: Fact): boolean => saysWhat(fact) || (!fact.incoming && hasTrait(fact.property, 'saysKind'));
const isPlace = ({ property, incoming }: Fact): boolean => !incoming && hasTrait(property, 'location');

/** `pieces` are one sentence, whose mentions index `facts`. */
export function cut(pieces: readonly Piece[], facts: readonly Fact[], isFirst: boolean): Cut | undefined {
  const reader = new Reader(pieces, facts);
  reader.skip(/^the$/);
  if (!reader.skip(isFirst ? new RegExp(`^${ITEM}$`) : new RegExp(`^(it|${ITEM}|${SURNAME}|${THEY})$`)))
    return undefined;
  const opening = isFirst ? reader.opening() : { kept: [] };
  const clauses = opening && reader.clauses();
  const [verb] = clauses ?? [];
  if (!opening || !clauses || (!isFirst && !/^(is|was|has|\p{Ll}+ed)$/u.test(String(verb)) && !VERB.test(String(verb))))
    return undefined;
  return { ...opening, kept: [ITEM, ...opening.kept, ...clauses, '.'] };
}

class Reader {
  #at = 0;
  readonly #used = new Set<Fact>();

  constructor(
    readonly pieces: readonly Piece[],
    readonly facts: readonly Fact[],
  ) {}

  get #text(): string {
    return this.pieces[this.#at]?.text ?? '.';
  }

  skip(pattern: RegExp): boolean {
    const found = pattern.test(this.#text);
    this.#at += Number(found);
    return found;
  }

  /** The facts that the next piece could be saying. */
  #mentioned(asDemonym = false): Fact[] {
    const mentions = this.pieces[this.#at]?.mentions ?? [];
    return mentions
      .filter(({ form }) => (form === 'demonym') === asDemonym)
      .flatMap(({ statement }) => this.facts[statement] ?? [])
      .filter((fact) => !fact.incoming && !this.#used.has(fact));
  }

  #take(fact: Fact): Kept {
    this.#used.add(fact);
    return { fact };
  }

  /** "(born 1942) is an English singer and songwriter". */
  opening(): Cut | undefined {
    const life: Kept[] = [];
    for (let isOpen = this.#text === '('; isOpen; this.#at++) {
      const date = this.#mentioned().find(({ property }) => hasTrait(property, 'lifeDate'));
      if (!date && !/^([()–]|born|died)$/.test(this.#text)) return undefined;
      life.push(date ? this.#take(date) : this.#text);
      isOpen = this.#text !== ')';
    }
    const isPast = /^(was|were)$/.test(this.#text);
    if (!this.skip(/^(is|was|are|were)$/) || !this.skip(/^an?$/)) return undefined;

    const [nations, kinds]: [Fact[], Fact[]] = [[], []];
    for (const start = this.#at; !this.#endsNoun(this.#at > start); this.#at++) {
      nations.push(...this.#mentioned(true).filter(({ property }) => hasTrait(property, 'saysNation')));
      kinds.push(...this.#mentioned().filter(isKind).slice(0, 1));
    }
    // Where the lead's noun is one that no fact holds, the class stands in for it.
    const said = [...new Set(kinds.length > 0 ? kinds : this.facts.filter(isKind).slice(0, 1))];
    const listed = said.slice(0, said[0]?.property === 'occupation' ? 3 : 1);
    if (listed.length === 0) return undefined;
    const nouns = listed.flatMap((fact, at) => [
      ...(at === 0 ? [] : [at === listed.length - 1 ? 'and' : ',']),
      this.#take(fact),
    ]);
    const nation = nations.slice(0, 1).map((fact) => ({ fact, isDemonym: this.#take(fact) !== undefined }));
    return { kept: [...life, isPast ? 'was' : 'is', 'a', ...nation, ...nouns], isPast };
  }

  #endsNoun(hasBegun: boolean): boolean {
    const next = this.pieces[this.#at + 1]?.text ?? '.';
    const opensClause = (word: string, after: string): boolean =>
      PREPOSITIONS.test(word) ||
      /^([.;]|who|which|that|best|currently|starring)$/.test(word) ||
      (PARTICIPLE.test(word) && (PREPOSITIONS.test(after) || after === 'and'));
    if (this.#text === ',') return opensClause(next, this.pieces[this.#at + 2]?.text ?? '.');
    return (hasBegun || this.#text === '.') && opensClause(this.#text, next);
  }

  /** Each run of words that leads up to a fact's value, until one of them says something that no fact does. */
  clauses(): Kept[] {
    const kept: Kept[] = [];
    let last: Fact | undefined;
    for (;;) {
      const words: string[] = [];
      for (; this.#text !== '.' && this.#mentioned().filter((fact) => !isKind(fact)).length === 0; this.#at++)
        words.push(this.#text);
      const wording = words
        .filter((word) => !ADVERB.test(word))
        .join(' ')
        .replace(/\bthe (U\.S\. )?(city|town|village|state|province|district|county) of$| ?\bthe$/, '')
        .split(' ')
        .filter(Boolean);
      const fact = meant(this.#mentioned(), wording, last);
      this.#at++;
      const ends =
        /^([.,;]|and|who|which|that)$/.test(this.#text) || PREPOSITIONS.test(this.#text) || PARTICIPLE.test(this.#text);
      if (!fact || !ends || this.#used.size >= MAX_FACTS) return withoutOpenList(kept);
      kept.push(...wording, this.#take(fact));
      last = fact;
    }
  }
}

const MAX_FACTS = 6;

/** Which of the facts with one value the words say, if they say no more than it. */
function meant(candidates: Fact[], wording: string[], last: Fact | undefined): Fact | undefined {
  if (wording.length === 0 || wording.length > 5) return undefined;
  // A list goes on, or a place is inside the next.
  if (wording.every((word) => word === ',' || word === 'and')) {
    if (last && (isPlace(last) || hasTrait(last.property, 'onePlace')))
      return wording.join() === ','
        ? candidates.find((fact) => isPlace(fact) || fact.property === last.property)
        : undefined;
    return candidates.find((fact) => fact.property === last?.property);
  }
  // A bare "of" needs the noun that may have been cut ("recipient of"), and "in A in B" reads badly.
  if (wording.join() === 'of' || (last && isPlace(last) && candidates.some(isPlace))) return undefined;
  const content = wording.filter((word) => word !== ',' && !FUNCTION_WORDS.has(word) && !PREPOSITIONS.test(word));
  const isOwn = (fact: Fact, word: string): boolean =>
    wordsOf(fact.label).some((own) => own.slice(0, 4) === word.slice(0, 4));
  const fitting = candidates.filter(
    (fact) => !isKind(fact) && content.every((word) => isOwn(fact, word) || PARTICIPLE.test(word) || VERB.test(word)),
  );
  // "Written and directed by" is two facts, and "one of" a claim.
  if (content.length > 1 && wording.slice(1).includes('and')) return undefined;
  if (wording.some((word) => /^(one|building|its|their|they|this|there|but|when|where|while)$/.test(word)))
    return undefined;
  const named = fitting.find((fact) => content.some((word) => isOwn(fact, word)));
  return named ?? (fitting.length === 1 || fitting.every(isPlace) ? fitting[0] : undefined);
}

/** "by A, B" was cut from "by A, B and C". */
function withoutOpenList(kept: Kept[]): Kept[] {
  const [before, comma, last] = kept.slice(-3);
  const isList =
    typeof before === 'object' &&
    typeof last === 'object' &&
    !isPlace(last.fact) &&
    !hasTrait(last.fact.property, 'onePlace');
  return isList && comma === ',' ? [...kept.slice(0, -2), 'and', last] : kept;
}
