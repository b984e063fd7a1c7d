// The beam view: the search's two settings, its tree, its hypotheses, and questions about it.

import type { ReactNode } from 'react';
import { MAX_BEAM, MAX_LENGTH_PENALTY } from '../../../decoding/trace.ts';
import type { WordedNode } from '../../../generators/pieces.ts';
import type { Shown } from '../../../pipeline/shown.ts';
import { toOpening, toWording } from '../../article/choices.ts';
import type { Run } from '../../state/engine.ts';
import { go, usePage } from '../../state/page.tsx';
import { NEW_SEARCH } from '../../state/url.ts';
import { BeamTree } from './BeamTree.tsx';
import { Hypotheses } from './Hypotheses.tsx';
import { NextWords } from './NextWords.tsx';
import { Question } from './Question.tsx';
import { WhyNot } from './WhyNot.tsx';

interface Props {
  nodes: WordedNode[];
  /** Once the search is over: every passage, and the one that is drawn. */
  parts: Shown[];
  run: Run | undefined;
}

export function Beam({ nodes, parts, run }: Props): ReactNode {
  const { beam, penalty, node, prefix, why } = usePage().state;
  const picked = node === undefined ? undefined : run?.summary.nodes[node];
  const passage = run?.request.passage ?? 0;
  const choose = (rank: number): void => go(toWording(parts, passage, rank));
  const open = (opening: { prefix: string; force: string[] }): void => go(toOpening(parts, passage, opening));
  return (
    <>
      <div className="controls">
        <label className="slider">
          <span>Width {beam}</span>
          <input
            type="range"
            min={1}
            max={MAX_BEAM}
            value={beam}
            onChange={({ target }) => go({ ...NEW_SEARCH, beam: target.valueAsNumber })}
          />
        </label>
        <label className="slider">
          <span>Length penalty {penalty}</span>
          <input
            type="range"
            min={0}
            max={MAX_LENGTH_PENALTY}
            step={0.25}
            value={penalty}
            onChange={({ target }) => go({ ...NEW_SEARCH, penalty: target.valueAsNumber })}
          />
        </label>
      </div>
      <div>
        <BeamTree nodes={nodes} hypotheses={run?.summary.hypotheses} shown={run?.shown} onChoose={choose} />
        {run && picked && <NextWords run={run} node={picked} onForce={open} />}
      </div>
      <div className="questions">
        <Question
          label="Start the text yourself"
          hint="Type an opening, and the model goes on from it."
          action="Decode on"
          value={prefix}
          onAsk={(text) => open({ prefix: text, force: [] })}
        />
        <Question
          label="Why not this?"
          hint="Type a whole text, to see where it would have left the beam."
          action="Explain"
          value={why}
          onAsk={(text) => go({ why: text })}
        />
      </div>
      {run && why && <WhyNot run={run} searches={parts.map(({ summary }) => summary)} text={why} />}
      {run && <Hypotheses run={run} onChoose={choose} />}
    </>
  );
}
