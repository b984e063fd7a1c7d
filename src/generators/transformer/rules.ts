// What the beam may say about some propositions: each term at least once, and no name or number of its own.

import { constrained, type Rules } from '../../decoding/rules.ts';
import { WATCHED } from '../../networks/masks.ts';
import { SPACE, type Subwords } from '../../networks/subwords.ts';
import { END, START } from '../../networks/tokens.ts';
import { ANAPHORS, formOf, MODIFIERS, SHORT, SLOTS } from './slots.ts';
import type { Proposition, Term } from './terms.ts';
import { Lexicon, licensedWords } from './wording.ts';

/** A text may run to this many tokens, and as many again for each proposition. */
const TOKENS_EACH = 22;
/** A run of this many tokens is never said twice. */
const ECHO = 7;
/** The Writer gives up a branch that is this many nats behind a finished one. */
const MARGIN = 7;

const PRESENT = ['is', 'are', 'has', 'lives', 'resides', 'plays', 'performs', 'works'];

interface Classes {
  special: number[];
  /** The pieces that hold a capital or a digit. */
  claims: number[];
  /** The pieces that go on with a word. */
  endings: number[];
  /** The pieces that would leave an article with no noun. */
  hanging: number[];
  /** The pieces that bring a space of their own, or must have none. */
  spaced: number[];
  /** The marks that no lead's sentence needs. */
  marks: number[];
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
    spaced: where((piece) => /^[▁<.,;)'-]/.test(piece)),
    marks: where((piece) => !subwords.special.has(piece) && !/^(▁?[\p{L}\d]*|[.,)'–-]|▁[(–])$/u.test(piece)),
  };
  classesByModel.set(subwords, classes);
  return classes;
}

/**
 * `terms` are in the order of their slots. A model without slots is only kept from going on for ever. With `only`, no
 * other word may be said; without it, a word that no predicate calls for has a cost.
 */
export function rulesFor(
  propositions: readonly Proposition[],
  terms: readonly Term[],
  subwords: Subwords,
  only?: readonly string[],
): Rules {
  const { vocabulary, conventions } = subwords;
  const spell = (token: number): string => vocabulary.outputs[token] ?? '';
  const id = (token: string): number => vocabulary.outputId(token);
  const [end, stop] = [id(END), id('.')];
  const { special, claims, endings, hanging, spaced, marks } = classesOf(subwords);
  const predicates = propositions.map(({ predicate }) => predicate);
  const given = predicates.map((predicate) => ` ${predicate}`).join('');
  const invented = conventions.slots
    ? claims.filter((token) => !given.includes(spell(token).replace(SPACE, ' ').toLowerCase()))
    : [];
  // Only a fetched entity is known to be spoken of in the past throughout.
  const isPast = propositions.every(({ subject }) => subject.isPast && subject.fact !== undefined);
  const present = (isPast ? PRESENT : [])
    .filter((word) => !only || (word !== 'works' && !given.includes(` ${word}`)))
    .flatMap((word) => vocabulary.outputIds.get(SPACE + word) ?? []);
  const slots = conventions.slots ? terms.map((term, at) => ({ term, token: id(SLOTS[at] ?? '') })) : [];
  const limit = TOKENS_EACH * (propositions.length + 1) * (conventions.slots ? 1 : 2);
  const lexicon = new Lexicon(only ?? licensedWords(predicates, conventions.wordings), vocabulary.outputs);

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

  /** Each rule in force after a prefix, as the beam view names it, with the tokens that it bars. */
  const barring = (prefix: readonly number[], word: string): [rule: string, tokens: readonly number[]][] => {
    const last = prefix.at(-1) ?? -1;
    const allBut = (allowed: readonly number[]): number[] =>
      [...vocabulary.outputs.keys()].filter((token) => !allowed.includes(token));
    const offered = open(prefix);
    if (MODIFIERS.includes(spell(last))) return [['no such form', allBut(offered)]];
    if (prefix.length >= limit) return [['too long', allBut([last === stop ? end : stop])]];
    const isAtEdge = conventions.slots && (last < 0 || slots.some(({ token }) => token === last));
    const hangs = conventions.slots && /▁(an?|the)$/.test(prefix.slice(-2).map(spell).join(''));
    return [
      ['slot not open', special.filter((token) => !offered.includes(token))],
      ['name or number', invented],
      ['wrong tense', present],
      ['fact unsaid', slots.every(({ token }) => prefix.includes(token)) ? [] : [end]],
      ['repetition', echoes(prefix)],
      ['grammar', [...(last === stop ? [] : [end]), ...(last === stop || last < 0 ? [stop] : [])]],
      ['grammar', isAtEdge || (only && /^[.,)]$/.test(spell(last))) ? endings : []],
      ['grammar', spell(last) === SPACE ? spaced : []],
      ['grammar', hangs ? hanging : []],
      ['grammar', only ? marks : []],
      ['unsupported word', only ? lexicon.straysAfter(word) : []],
    ];
  };

  return {
    start: id(START),
    end,
    spell,
    ...(conventions.lead && { margin: MARGIN }),
    ...constrained((prefix) => {
      const word = /\p{L}*$/u.exec(prefix.slice(-8).map(spell).join('').toLowerCase())?.[0] ?? '';
      const bars = barring(prefix, word);
      const mask = new Uint8Array(vocabulary.outputs.length);
      for (const [, tokens] of bars) for (const token of tokens) mask[token] = WATCHED;
      return {
        mask,
        cost: (token) => (conventions.slots ? lexicon.cost(word, token) : 0),
        ruleOf: (token) => bars.find(([, tokens]) => tokens.includes(token))?.[0] ?? '',
      };
    }),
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
