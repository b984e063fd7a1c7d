// The beam as a tree of words, with a slider to go back through its steps. The browser lays it out: it grows to the
// right where there is room, and downwards on a phone or where it has too many forks.

import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { sayOrdinal } from '../../../english/format.ts';
import type { Hypothesis } from '../../../generators/hypotheses.ts';
import type { WordedNode } from '../../../generators/pieces.ts';
import { reasonFor } from '../../../generators/refusals.ts';
import { go, usePage } from '../../state/page.tsx';
import { percent } from './layout.ts';
import { type Branch, depthOf, spanOf, type TreeWord, treeOf, weightOf } from './tree.ts';

interface Props {
  nodes: WordedNode[];
  /** Once the search is over: all that it finished, and the one on show. */
  hypotheses?: readonly Hypothesis[];
  shown?: Hypothesis;
  /** With it, a word can be picked, and the end of a text chooses that text. */
  onChoose?(rank: number): void;
}

const NONE: Hypothesis[] = [];
const MAX_DEPTH_ACROSS = 8;
/** A word that is less likely than this is tinted. */
const SURE = 0.9;

export function BeamTree({ nodes, hypotheses = NONE, shown, onChoose }: Props): ReactNode {
  const { step: chosenStep, pruned, raw, node: picked } = usePage().state;
  const steps = (nodes.at(-1)?.step ?? 0) + 1;
  const step = Math.min(chosenStep ?? steps, steps);
  const roots = useMemo(
    () => treeOf(nodes, { hypotheses, steps: step, showsAll: pruned, isRaw: raw }),
    [nodes, hypotheses, step, pruned, raw],
  );

  // The tree is one stop for the Tab key, and the arrows move within it.
  const [focused, setFocused] = useState<number>();
  const words = wordsIn(roots);
  const wordAt = (id: number | undefined): TreeWord | undefined =>
    words.find((word) => word.nodes.some((node) => node.id === id));
  const drawing: Drawing = {
    rank: shown ? hypotheses.indexOf(shown) + 1 : 0,
    current: wordAt(focused) ?? wordAt(picked) ?? words[0],
    picked: onChoose && wordAt(picked),
    onFocus: setFocused,
    onChoose,
  };

  return (
    <>
      <div className="controls">
        <label className="slider">
          <span>
            Step {step} of {steps}
          </span>
          <input
            type="range"
            min={1}
            max={steps}
            value={step}
            onChange={({ target }) => go({ step: target.valueAsNumber }, 'replace')}
          />
        </label>
        <label>
          <input type="checkbox" checked={raw} onChange={({ target }) => go({ raw: target.checked })} /> Raw tokens
        </label>
        <label>
          <input type="checkbox" checked={pruned} onChange={({ target }) => go({ pruned: target.checked })} /> Show
          every pruned branch
        </label>
      </div>
      <figure
        className="tree"
        data-testid="beam"
        data-layout={!pruned && depthOf(roots) > MAX_DEPTH_ACROSS ? 'down' : 'across'}
        data-all={pruned || undefined}
        data-raw={raw || undefined}
        aria-label={`The beam after ${step} steps`}
        tabIndex={pruned && !onChoose ? 0 : -1}
        onKeyDown={moveFocus}
      >
        <Branches branches={roots} drawing={drawing} />
      </figure>
      <ul className="tree-key note" aria-label="Key">
        <li>
          <span data-key="chosen" /> the text on show
        </li>
        <li>
          <span data-key="pruned" /> pruned
        </li>
        <li>
          <span data-key="unsure">tinted</span> the model hesitated
        </li>
        <li>
          <span data-key="value">blue</span> {raw ? 'a slot, filled from a fact' : 'filled from a fact'}
        </li>
        <li>% how likely a turning was</li>
        {nodes.some(({ rule }) => rule) && <li>✕ barred by a rule</li>}
        {raw && nodes.some(({ token }) => token.startsWith('▁')) && <li>▁ a space</li>}
      </ul>
    </>
  );
}

interface Drawing {
  /** Of the text on show. */
  rank: number;
  /** The word that the Tab key reaches. */
  current: TreeWord | undefined;
  picked: TreeWord | undefined;
  onFocus(id: number): void;
  onChoose?(rank: number): void;
}

function wordsIn(branches: readonly Branch[]): TreeWord[] {
  return branches.flatMap(({ words, children }) => [...words, ...wordsIn(children)]);
}

function leadsTo({ rank, children }: Branch, wanted: number): boolean {
  return rank === wanted || children.some((child) => leadsTo(child, wanted));
}

function Branches({ branches, drawing }: { branches: Branch[]; drawing: Drawing }): ReactNode {
  return (
    <ul style={{ '--weight': spanOf(branches), '--depth': depthOf(branches) } as object}>
      {branches.map((branch) => {
        const { words, children, fate, rule, rank, isCutShort } = branch;
        const [first] = words as [TreeWord];
        return (
          <li
            key={`${first.id} ${first.text}`}
            data-fate={fate}
            data-rule={rule}
            data-chosen={leadsTo(branch, drawing.rank) || undefined}
            style={{ '--likely': first.probability, '--weight': weightOf(branch) } as object}
          >
            <p>
              {branches.length > 1 && <small className="chance">{percent(first.probability)}</small>}
              {words.map((word) => (
                <Word key={word.id} word={word} rank={word.isEnd ? rank : undefined} drawing={drawing} />
              ))}
              {isCutShort && ' …'}
              {rule && (
                <small className="rule" title={`Barred: ${reasonFor(rule)}`}>
                  {' '}
                  ✕ {rule}
                </small>
              )}
            </p>
            {children.length > 0 && <Branches branches={children} drawing={drawing} />}
          </li>
        );
      })}
    </ul>
  );
}

/** The end of a finished text is shown as its rank. */
function Word({ word, rank, drawing }: { word: TreeWord; rank: number | undefined; drawing: Drawing }): ReactNode {
  const { id, text, probability, isValue, isEnd } = word;
  const { onChoose, onFocus } = drawing;
  const label = rank ? sayOrdinal(rank) : text.trim() || 'end';
  const control = onChoose && {
    role: 'button',
    tabIndex: word === drawing.current ? 0 : -1,
    'aria-label': rank ? `Show the ${label} text` : `${label} ${percent(probability)}`,
    'aria-pressed': rank ? rank === drawing.rank : word === drawing.picked,
    onFocus: () => onFocus(id),
    onClick: () => (rank ? onChoose(rank) : go({ node: id })),
  };
  return (
    <>
      {(isEnd || text.startsWith(' ')) && ' '}
      <span
        {...control}
        className={isEnd ? 'end' : 'word'}
        data-value={isValue || undefined}
        data-unsure={(probability < SURE && !isEnd) || undefined}
        style={{ '--doubt': 1 - probability } as object}
        title={`${percent(probability)} likely here`}
      >
        {label}
      </span>
    </>
  );
}

/** Left and right go along a text, and up and down from branch to branch. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const word = event.target as HTMLElement;
  const branch = word.closest('p');
  if (!/^(Arrow\w+|Enter| )$/.test(event.key) || event.altKey || !branch) return;
  event.preventDefault();
  if (!event.key.startsWith('Arrow')) {
    word.click();
    return;
  }
  const wordsOf = (run: Element | null | undefined): HTMLElement[] => [
    ...(run?.querySelectorAll<HTMLElement>('[role=button]') ?? []),
  ];
  const runs = [...event.currentTarget.querySelectorAll('p')];
  const along = [
    ...wordsOf(branch.closest('ul')?.previousElementSibling),
    ...wordsOf(branch),
    ...wordsOf(branch.nextElementSibling),
  ];
  const next = {
    ArrowLeft: along[along.indexOf(word) - 1],
    ArrowRight: along[along.indexOf(word) + 1],
    ArrowUp: wordsOf(runs[runs.indexOf(branch) - 1])[0],
    ArrowDown: wordsOf(runs[runs.indexOf(branch) + 1])[0],
  }[event.key];
  next?.focus();
}
