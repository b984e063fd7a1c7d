// Gets each step's choices from a backend that applies the masks itself. On a GPU a round trip costs more than a row
// does, so where the rules force a token or leave only a few, the prefixes that can follow are scored in the same trip,
// and their steps need none.

import { openTokens } from '../networks/masks.ts';
import type { Decoding, Listed, Shortlist } from '../networks/network.ts';
import { type Masking, type Rules, type ShortChoices, shortChoices } from './rules.ts';

type Prefix = readonly number[];
type Feed = NonNullable<Decoding['shortlist']>;
type Constrain = NonNullable<Rules['constrain']>;

/** Takes the live hypotheses, each with its parent's place among the last. `logits` are good until the next call. */
export type Shortlists = (
  live: readonly { row: number; tokens: Prefix }[],
) => Promise<{ choices: ShortChoices[]; logits: Shortlist['logits'] }>;

/** The most rows in a trip, for each hypothesis that the beam has room for. */
const ROWS_AHEAD = 5;
/** A prefix with more open tokens than this waits for the search to choose. */
const FEW = 10;

/** There are none unless the backend applies masks and the rules give them. */
export function shortlistsOf(decoding: Decoding, rules: Rules, width: number): Shortlists | undefined {
  const [{ shortlist, shortlistTree }, { constrain, start }] = [decoding, rules];
  if (!constrain || !shortlist) return undefined;
  if (shortlistTree) {
    const tree = new Tree(shortlistTree, constrain, rules, ROWS_AHEAD * width);
    return (live) => tree.step(live.map(({ tokens }) => tokens));
  }
  return async (live) => {
    const maskings = live.map(({ tokens }) => constrain(tokens));
    const { rows, logits } = await shortlist(
      live.map(({ row }) => row),
      live.map(({ tokens }) => tokens.at(-1) ?? start),
      maskings.map(({ mask }) => mask),
    );
    return { choices: maskings.map((masking, row) => shortChoices(masking, rows[row] as Listed)), logits };
  };
}

/** A prefix that is live, or may yet be. */
interface Branch {
  prefix: Prefix;
  /** The row of the prefix that it continues, among all that have been fed. */
  parent: number;
  row: number;
  masking: Masking;
  /** The tokens that can continue it, if they are few. */
  next: number[];
  children: Map<number, Branch>;
  listed?: Listed;
}

class Tree {
  /** The last step's, by prefix. Whatever does not hang from these is dropped. */
  #live = new Map<string, Branch>();
  #fed = 0;

  constructor(
    readonly feed: Feed,
    readonly constrain: Constrain,
    readonly ends: Pick<Rules, 'start' | 'end'>,
    readonly mostRows: number,
  ) {}

  async step(prefixes: Prefix[]): ReturnType<Shortlists> {
    const fresh: Branch[] = [];
    const live = prefixes.map((prefix) => {
      const parent = this.#live.get(prefix.slice(0, -1).join());
      return parent?.children.get(prefix.at(-1) as number) ?? this.#grow(parent, prefix, fresh);
    });
    this.#live = new Map(live.map((branch) => [branch.prefix.join(), branch]));
    const isAllFresh = fresh.length === live.length;
    if (fresh.length > 0) this.#lookAhead(live, fresh);
    const trip = fresh.length > 0 ? await this.#score(fresh) : undefined;
    return {
      choices: live.map(({ masking, listed }) => shortChoices(masking, listed as Listed)),
      // The logits of an earlier trip are gone, so those prefixes are fed again.
      logits: async () => (isAllFresh && trip ? trip : await this.#score(live)).logits(),
    };
  }

  /** Adds to `fresh` what can follow the live prefixes, the nearest first, while there is room. */
  #lookAhead(live: Branch[], fresh: Branch[]): void {
    const queue = [...live];
    for (const branch of queue) {
      const { prefix, next, children } = branch;
      const missing = next.filter((token) => !children.has(token));
      if (fresh.length + missing.length <= this.mostRows)
        for (const token of missing) this.#grow(branch, [...prefix, token], fresh);
      queue.push(...children.values());
    }
  }

  #grow(parent: Branch | undefined, prefix: Prefix, fresh: Branch[]): Branch {
    const masking = this.constrain(prefix);
    const open = openTokens(masking.mask, FEW + 1);
    const next = open.length > FEW ? [] : open.filter((token) => token !== this.ends.end);
    const row = this.#fed + fresh.length;
    const branch = { prefix, parent: parent?.row ?? -1, row, masking, next, children: new Map() };
    parent?.children.set(prefix.at(-1) as number, branch);
    fresh.push(branch);
    return branch;
  }

  async #score(branches: Branch[]): Promise<Shortlist> {
    this.#fed += branches.length;
    const trip = await this.feed(
      branches.map(({ parent }) => parent),
      branches.map(({ prefix }) => prefix.at(-1) ?? this.ends.start),
      branches.map(({ masking }) => masking.mask),
    );
    for (const [at, branch] of branches.entries()) branch.listed = trip.rows[at];
    return trip;
  }
}
