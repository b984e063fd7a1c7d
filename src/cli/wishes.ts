// The options with which a person pins or drops facts, which two commands take.

import type { Command } from 'commander';
import type { Wishes } from '../facts/understand.ts';
import { camelWords } from '../rdf/names.ts';
import { searchKey } from '../rdf/strings.ts';
import { expand } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { analyse } from '../selection/analysis.ts';

export interface WishOptions {
  pin: string[];
  drop: string[];
}

export function withWishOptions(command: Command): Command {
  const collect = (value: string, others: string[]): string[] => [...others, value];
  return command
    .option('--pin <fact>', 'always choose it: PREDICATE, or PREDICATE=VALUE; may be repeated', collect, [])
    .option('--drop <fact>', 'never choose it: the same', collect, []);
}

export function wishesFor(
  description: Description,
  { pin, drop }: WishOptions,
  remark: (message: string) => void,
): Wishes {
  const facts = pin.length + drop.length > 0 ? analyse(description) : [];
  const matching = (wish: string): number[] => {
    const [predicate = '', ...rest] = wish.split('=').map((part) => part.trim());
    const wanted = rest.join('=');
    const found = facts.flatMap(({ triple, path, words, value }, fact) => {
      const names = [path, camelWords(path), path[0] === '^' ? '' : words.join(' ')].includes(predicate);
      const isValue =
        !wanted || value === searchKey(wanted) || [triple.subject, triple.object].includes(expand(wanted));
      return (names || triple.predicate === expand(predicate)) && isValue ? [fact] : [];
    });
    if (found.length === 0) remark(`${description.entity} has no fact “${wish}”.`);
    return found;
  };
  // To pin a predicate is not to ask for its twins as well.
  const pinned = pin
    .map(matching)
    .flatMap((found) =>
      found.some((fact) => !facts[fact]?.repeats) ? found.filter((fact) => !facts[fact]?.repeats) : found,
    );
  return { pinned, without: drop.flatMap(matching) };
}
