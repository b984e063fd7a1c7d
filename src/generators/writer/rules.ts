// What the Writer's search may say: only what its check could still pass. Poor style has a cost.

import { applied, type Constraint, Never, OnlyAfter, SayAll } from '../../decoding/constraints.ts';
import { constrained, type Rules } from '../../decoding/rules.ts';
import type { Subwords } from '../../networks/subwords.ts';
import { END, START } from '../../networks/tokens.ts';
import { type Brief, SLOTS, spelling } from './brief.ts';
import { Reading } from './check.ts';
import { Grammar } from './grammar.ts';
import { readsWell } from './style.ts';

/** In nats. */
const POOR_STYLE = 6;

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
  const stylish = new Reading(new Grammar(brief, (place, move) => readsWell(brief, place, move)), spell);
  const expected = (from: Reading<number>, prefix: readonly number[]): number[] => {
    const reading = prefix.reduce((before, token) => before.after(token), from);
    return [...reading.expected, ...(reading.isComplete ? [end] : [])];
  };

  const licensed = [end, ...grammar.words.flatMap(spell)];
  const constraints: Constraint[] = [
    new Never('slot not open', SLOTS.slice(brief.slots.length).map(id)),
    new SayAll(SLOTS.slice(1, brief.slots.length).map(id), end),
    new OnlyAfter('unsupported word', () => licensed),
    new OnlyAfter('changes a clause', (prefix) => expected(start, prefix)),
  ];
  return {
    start: id(START),
    end,
    spell: (token) => vocabulary.outputs[token] ?? '',
    ...constrained((prefix) => {
      // A text is charged once, at the token with which it leaves the texts that read well.
      const free = expected(stylish, prefix);
      return {
        ...applied(constraints, prefix, new Uint8Array(vocabulary.outputs.length)),
        cost: (token) => (free.length > 0 && !free.includes(token) ? POOR_STYLE : 0),
      };
    }),
  };
}
