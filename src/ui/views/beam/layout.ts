// Places a beam's nodes on a grid: a column for each step, in an order in which no edges cross.

import type { BeamNode } from '../../../decoding/trace.ts';
import { isEntityToken, surfaceOf } from '../../../networks/tokens.ts';

export interface PlacedNode extends BeamNode {
  label: string;
  x: number;
  y: number;
  width: number;
}

export interface BeamLayout {
  placed: Map<number, PlacedNode>;
  width: number;
  height: number;
}

export const NODE_HEIGHT = 22;
const ROW = 27;
const GAP = 26;
const CHARACTER = 6.7;
/** Room for the probability beside the label. */
const PADDING = 44;
const MAX_LABEL = 26;

/** Of the pruned nodes, each step shows the `prunedShown` that came nearest to being kept, and all that a rule removed. */
export function layOut(nodes: readonly BeamNode[], prunedShown: number): BeamLayout {
  const steps: BeamNode[][] = [];
  for (const node of nodes) {
    steps[node.step] ??= [];
    steps[node.step]?.push(node);
  }
  const placed = new Map<number, PlacedNode>();
  let [x, rows] = [2, 0];
  for (const all of steps) {
    const survivors = all.filter(({ fate }) => fate !== 'pruned').length;
    const parentY = ({ parent }: BeamNode): number => placed.get(parent ?? -1)?.y ?? 0;
    const column = all
      .filter(({ rule }, at) => rule || at < survivors + prunedShown)
      .sort((a, b) => parentY(a) - parentY(b) || a.id - b.id)
      .map((node) => ({ ...node, label: shortLabel(node.token) + (node.rule ? ` ✕ ${node.rule}` : '') }));
    const width = Math.max(...column.map(({ label }) => label.length)) * CHARACTER + PADDING;
    for (const [row, node] of column.entries()) placed.set(node.id, { ...node, x, y: 2 + row * ROW, width });
    x += width + GAP;
    rows = Math.max(rows, column.length);
  }
  return { placed, width: Math.max(0, x - GAP + 2), height: rows * ROW + 2 };
}

/** `birthPlace__obj__City` is shown as `‹birthPlace City›`, and a tuple as its surface form. */
export function shortLabel(token: string): string {
  const parts = token.split('__').filter((part) => part !== 'obj' && part !== 'Thing');
  const label = token.includes('__') && !isEntityToken(token) ? `‹${parts.join(' ')}›` : surfaceOf(token);
  return label.length > MAX_LABEL ? `${label.slice(0, MAX_LABEL - 1)}…` : label;
}

export function curve(x1: number, y1: number, x2: number, y2: number): string {
  const middle = (x1 + x2) / 2;
  return `M${x1},${y1} C${middle},${y1} ${middle},${y2} ${x2},${y2}`;
}

export function percent(probability: number): string {
  return probability < 0.005 ? '<1%' : `${Math.round(probability * 100)}%`;
}

/** The node that an arrow key leads to: a parent, the best child, or a neighbour in the column. */
export function neighbourOf(node: PlacedNode, key: string, visible: readonly PlacedNode[]): PlacedNode | undefined {
  if (key === 'ArrowLeft') return visible.find(({ id }) => id === node.parent);
  if (key === 'ArrowRight') return visible.filter(({ parent }) => parent === node.id).sort((a, b) => a.id - b.id)[0];
  const move = { ArrowUp: -ROW, ArrowDown: ROW }[key];
  return move ? visible.find(({ step, y }) => step === node.step && y === node.y + move) : undefined;
}
