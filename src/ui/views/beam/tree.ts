// A search's tokens as a tree of words, in which a run of words with no fork is one branch.

import { branchTo } from '../../../decoding/trace.ts';
import type { Hypothesis } from '../../../generators/hypotheses.ts';
import { inWords, type Piece, piecesOf, textOfPieces, type WordedNode } from '../../../generators/pieces.ts';
import { END } from '../../../networks/tokens.ts';

export interface TreeWord extends Piece {
  /** The nodes of its tokens. The last is the one that picking the word picks. */
  nodes: WordedNode[];
  id: number;
  /** After the words before it. */
  probability: number;
  isEnd: boolean;
}

export interface Branch {
  words: TreeWord[];
  /** The one that leads to the best text first. */
  children: Branch[];
  /** `pruned` if no text through it was finished or is still being written. */
  fate: WordedNode['fate'];
  /** Of a branch without children: the rank of the hypothesis that it ends, or the constraint that removed it. */
  rank?: number;
  rule?: string;
  /** Whether it went on for longer than is shown. */
  isCutShort?: boolean;
}

export interface TreeOptions {
  /** The finished ones, best first, once the search is over. */
  hypotheses: readonly Hypothesis[];
  /** How many steps are drawn. */
  steps: number;
  showsAll: boolean;
  /** With it, each token is a word. */
  isRaw: boolean;
}

/** Unless all are asked for, the likeliest few of the pruned branches are drawn, each with its first words. */
const PRUNED_SHOWN = 3;
const BARRED_SHOWN = 1;
const PRUNED_WORDS = 5;

type Path = Omit<Branch, 'children'>;

export function treeOf(nodes: readonly WordedNode[], options: TreeOptions): Branch[] {
  return merged(pathsOf(nodes, options));
}

/** From the first word to each leaf that is drawn. */
function pathsOf(nodes: readonly WordedNode[], { hypotheses, steps, showsAll, isRaw }: TreeOptions): Path[] {
  const visible = nodes.filter(({ step }) => step < steps);
  // A later token can change a word, as a vowel does "a". So a node is worded as in the best text that it is part of.
  const piecesByNode = (hypothesis: Hypothesis): [number, Piece][] => {
    const branch = branchTo(nodes, hypothesis.node);
    return piecesOf(hypothesis).flatMap((piece, at): [number, Piece][] => (branch[at] ? [[branch[at].id, piece]] : []));
  };
  const usual = new Map(hypotheses.toReversed().flatMap(piecesByNode));
  const wordsTo = (leaf: WordedNode, pieces = usual): TreeWord[] => wordsOf(branchTo(nodes, leaf.id), pieces, isRaw);

  const rankOf = ({ id }: WordedNode): number | undefined =>
    hypotheses.findIndex(({ node }) => node === id) + 1 || undefined;
  const ends = visible
    .filter(({ fate, step }) => fate === 'finished' || (fate === 'kept' && step === steps - 1))
    .sort((a, b) => (rankOf(a) ?? nodes.length) - (rankOf(b) ?? nodes.length));
  const alive = ends.map((end): Path => {
    const hypothesis = hypotheses.find(({ node }) => node === end.id);
    return { words: wordsTo(end, hypothesis && new Map(piecesByNode(hypothesis))), fate: end.fate, rank: rankOf(end) };
  });

  const living = new Set(ends.flatMap(({ id }) => branchTo(nodes, id).map((node) => node.id)));
  const parents = new Set(visible.map(({ parent }) => parent));
  const dead = visible.filter(({ id }) => !living.has(id));
  const pathTo = (leaf: WordedNode): Path => ({ words: wordsTo(leaf), fate: 'pruned', rule: leaf.rule });
  const isLegible = ({ text, isEnd }: TreeWord): boolean => text !== '' || isEnd;
  if (showsAll) {
    const paths = dead.filter(({ id }) => !parents.has(id)).map(pathTo);
    return [...alive, ...paths.filter(({ words }) => words.every(isLegible))];
  }

  // A step's nodes are in order of merit, so a node's first child is its best.
  const leafOf = (node: WordedNode): WordedNode => {
    const child = dead.find(({ parent, rule }) => parent === node.id && (!rule || rule === 'same text'));
    return child ? leafOf(child) : node;
  };
  const stubs = dead
    .filter(({ parent }) => parent === null || living.has(parent))
    .flatMap((root) => {
      const all = wordsTo(leafOf(root));
      const fork = all.findIndex((word) => word.nodes.includes(root));
      const first = all[fork] as TreeWord;
      // A comma alone, or a text that is drawn already but for one, would tell the reader nothing.
      const isNews =
        all.slice(fork).some(({ text }) => /[\p{L}\p{N}]/u.test(text)) && leafOf(root).rule !== 'same text';
      if (!isLegible(first) || !isNews) return [];
      const words = all.slice(0, fork + PRUNED_WORDS).filter(isLegible);
      const path: Path = { words, fate: 'pruned', rule: root.rule, isCutShort: all.length > fork + PRUNED_WORDS };
      return { path, probability: first.probability };
    })
    .sort((a, b) => b.probability - a.probability)
    .map(({ path }) => path);
  return [
    ...alive,
    ...stubs.filter(({ rule }) => !rule).slice(0, PRUNED_SHOWN),
    ...stubs.filter(({ rule }) => rule).slice(0, BARRED_SHOWN),
  ];
}

function wordsOf(branch: readonly WordedNode[], known: ReadonlyMap<number, Piece>, isRaw: boolean): TreeWord[] {
  const pieces = branch.map((node) => ({
    node,
    ...(known.get(node.id) ?? node.piece ?? { text: '', isValue: false }),
    ...(isRaw && { text: ` ${node.token}` }),
  }));
  return (isRaw ? pieces.map((piece) => [piece]) : inWords(pieces)).map((own) => {
    const nodes = own.map(({ node }) => node);
    const { id, token } = nodes.at(-1) as WordedNode;
    return {
      nodes,
      id,
      text: textOfPieces(own),
      isValue: own.some(({ isValue }) => isValue),
      probability: nodes.reduce((product, { probability }) => product * probability, 1),
      isEnd: token === END,
    };
  });
}

/** Paths that start with the same words share a branch for them. */
function merged(paths: readonly Path[]): Branch[] {
  const keyAt = ({ words }: Path, at: number): string | undefined => words[at] && `${words[at].id} ${words[at].text}`;
  const going = paths.filter(({ words }) => words.length > 0);
  return [...new Set(going.map((path) => keyAt(path, 0)))].map((key): Branch => {
    const group = going.filter((path) => keyAt(path, 0) === key);
    const [first] = group as [Path];
    const fork = first.words.findIndex((_, at) => group.some((path) => keyAt(path, at) !== keyAt(first, at)));
    if (fork < 0) return { ...first, children: [] };
    return {
      words: first.words.slice(0, fork),
      fate: first.fate === 'pruned' ? 'pruned' : 'kept',
      children: merged(group.map((path) => ({ ...path, words: path.words.slice(fork) }))),
    };
  });
}

/** The most branches that follow one another, from any of these. */
export function depthOf(branches: readonly Branch[]): number {
  return Math.max(0, ...branches.map(({ children }) => 1 + depthOf(children)));
}

/** A branch's claim to the page's width. A long one wraps, so its claim grows more slowly than its text. */
export function weightOf({ words }: Branch): number {
  return textOfPieces(words).length ** 0.7;
}

/** The same for the heaviest way on through any of these. */
export function spanOf(branches: readonly Branch[]): number {
  return Math.max(0, ...branches.map((branch) => weightOf(branch) + spanOf(branch.children)));
}
