// The beam as a tree that grows from left to right, with a slider to go back through its steps.

import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type BeamNode, branchTo } from '../../decoding/trace.ts';
import { curve, layOut, NODE_HEIGHT, type PlacedNode, percent } from './beam-layout.ts';

interface Props {
  nodes: BeamNode[];
  /** The last node of the hypothesis on show, once the search is over. */
  end: number | undefined;
}

const NEAR_MISSES = 3;

export function BeamTree({ nodes, end }: Props): ReactNode {
  const [chosenStep, setStep] = useState<number>();
  const [allPruned, setAllPruned] = useState(false);
  const { placed, width, height } = useMemo(
    () => layOut(nodes, allPruned ? Infinity : NEAR_MISSES),
    [nodes, allPruned],
  );
  const steps = (nodes.at(-1)?.step ?? 0) + 1;
  const step = Math.min(chosenStep ?? steps, steps);
  const visible = [...placed.values()].filter((node) => node.step < step);
  const chosen = new Set(branchTo(nodes, end ?? null).map(({ id }) => id));

  // The view follows the newest step, and goes back to the start when the text is done.
  const scroller = useRef<HTMLDivElement>(null);
  const newest = visible.at(-1);
  const edge = newest && (end === undefined || chosenStep !== undefined) ? newest.x + newest.width + 40 : 0;
  useEffect(() => void scroller.current?.scrollTo({ left: edge - scroller.current.clientWidth }), [edge]);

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
            onChange={({ target }) => setStep(target.valueAsNumber)}
          />
        </label>
        <label>
          <input type="checkbox" checked={allPruned} onChange={({ target }) => setAllPruned(target.checked)} /> Show
          every pruned branch
        </label>
      </div>
      <div className="scroller" ref={scroller}>
        <svg className="tree" width={width} height={height} role="img" aria-label={`The beam after ${step} steps`}>
          {visible.map((node) => {
            const parent = placed.get(node.parent ?? -1);
            const from = parent
              ? curve(parent.x + parent.width, parent.y + NODE_HEIGHT / 2, node.x, node.y + NODE_HEIGHT / 2)
              : '';
            return <Node key={node.id} {...node} from={from} isChosen={chosen.has(node.id)} />;
          })}
        </svg>
      </div>
      <p className="note">
        Blue is the text above, and dashed is pruned. A percentage is the token's probability after those before it.
      </p>
    </>
  );
}

const Node = memo(function Node(node: PlacedNode & { from: string; isChosen: boolean }): ReactNode {
  const { x, y, width, probability } = node;
  return (
    <g data-fate={node.fate} data-chosen={node.isChosen || undefined}>
      <title>{`${node.token}\nprobability ${probability.toPrecision(3)}\nlog-probability of the branch ${node.logProb.toFixed(2)}\n${node.fate}`}</title>
      <path d={node.from} />
      <rect x={x} y={y} width={width} height={NODE_HEIGHT} rx={5} />
      <text x={x + 6} y={y + 15}>
        {node.label}
      </text>
      <text x={x + width - 5} y={y + 15} className="probability">
        {percent(probability)}
      </text>
    </g>
  );
});
