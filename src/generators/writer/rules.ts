// What the Writer's search may say: only what its check could still pass.

import { applied, type Constraint, Never, OnlyAfter, SayAll } from '../../decoding/constraints.ts';
import { constrained, type Rules } from '../../decoding/rules.ts';
import type { Subwords } from '../../networks/subwords.ts';
import { END, START } from '../../networks/tokens.ts';
import { type Brief, SLOTS, spelling } from './brief.ts';
import { Reading } from './check.ts';
import { Grammar } from './grammar.ts';

export function rulesFor(brief: Brief, subwords: Subwords): Rules {
  const { vocabulary } = subwords;
  const id = (token: string): number => vocabulary.outputId(token);
  const end = id(END);
  const spellings = new Map<string, number[]>();
  const spell = (word: string): number[] => {
    if (!spellings.has(word)) spellings.set(word, subwords.encode(spelling(word)));
    return spellings.get(word) as number[];
  };
  const grammar = new Grammar(brief);
  const start = new Reading(grammar, spell);
  const expected = (prefix: readonly number[]): number[] => {
    const reading = prefix.reduce((before, token) => before.after(token), start);
    return [...reading.expected, ...(reading.isComplete ? [end] : [])];
  };

  const licensed = [end, ...grammar.words.flatMap(spell)];
  const constraints: Constraint[] = [
    new Never('slot not open', SLOTS.slice(brief.slots.length).map(id)),
    new SayAll(SLOTS.slice(1, brief.slots.length).map(id), end),
    new OnlyAfter('unsupported word', () => licensed),
    new OnlyAfter('changes a clause', expected),
  ];
  return {
    start: id(START),
    end,
    spell: (token) => vocabulary.outputs[token] ?? '',
    ...constrained((prefix) => ({
      ...applied(constraints, prefix, new Uint8Array(vocabulary.outputs.length)),
      cost: () => 0,
    })),
  };
}
