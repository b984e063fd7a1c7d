// The reader's choices that decide which text a model writes of an entity, and their spelling as parameters.
// The page's address, the element and the iframe all use this one spelling, so they give the same text.

import { DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY, MAX_BEAM, MAX_LENGTH_PENALTY } from '../decoding/trace.ts';
import type { Edit } from '../facts/edits.ts';
import { MAX_LENGTH } from '../selection/length.ts';
import type { ParameterReader } from './parameters.ts';

export interface Steering {
  beam: number;
  penalty: number;
  /** How many facts the model is given. Undefined leaves it to the model. */
  length: number | undefined;
  /** The passage that the opening and a single rank are for, from 1. Undefined is the first that the network wrote. */
  passage: number | undefined;
  /** The rank of the hypothesis on show, from 1: a number for `passage` alone, or one for each passage, as `1-3-2`. */
  hypothesis: number | string;
  /** The keys of the facts that are switched off. */
  off: string[];
  /** The same, for those that are always given to the model. */
  pin: string[];
  edits: Edit[];
  /** The text's opening, as typed or, which goes first, in the model's tokens. */
  prefix: string;
  force: string[];
}

export function readSteering({ given, whole, wholes, number }: ParameterReader): Steering {
  const list = (name: string, separator: string): string[] =>
    given
      .getAll(name)
      .flatMap((value) => value.split(separator).map((part) => part.trim()))
      .filter(Boolean);
  const ranks = wholes('hypothesis', 1, MAX_BEAM) ?? [1];
  return {
    beam: whole('beam', 1, MAX_BEAM) ?? DEFAULT_BEAM,
    penalty: number('penalty', 0, MAX_LENGTH_PENALTY) ?? DEFAULT_LENGTH_PENALTY,
    length: whole('length', 1, MAX_LENGTH),
    passage: whole('passage', 1, 99),
    hypothesis: ranks.length > 1 ? ranks.join('-') : (ranks[0] as number),
    off: list('off', '.'),
    pin: list('pin', '.'),
    // An attribute cannot be repeated, so it has one edit on each line.
    edits: list('edit', '\n').map((edit) => {
      const [key = '', predicate = '', ...value] = edit.split(' ');
      return { key, predicate, value: value.join(' ') };
    }),
    prefix: given.get('prefix')?.trim() ?? '',
    force: list('force', ' '),
  };
}

/** The rank for each passage, as far as any is given. `focus` is the passage that a single rank is for, from 0. */
export function ranksOf(hypothesis: Steering['hypothesis'], focus: number): number[] {
  return typeof hypothesis === 'number' ? [...Array(focus).fill(1), hypothesis] : hypothesis.split('-').map(Number);
}

/** The parameters that hold lists. An empty list has none. */
export function listParameters({
  off,
  pin,
  force,
  edits,
}: Pick<Steering, 'off' | 'pin' | 'force' | 'edits'>): [name: string, value: string][] {
  return [
    ...Object.entries({ off: off.join('.'), pin: pin.join('.'), force: force.join(' ') }).filter(([, value]) => value),
    ...edits.map(({ key, predicate, value }): [string, string] => ['edit', `${key} ${predicate} ${value}`]),
  ];
}
