// The record of a beam search, as plain data.

export const MAX_BEAM = 10;
export const DEFAULT_BEAM = 5;
export const MAX_LENGTH_PENALTY = 3;
export const DEFAULT_LENGTH_PENALTY = 1.5;

/** One token that the search weighed. Its id is its index in the trace. */
export interface BeamNode {
  id: number;
  /** Null for a first token. */
  parent: number | null;
  step: number;
  token: string;
  /** Of this token, given those before it. */
  probability: number;
  /** Of the whole branch. */
  logProb: number;
  /** What the rules charged the whole branch. A step keeps those with the highest `logProb - cost`. */
  cost: number;
  fate: 'kept' | 'pruned' | 'finished';
  /** The constraint that pruned it, where it was likely enough to be kept. */
  rule?: string;
}

export interface Finished {
  /** The node of its end token. */
  node: number;
  tokens: string[];
  logProb: number;
  /** What the hypotheses are ranked by. */
  score: number;
}

/** The nodes from the first token down to `id`. */
export function branchTo(nodes: readonly BeamNode[], id: number | null): BeamNode[] {
  const node = id === null ? undefined : nodes[id];
  return node ? [...branchTo(nodes, node.parent), node] : [];
}
