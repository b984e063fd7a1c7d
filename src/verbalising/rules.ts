// What the beam may say about some propositions: each term at least once, and no name or number of its own.

import type { Rules } from '../decoding/beam.ts';
import { logSoftmax } from '../decoding/softmax.ts';
import { SPACE, type Subwords } from '../models/subwords.ts';
import { END, START } from '../placeholders/tokens.ts';
import { ANAPHORS, formOf, MODIFIERS, SHORT, SLOTS } from './slots.ts';
import type { Proposition, Term } from './terms.ts';
import { licensedWords } from './wording.ts';

/** A text may run to this many tokens, and as many again for each proposition. */
const TOKENS_EACH = 22;
/** A run of this many tokens is never said twice. */
const ECHO = 7;

/** The cost, in nats, of a word that no predicate calls for. Chosen on the dev set. */
const STRAY = 2;
/** The same for going on with such a word, or breaking off a right one, which mostly gives no word at all. */
const MISSPELT = 8;

const PRESENT = ['is', 'are', 'has', 'lives', 'resides', 'plays', 'performs', 'works'];

interface Classes {
  special: number[];
  /** The pieces that hold a capital or a digit. */
  claims: number[];
  /** The pieces that go on with a word. */
  endings: number[];
  /** The pieces that would leave an article with no noun. */
  hanging: number[];
}

const classesByModel = new WeakMap<Subwords, Classes>();

function classesOf(subwords: Subwords): Classes {
  const where = (test: (piece: string) => boolean): number[] =>
    subwords.vocabulary.outputs.flatMap((piece, id) => (test(piece) ? [id] : []));
  const classes = classesByModel.get(subwords) ?? {
    special: where((piece) => subwords.special.has(piece) && piece !== END),
    claims: where((piece) => !subwords.special.has(piece) && /[\p{Lu}\d]/u.test(piece)),
    hanging: where((piece) => /^([.,;]|▁(and|the|is|was|which|who))$/.test(piece)),
    endings: where((piece) => /^[\p{L}\d]/u.test(piece)),
  };
  classesByModel.set(subwords, classes);
  return classes;
}

/** `terms` are in the order of their slots. A model without slots is only kept from going on for ever. */
export function rulesFor(propositions: readonly Proposition[], terms: readonly Term[], subwords: Subwords): Rules {
  const { vocabulary, conventions } = subwords;
  const spell = (token: number): string => vocabulary.outputs[token] ?? '';
  const id = (token: string): number => vocabulary.outputId(token);
  const [end, stop] = [id(END), id('.')];
  const { special, claims, endings, hanging } = classesOf(subwords);
  const given = propositions.map(({ predicate }) => ` ${predicate}`).join('');
  const invented = conventions.slots
    ? claims.filter((token) => !given.includes(spell(token).replace(SPACE, ' ').toLowerCase()))
    : [];
  // Only a fetched entity is known to be spoken of in the past throughout.
  const isPast = propositions.every(({ subject }) => subject.isPast && subject.fact !== undefined);
  const present = isPast ? PRESENT.flatMap((word) => vocabulary.outputIds.get(SPACE + word) ?? []) : [];
  const slots = conventions.slots ? terms.map((term, at) => ({ term, token: id(SLOTS[at] ?? '') })) : [];
  const limit = TOKENS_EACH * (propositions.length + 1) * (conventions.slots ? 1 : 2);

  const licensed = licensedWords(
    propositions.map(({ predicate }) => predicate),
    conventions.wordings,
  );
  const couldStart = (letters: string): boolean => licensed.some((word) => word.startsWith(letters));

  /** For a piece of a word that no predicate calls for, and for breaking off one that they do. */
  const strayCost = (word: string, token: number): number => {
    const piece = spell(token).toLowerCase();
    if (/^\p{L}/u.test(piece)) return couldStart(word + piece) ? 0 : MISSPELT;
    const isBrokenOff = word !== '' && couldStart(word) && !licensed.includes(word);
    return MISSPELT * Number(isBrokenOff) + STRAY * Number(/^▁\p{L}/u.test(piece) && !couldStart(piece.slice(1)));
  };

  /** The slots and modifiers that may come next. */
  const open = (prefix: readonly number[]): number[] => {
    const last = prefix.at(-1) ?? -1;
    const takes = (modifier?: string): number[] =>
      slots.flatMap(({ term, token }) => {
        const said = prefix.filter((other) => other === token).length;
        const due = propositions.filter(({ subject, object }) => subject === term || object === term).length;
        const fits = said > 0 || mayIntroduce(term, modifier, terms);
        return said < due && token !== last && fits && formOf(term, modifier) ? [token] : [];
      });
    if (MODIFIERS.includes(spell(last))) return takes(spell(last));
    return slots.length > 0 ? [...takes(), ...MODIFIERS.filter((modifier) => takes(modifier).length > 0).map(id)] : [];
  };

  return {
    start: id(START),
    end,
    spell,
    weigh(logits, prefix) {
      const all = logits.slice();
      logSoftmax(all);
      const last = prefix.at(-1) ?? -1;
      const only = (tokens: readonly number[]): Float32Array => {
        const scores = new Float32Array(all.length).fill(-Infinity);
        for (const token of tokens) scores[token] = all[token] as number;
        return scores;
      };
      const word = /\p{L}*$/u.exec(prefix.slice(-8).map(spell).join('').toLowerCase())?.[0] ?? '';
      const penalty = (token: number): number => (conventions.slots ? strayCost(word, token) : 0);
      if (MODIFIERS.includes(spell(last))) return { logProbs: only(open(prefix)), penalty };
      if (prefix.length >= limit) return { logProbs: only([last === stop ? end : stop]), penalty };

      const mayEnd = last === stop && slots.every(({ token }) => prefix.includes(token));
      const isAtEdge = conventions.slots && (last < 0 || slots.some(({ token }) => token === last));
      const hangs = conventions.slots && /^▁(an?|the)$/.test(spell(last));
      const logProbs = all.slice();
      for (const barred of [
        special,
        invented,
        present,
        isAtEdge ? endings : [],
        hangs ? hanging : [],
        mayEnd ? [] : [end],
      ]) {
        for (const token of barred) logProbs[token] = -Infinity;
      }
      for (const token of open(prefix)) logProbs[token] = all[token] as number;
      for (const token of echoes(prefix)) logProbs[token] = -Infinity;
      if (last === stop || last < 0) logProbs[stop] = -Infinity;
      return { logProbs, penalty };
    },
  };
}

/** A first mention must name the term: no pronoun, and "Dallas" for "Dallas, Texas" only where Texas is said too. */
function mayIntroduce(term: Term, modifier: string | undefined, terms: readonly Term[]): boolean {
  if (modifier !== SHORT) return !ANAPHORS.includes(modifier ?? '');
  const [, ...regions] = term.text.split(', ');
  return regions.every((region) => terms.some(({ text }) => text === region));
}

/** The tokens that would complete a run that has been said before. */
function echoes(prefix: readonly number[]): number[] {
  const tail = prefix.slice(1 - ECHO);
  return prefix.filter(
    (_, at) => at >= ECHO - 1 && tail.every((token, back) => prefix[at - tail.length + back] === token),
  );
}
