// The key–value cache of a batch of beams. What a step writes never moves: a hypothesis is the list of the rows that
// it has written, so reordering the beam reorders those lists.

import type { Move } from './lockstep.ts';
import type { Operations, Tensor } from './operations.ts';

/** It starts with room for this many steps of every hypothesis, and doubles when that runs out. */
const STEPS = 32;

export class Cache {
  /** For each layer, the queries, keys and values of every token fed so far. */
  tables: Tensor[];
  /** For each input, the rows of each of its hypotheses or, in a tree, of every prefix so far. */
  readonly #paths = new Map<number, number[][]>();
  #used = 0;

  constructor(
    readonly operations: Operations,
    layers: number,
    hypotheses: number,
    width: number,
  ) {
    this.tables = Array.from({ length: layers }, () => operations.table(hypotheses * STEPS, width));
  }

  get capacity(): number {
    return this.tables[0]?.rows ?? 0;
  }

  /** Starts a step, which writes from `row` on. Each of `paths` ends with its own new row. */
  advance(moves: readonly Move[]): { row: number; paths: number[][] } {
    const row = this.#used;
    const paths = moves.flatMap(({ input, parents, isTree }) => {
      const before = this.#paths.get(input) ?? [];
      const after = isTree ? before : [];
      for (const parent of parents) after.push([...(before[parent] ?? []), this.#used++]);
      this.#paths.set(input, after);
      return after.slice(after.length - parents.length);
    });
    while (this.#used > this.capacity) this.#grow();
    return { row, paths };
  }

  dispose(): void {
    this.operations.free(...this.tables);
  }

  #grow(): void {
    const { operations: ops, capacity } = this;
    const rows = Array.from({ length: 2 * capacity }, (_, row) => (row < capacity ? row : -1));
    const grown = ops.scope(() => {
      const order = ops.order(rows, capacity);
      return this.tables.map((table) => ops.gather(table, order));
    });
    this.dispose();
    this.tables = grown;
  }
}
