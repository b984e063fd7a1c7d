// The paper's second baseline: an interpolated 5-gram Kneser-Ney model, which never reads the triples.
// It offers a network's operations, so the same beam search and the same rules decode it.

import type { Decoding } from '../../networks/network.ts';

const DISCOUNT = 0.75;

/** One context, with where it occurs. Counts are made only for the contexts that a search reaches. */
interface Context {
  /** The places of the tokens that follow it. */
  places: number[];
  counts?: Map<number, number>;
  /** By the token that comes before it. */
  longer?: Map<number, Context>;
}

export class KneserNey {
  /** Every text, each after enough start tokens to fill a context. */
  readonly #tokens: number[] = [];
  readonly #root: Context = { places: [] };

  constructor(
    texts: Iterable<readonly number[]>,
    readonly size: number,
    readonly start: number,
    readonly order = 5,
  ) {
    for (const text of texts) {
      this.#tokens.push(...Array<number>(order - 1).fill(start));
      for (const token of text) this.#root.places.push(this.#tokens.push(token) - 1);
    }
  }

  /** Of each token, after `history`. */
  probabilities(history: readonly number[]): Float32Array {
    const levels: { counts: Map<number, number>; total: number }[] = [];
    let context: Context | undefined = this.#root;
    for (let length = 0; context; length++) {
      // Nothing comes before the start of a text, so there its plain counts are used.
      const isLongest = length === this.order - 1 || length > history.length;
      context.counts ??= this.#count(context, isLongest ? undefined : length + 1);
      levels.push({ counts: context.counts, total: totalOf(context.counts) });
      context = isLongest ? undefined : this.#longer(context, length + 1).get(history.at(-1 - length) ?? this.start);
    }
    const probabilities = new Float32Array(this.size);
    let share = 1;
    for (const { counts, total } of levels.reverse()) {
      for (const [token, count] of counts)
        probabilities[token] = (probabilities[token] ?? 0) + (share * (count - DISCOUNT)) / total;
      share *= (DISCOUNT * counts.size) / total;
    }
    return probabilities.map((value) => value + share / this.size);
  }

  encode(): Decoding {
    let histories: number[][] | undefined;
    return {
      advance: async (parents, tokens) => {
        const before = histories;
        histories = parents.map((parent, row) => (before ? [...(before[parent] ?? []), tokens[row] ?? 0] : []));
        return histories.map((history) => this.probabilities(history).map(Math.log));
      },
      dispose() {},
    };
  }

  /** With `back`, a token counts once for each different token that stands that far before it. */
  #count({ places }: Context, back: number | undefined): Map<number, number> {
    const counts = new Map<number, number>();
    const seen = new Set<number>();
    for (const place of places) {
      const token = this.#tokens[place] as number;
      const key = back ? (this.#tokens[place - back] as number) * this.size + token : place;
      if (!seen.has(key)) counts.set(token, (counts.get(token) ?? 0) + 1);
      seen.add(key);
    }
    return counts;
  }

  #longer(context: Context, back: number): Map<number, Context> {
    if (context.longer) return context.longer;
    context.longer = new Map();
    for (const place of context.places) {
      const before = this.#tokens[place - back] as number;
      const places = context.longer.get(before)?.places;
      if (places) places.push(place);
      else context.longer.set(before, { places: [place] });
    }
    return context.longer;
  }
}

function totalOf(counts: Map<number, number>): number {
  let total = 0;
  for (const count of counts.values()) total += count;
  return total;
}
