// What the beam may say about some propositions: each term at least once, and no name or number of its own.

import {
  applied,
  type Constraint,
  Never,
  NoRepeats,
  NotAfter,
  OnlyAfter,
  SayAll,
  WholeSentences,
} from '../../decoding/constraints.ts';
import { constrained, type Rules } from '../../decoding/rules.ts';
import { SPACE, type Subwords, type TransformerSubwords } from '../../networks/subwords.ts';
import { END, START } from '../../networks/tokens.ts';
import { ANAPHORS, formOf, MODIFIERS, SHORT, SLOTS } from './slots.ts';
import type { Proposition, Term } from './terms.ts';
import { Lexicon, licensedWords } from './wording.ts';

/** A text may run to this many tokens, and as many again for each proposition. */
const TOKENS_EACH = 22;
/** A run of this many tokens is never said twice. */
const ECHO = 7;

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
  };
  classesByModel.set(subwords, classes);
  return classes;
}

/** `terms` are in the order of their slots. A model without slots is only kept from going on for ever. */
export function rulesFor(
  propositions: readonly Proposition[],
  terms: readonly Term[],
  subwords: TransformerSubwords,
): Rules {
  const { vocabulary, conventions } = subwords;
  const spell = (token: number): string => vocabulary.outputs[token] ?? '';
  const id = (token: string): number => vocabulary.outputId(token);
  const [end, stop] = [id(END), id('.')];
  const { special, claims, endings, hanging, spaced } = classesOf(subwords);
  const predicates = propositions.map(({ predicate }) => predicate);
  const given = predicates.map((predicate) => ` ${predicate}`).join('');
  const invented = conventions.slots
    ? claims.filter((token) => !given.includes(spell(token).replace(SPACE, ' ').toLowerCase()))
    : [];
  // Only a fetched entity is known to be spoken of in the past throughout.
  const isPast = propositions.every(({ subject }) => subject.isPast && subject.fact !== undefined);
  const present = (isPast ? PRESENT : []).flatMap((word) => vocabulary.outputIds.get(SPACE + word) ?? []);
  const slots = conventions.slots ? terms.map((term, at) => ({ term, token: id(SLOTS[at] ?? '') })) : [];
  const limit = TOKENS_EACH * (propositions.length + 1) * (conventions.slots ? 1 : 2);
  const lexicon = new Lexicon(licensedWords(predicates, conventions.wordings), vocabulary.outputs);
  const lastOf = (prefix: readonly number[]): string => spell(prefix.at(-1) ?? -1);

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

  const isAtEdge = (prefix: readonly number[]): boolean =>
    conventions.slots && (prefix.length === 0 || SLOTS.includes(lastOf(prefix)));
  const hangs = (prefix: readonly number[]): boolean =>
    conventions.slots && /▁(an?|the)$/.test(prefix.slice(-2).map(spell).join(''));
  const afterModifier = new OnlyAfter('no such form', open);
  const atLimit = new OnlyAfter('too long', (prefix) => [lastOf(prefix) === '.' ? end : stop]);
  const usual: Constraint[] = [
    new NotAfter('slot not open', (prefix) => {
      const offered = open(prefix);
      return special.filter((token) => !offered.includes(token));
    }),
    new Never('name or number', invented),
    new Never('wrong tense', present),
    new SayAll(
      slots.map(({ token }) => token),
      end,
    ),
    new NoRepeats(ECHO),
    new WholeSentences(stop, end),
    new NotAfter('grammar', (prefix) => (isAtEdge(prefix) ? endings : [])),
    new NotAfter('grammar', (prefix) => (lastOf(prefix) === SPACE ? spaced : [])),
    new NotAfter('grammar', (prefix) => (hangs(prefix) ? hanging : [])),
  ];

  return {
    start: id(START),
    end,
    spell,
    ...constrained((prefix) => {
      const word = /\p{L}*$/u.exec(prefix.slice(-8).map(spell).join('').toLowerCase())?.[0] ?? '';
      const inForce = MODIFIERS.includes(lastOf(prefix)) ? [afterModifier] : prefix.length >= limit ? [atLimit] : usual;
      return {
        ...applied(inForce, prefix, new Uint8Array(vocabulary.outputs.length)),
        cost: (token) => (conventions.slots ? lexicon.cost(word, token) : 0),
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
