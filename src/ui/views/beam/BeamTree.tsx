// The beam as a tree that grows from left to right, with a slider to go back through its steps.

import { type KeyboardEvent, memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type BeamNode, branchTo } from '../../../decoding/trace.ts';
import { go, usePage } from '../../state/page.tsx';
import { curve, layOut, NODE_HEIGHT, neighbourOf, type PlacedNode, percent } from './layout.ts';

interface Props {
  nodes: BeamNode[];
  /** The last node of the hypothesis on show, once the search is over. */
  end: number | undefined;
  hint?: string;
}

const NEAR_MISSES = 3;
const PICKING = 'Click a token, or use the arrow keys and Enter, to see what could follow it.';

export function BeamTree({ nodes, end, hint = PICKING }: Props): ReactNode {
  const { step: chosenStep, pruned, node: picked } = usePage().state;
  const { placed, width, height } = useMemo(() => layOut(nodes, pruned ? Infinity : NEAR_MISSES), [nodes, pruned]);
  const steps = (nodes.at(-1)?.step ?? 0) + 1;
  const step = Math.min(chosenStep ?? steps, steps);
  const visible = [...placed.values()].filter((node) => node.step < step);
  const chosen = new Set(branchTo(nodes, end ?? null).map(({ id }) => id));

  // The view follows the newest step. When the text is done it goes to the node picked, or to the start.
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = end === undefined || (chosenStep !== undefined && picked === undefined);
  const last = isFollowing ? visible.at(-1) : placed.get(picked ?? 0);
  const [left, right] = last ? [last.x - 40, last.x + last.width + 40] : [0, 0];
  useEffect(() => {
    const view = scroller.current;
    if (view && (isFollowing || left < view.scrollLeft || right > view.scrollLeft + view.clientWidth)) {
      view.scrollTo({ left: isFollowing ? right - view.clientWidth : Math.min(left, right - view.clientWidth * 0.6) });
    }
  }, [left, right, isFollowing]);

  // The tree is one stop for the Tab key, and the arrows move within it.
  const [focused, setFocused] = useState<number>();
  const current = visible.find(({ id }) => id === (focused ?? picked)) ?? visible[0];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!current || !/^(Arrow\w+|Enter| )$/.test(event.key) || event.altKey) return;
    event.preventDefault();
    const next = neighbourOf(current, event.key, visible);
    if (next) document.getElementById(`node-${next.id}`)?.focus();
    else if (!event.key.startsWith('Arrow')) go({ node: current.id });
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
          <input type="checkbox" checked={pruned} onChange={({ target }) => go({ pruned: target.checked })} /> Show
          every pruned branch
        </label>
      </div>
      <div className="scroller" id="beam-tree" ref={scroller} tabIndex={-1}>
        <svg
          className="tree"
          width={width}
          height={height}
          role="toolbar"
          aria-label={`The beam after ${step} steps`}
          onKeyDown={onKeyDown}
        >
          {visible.map((node) => {
            const parent = placed.get(node.parent ?? -1);
            const from = parent
              ? curve(parent.x + parent.width, parent.y + NODE_HEIGHT / 2, node.x, node.y + NODE_HEIGHT / 2)
              : '';
            const flags = { isChosen: chosen.has(node.id), isPicked: node.id === picked, isCurrent: node === current };
            return <Node key={node.id} {...node} {...flags} from={from} onFocus={setFocused} />;
          })}
        </svg>
      </div>
      <p className="note">
        Bold is the text above, and dashed is pruned. A percentage is the token's probability after those before it.{' '}
        {nodes.some(({ rule }) => rule) &&
          '✕ marks a branch that would have been kept, and names the constraint that removed it. '}
        {hint}
      </p>
    </>
  );
}

interface NodeProps extends PlacedNode {
  from: string;
  isChosen: boolean;
  isPicked: boolean;
  isCurrent: boolean;
  onFocus(id: number): void;
}

const Node = memo(function Node(node: NodeProps): ReactNode {
  const { id, x, y, width, probability } = node;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      id={`node-${id}`}
      role="button"
      tabIndex={node.isCurrent ? 0 : -1}
      aria-label={`${node.label} ${percent(probability)}, ${node.isChosen ? 'in the text' : node.fate}`}
      aria-pressed={node.isPicked}
      data-fate={node.fate}
      data-rule={node.rule}
      data-chosen={node.isChosen || undefined}
      onFocus={() => node.onFocus(id)}
      onClick={() => go({ node: id })}
    >
      <title>{`${node.token}\nprobability ${probability.toPrecision(3)}\nlog-probability of the branch ${node.logProb.toFixed(2)}\n${node.fate}`}</title>
      <path d={node.from} />
      <rect x={x} y={y} width={width} height={NODE_HEIGHT} rx={5} />
      <text x={x + 6} y={y + 15}>
        {`${node.label} `}
      </text>
      <text x={x + width - 5} y={y + 15} className="probability">
        {percent(probability)}
      </text>
    </g>
  );
});
